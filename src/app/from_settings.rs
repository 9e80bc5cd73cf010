//! Turns the player's settings into what the view and the platform take.

use crate::device::FogKind;
use crate::platform::cascade::{FormatFilter, Preferences, RendererKind};
use crate::platform::{VideoRequest, WindowRequest};
use crate::settings::{ColourDepth, DisplaySettings, FogChoice, RendererChoice, Settings};
use crate::view::RenderOptions;

/// Applies the settings to `base`, keeping the options that only the command line sets.
pub fn render_options(settings: &Settings, base: RenderOptions) -> RenderOptions {
    RenderOptions {
        fog_kind: match settings.fog {
            FogChoice::Vertex => Some(FogKind::Vertex),
            FogChoice::Table => Some(FogKind::Table),
            FogChoice::Off => None,
        },
        fov: settings.fov.value,
        campaign_fov: settings.campaign_fov.value,
        filter: settings.filter,
        dither: settings.dither,
        effects: settings.effects,
        multisampling: settings.multisampling,
        timeline_backdrops: settings.timeline_backdrops,
        raised_view: settings.raised_view,
        crosshair: settings.crosshair,
        language: settings.language,
        flashes: settings.flashes,
        bob: settings.view_bob,
        text_scale: settings.text_size.fraction(),
        gamma: 1.0 / settings.brightness.fraction(),
        ..base
    }
}

/// Applies the display settings to `base`, keeping the options that only the command line sets.
pub fn video_request(display: &DisplaySettings, base: VideoRequest) -> VideoRequest {
    let renderer = match display.renderer {
        RendererChoice::Auto => None,
        RendererChoice::Gl => Some(RendererKind::Gl),
        RendererChoice::Gles => Some(RendererKind::Gles),
        RendererChoice::Soft => Some(RendererKind::Soft),
    };
    let formats = match (display.colour_depth, base.preferences.formats) {
        (ColourDepth::Auto, exact @ FormatFilter::Only(_)) => exact,
        (ColourDepth::Auto, _) => FormatFilter::Any,
        (bits, _) => FormatFilter::BitsPerPixel(bits as u8),
    };
    let monitor = (display.monitor.value >= 0.0).then_some(display.monitor.value as usize);
    let window = WindowRequest {
        size: display.window_size.0,
        fullscreen_size: display.fullscreen_size.0,
        fullscreen: display.fullscreen,
        monitor,
    };
    VideoRequest { preferences: Preferences { renderer, formats }, window, vsync: display.vsync, ..base }
}
