//! The four songs. Each ends on the chord that leads back to its first bar.

mod fog;
mod fortress;
mod notation;
mod procession;
mod score;
mod siege;

use score::Piece;

pub fn all() -> [(&'static str, Piece); 4] {
    [
        ("music", fortress::piece()),
        ("music2", fog::piece()),
        ("music3", siege::piece()),
        ("music4", procession::piece()),
    ]
}
