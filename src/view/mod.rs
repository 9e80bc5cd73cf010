//! Turns a game's state into a frame's draws.

mod campaign;
mod classic;
mod debug;
mod figure;
mod frame_params;
mod shooter;
#[cfg(test)]
mod tests;
mod timeline;
mod ui;
mod world;

pub use campaign::{CampaignView, EventHistory, MapView, Seats, Story, Totals};
pub use classic::ClassicView;
pub use debug::model_preview::{ModelPreview, Orbit};
pub use debug::test_squares::{SQUARES_CAMERA, draw_squares};
pub use debug::views::DebugViews;
pub use frame_params::{FrameParams, ViewportParams};
pub use timeline::{HintStep, TimelineHelp, TimelineView};
pub use ui::caption::render_captions;
pub use ui::console::{ConsoleLine, ConsoleView, LineKind};
pub use ui::cursor::draw_cursor;
pub use ui::font_atlas::FontAtlas;
pub use ui::loading::LoadingView;
pub use ui::menu::{Backdrop, MenuContent, MenuLayout, MenuLine, MenuPicture, draw_menu};
pub use ui::menu_cards::MenuCard;
pub use ui::status_overlay::{SoundCaption, StatusOverlay};

use crate::device::{EffectsLevel, Fog, FogCurve, FogKind, Size, TextureFilter};
use crate::geometry::{CAMPAIGN_FIELD_OF_VIEW, FIELD_OF_VIEW};
use crate::i18n::Language;
use crate::named::named;
use crate::ruleset::RulesVersion;
use crate::settings::Crosshair;
use crate::world::Atmosphere;

const FOG_COLOUR: [u8; 3] = [255; 3]; // D6
const LINEAR_FOG: FogCurve = FogCurve::Linear { start: 0.3, end: 30.0 }; // D6

/// How the player wants things drawn.
#[derive(Clone, Copy, Debug)]
pub struct RenderOptions {
    pub fog_kind: Option<FogKind>,
    /// Overrides the level's own fog curve.
    pub fog_curve: Option<FogCurveKind>,
    pub fov: f32,
    pub campaign_fov: f32,
    pub filter: TextureFilter,
    pub dither: bool,
    /// Only the campaign has effects.
    pub effects: EffectsLevel,
    /// Only Timeline uses multisampling.
    pub multisampling: bool,
    pub timeline_backdrops: bool,
    /// Timeline is seen from above, and not through the player's eyes.
    pub raised_view: bool,
    pub crosshair: Crosshair,
    pub hud: bool,
    pub culling: Culling,
    pub debug_views: DebugViews,
    pub language: Language,
    pub flashes: bool,
    pub bob: bool,
    /// A factor on the size of text, where 1 is the usual size.
    pub text_scale: f32,
    /// The power that colours are raised to. Under 1 brightens.
    pub gamma: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum FogCurveKind {
    Exp,
    Exp2,
    Linear,
}

named!(FogCurveKind { Exp => "exp", Exp2 => "exp2", Linear => "linear" });

impl Default for RenderOptions {
    fn default() -> Self {
        Self {
            fog_kind: Some(FogKind::Vertex),
            fog_curve: None,
            fov: FIELD_OF_VIEW,
            campaign_fov: CAMPAIGN_FIELD_OF_VIEW,
            filter: TextureFilter::default(),
            dither: false,
            effects: EffectsLevel::default(),
            multisampling: true,
            timeline_backdrops: true,
            raised_view: false,
            crosshair: Crosshair::Cross,
            hud: true,
            culling: Culling { pvs: true, frustum: true },
            debug_views: DebugViews::default(),
            language: Language::default(),
            flashes: true,
            bob: true,
            text_scale: 1.0,
            gamma: 1.0,
        }
    }
}

impl RenderOptions {
    pub fn campaign_fov(&self, rules: RulesVersion) -> f32 {
        if rules.ruleset().has_own_campaign_view { self.campaign_fov } else { self.fov }
    }

    pub fn apply_gamma(&self, channel: u8) -> u8 {
        if self.gamma == 1.0 { channel } else { (255.0 * (f32::from(channel) / 255.0).powf(self.gamma)).round() as u8 }
    }

    /// The height of a line of running text, in pixels.
    fn text_size(&self, size: Size) -> f32 {
        (21.0 * ui::overlay::scale(size)).max(13.0) * self.text_scale
    }

    /// The fog to draw, thinned so that one sees `range_scale` times as far as the level's own fog allows.
    fn fog_for(&self, atmosphere: Atmosphere, range_scale: f32) -> Option<Fog> {
        let (level_curve, density, colour) = match atmosphere {
            Atmosphere::Classic => (FogCurveKind::Exp, Atmosphere::CLASSIC_DENSITY, FOG_COLOUR),
            Atmosphere::Fog { density, colour } => (FogCurveKind::Exp2, density, colour),
            Atmosphere::Clear => return None,
        };
        let density = density / range_scale;
        let curve = match self.fog_curve.unwrap_or(level_curve) {
            FogCurveKind::Exp => FogCurve::Exp { density },
            FogCurveKind::Exp2 => FogCurve::Exp2 { density },
            FogCurveKind::Linear if atmosphere == Atmosphere::Classic && range_scale == 1.0 => LINEAR_FOG,
            FogCurveKind::Linear => FogCurve::Linear { start: 0.0, end: 1.5 / density },
        };
        Some(Fog { kind: self.fog_kind?, curve, colour: colour.map(|channel| self.apply_gamma(channel)) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Culling {
    pub pvs: bool,
    pub frustum: bool,
}

/// What a frame holds, after culling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VisibleCounts {
    pub leaves: usize,
    pub objects: usize,
}
