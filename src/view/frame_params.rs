//! The parameters of one frame.

use super::{MapView, RenderOptions, Totals};
use crate::device::{Fog, Frame};
use crate::geometry::{Camera, Vec3};
use crate::input::MAX_PLAYERS_ON_ONE_SCREEN;

/// What a frame shows besides the game's state.
#[derive(Clone, Copy, Debug)]
pub struct FrameParams {
    pub options: RenderOptions,
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub tick_fraction: f32,
    /// The yaw and pitch that a person has put in since the last tick.
    pub pending_look: Option<[f32; 2]>,
    /// A camera to use in place of the player's.
    pub camera_override: Option<Camera>,
    /// The camera that culling uses while it is frozen.
    pub frozen_camera: Option<Camera>,
    pub scope_fov: Option<f32>,
    pub shows_map: bool,
    pub map_view: MapView,
    /// The results of the levels before this one.
    pub past_totals: Totals,
    /// Whether a dead player has a save to go back to.
    pub can_reload: bool,
    /// The feet of the ghost that the player is racing.
    pub ghost: Option<Vec3>,
    /// What takes the place of the fields of the same names in each part of a split screen.
    pub split: [ViewportParams; MAX_PLAYERS_ON_ONE_SCREEN],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ViewportParams {
    pub pending_look: Option<[f32; 2]>,
    pub shows_map: bool,
}

impl From<RenderOptions> for FrameParams {
    fn from(options: RenderOptions) -> Self {
        Self {
            options,
            tick_fraction: 1.0,
            pending_look: None,
            camera_override: None,
            frozen_camera: None,
            scope_fov: None,
            shows_map: false,
            map_view: MapView::default(),
            past_totals: Totals::default(),
            can_reload: false,
            ghost: None,
            split: Default::default(),
        }
    }
}

impl FrameParams {
    /// Empties the frame, and sets its texture filter and dithering.
    pub(super) fn begin(&self, frame: &mut Frame) {
        frame.clear();
        frame.filter = self.options.filter;
        frame.dither = self.options.dither;
    }

    /// An empty warm-up frame, for samples that are drawn in this fog.
    pub fn warm_up_frame(&self, fog: Option<Fog>) -> Frame {
        let mut frame = Frame { fog, ..Frame::default() };
        self.begin(&mut frame);
        frame
    }
}
