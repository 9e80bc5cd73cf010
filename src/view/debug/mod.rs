//! Draws what shows the engine at work: the debug views, the model viewer and the test squares.

pub mod model_preview;
pub mod test_squares;
pub mod views;
pub mod wiring;
