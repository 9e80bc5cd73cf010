//! A small fixed-function device, like the one that Direct3D 8 gave the original.
//!
//! It takes a whole frame's draws at once, each with its state as a value. Texture and vertex colour
//! are multiplied, the depth test is less-or-equal, and clockwise faces are in front.

mod effects_level;
mod flashlight;
mod fog;
mod frame;
pub mod gl;
mod mist;
mod model;
mod resources;
pub mod soft;
mod surface;
pub mod test_card;
mod texture;
mod warm_up;
mod wireframe;

pub use effects_level::EffectsLevel;
pub use flashlight::Flashlight;
pub use fog::{Fog, FogCurve, FogKind};
pub use frame::{DepthMode, Draw, DrawState, Frame, Geometry, TextureFilter, Viewport};
pub use mist::{Mist, Wave};
pub use model::Model;
pub use resources::{ModelId, PageId, Resources, TextureId};
pub use surface::{Aspect, PixelFormat, Size, SurfaceLayout};
pub use texture::{Texture, TextureKind};
pub use warm_up::WarmUp;

use image::RgbImage;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct DeviceError(pub String);

pub trait Device {
    /// Loads the resources that later frames refer to, in place of anything loaded before.
    fn load(&mut self, resources: &Resources) -> Result<(), DeviceError>;

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<(), DeviceError>;

    /// A GPU may still be drawing when this returns, unless the frame [is timed](Frame::is_timed). An error means
    /// that the device is lost.
    fn draw(&mut self, frame: &Frame, resources: &Resources) -> Result<(), DeviceError>;

    /// The image just drawn, before it is presented.
    fn read_back(&mut self) -> RgbImage;

    /// Counts the objects of every kind that the driver holds for this device.
    #[cfg(feature = "internals")]
    fn count_objects(&self) -> usize {
        0
    }
}
