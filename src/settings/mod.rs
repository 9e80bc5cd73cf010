//! The player's settings, and the file that stores them.

mod bindings;
mod document;
mod file;
mod together;
mod unknown_keys;
mod value;

pub use bindings::Bindings;
pub use file::SettingsFile;
pub use together::TogetherSettings;
pub use value::{RangedNumber, SettingValue, SizeChoice};

use crate::device::{Aspect, EffectsLevel, Size, TextureFilter};
use crate::geometry::{CAMPAIGN_FIELD_OF_VIEW, FIELD_OF_VIEW};
use crate::i18n::Language;
use crate::input::{Difficulty, Mode};
use crate::named::named;
use value::NumberUnit;

/// The smallest size at which the menus can be used. A smaller one in the file is raised to it.
const MIN_WINDOW_SIZE: Size = Size::new(320, 240);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    pub shows_launcher: bool,
    pub language: Language,
    pub difficulty: Difficulty,
    pub display: DisplaySettings,
    pub aspect: Aspect,
    pub render_scale: RangedNumber,
    pub tuning: TuningChoice,
    pub frame_cap: RangedNumber,
    pub frame_counter: bool,
    pub offers_speed_up: bool,
    pub fov: RangedNumber,
    pub campaign_fov: RangedNumber,
    pub filter: TextureFilter,
    pub fog: FogChoice,
    pub dither: bool,
    pub effects: EffectsLevel,
    pub multisampling: bool,
    pub timeline_backdrops: bool,
    pub raised_view: bool,
    pub brightness: RangedNumber,
    pub music_volume: RangedNumber,
    pub effects_volume: RangedNumber,
    pub mouse_sensitivity: RangedNumber,
    pub invert_look: bool,
    pub look_speed: RangedNumber,
    pub dead_zone: RangedNumber,
    pub toggle_crouch: bool,
    pub toggle_scope: bool,
    pub flashes: bool,
    pub view_bob: bool,
    pub crosshair: Crosshair,
    pub captions: bool,
    pub text_size: RangedNumber,
    pub together: TogetherSettings,
    pub bindings: Bindings,
}

/// The settings that may leave the monitor dark, and so are saved only once they are confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplaySettings {
    pub fullscreen: bool,
    pub window_size: SizeChoice,
    pub fullscreen_size: SizeChoice,
    pub monitor: RangedNumber,
    pub colour_depth: ColourDepth,
    pub renderer: RendererChoice,
    pub vsync: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    Auto,
    Sixteen = 16,
    ThirtyTwo = 32,
}

named!(ColourDepth { Auto => "auto", Sixteen => "16", ThirtyTwo => "32" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RendererChoice {
    Auto,
    Gl,
    Gles,
    Soft,
}

named!(RendererChoice { Auto => "auto", Gl => "gl", Gles => "gles", Soft => "soft" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogChoice {
    Vertex,
    Table,
    Off,
}

named!(FogChoice { Vertex => "vertex", Table => "table", Off => "off" });

/// What a game that is too slow may change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TuningChoice {
    All,
    Renderer,
    Off,
}

named!(TuningChoice { All => "all", Renderer => "renderer", Off => "off" });

/// The campaign's crosshair. Classic keeps its own (D8).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crosshair {
    Cross,
    Dot,
    Ring,
    Off,
}

named!(Crosshair { Cross => "cross", Dot => "dot", Ring => "ring", Off => "off" });

/// A setting's table and key in the file.
pub type SettingKey = (&'static str, &'static str);

pub struct SettingEntry<'a> {
    pub key: SettingKey,
    /// The id of the setting's name on screen.
    pub label: &'static str,
    pub value: &'a mut dyn SettingValue,
}

impl Default for Settings {
    fn default() -> Self {
        let percent = |value, range, step| RangedNumber::new(value, range, step, NumberUnit::Percent);
        Self {
            mode: Mode::Classic,
            shows_launcher: true,
            language: Language::from_system_locale(),
            difficulty: Difficulty::Normal,
            display: DisplaySettings {
                fullscreen: false,
                window_size: SizeChoice(None),
                fullscreen_size: SizeChoice(None),
                monitor: RangedNumber::new(-1.0, -1.0..=15.0, 1.0, NumberUnit::Monitor),
                colour_depth: ColourDepth::Auto,
                renderer: RendererChoice::Auto,
                vsync: true,
            },
            aspect: Aspect::Window,
            render_scale: percent(100.0, 25.0..=100.0, 5.0),
            tuning: TuningChoice::All,
            frame_cap: RangedNumber::new(0.0, 0.0..=1000.0, 10.0, NumberUnit::FrameRate),
            frame_counter: false,
            offers_speed_up: true,
            fov: RangedNumber::new(FIELD_OF_VIEW, 0.5..=2.0, 0.05, NumberUnit::Radians),
            campaign_fov: RangedNumber::new(CAMPAIGN_FIELD_OF_VIEW, 0.5..=2.0, 0.05, NumberUnit::Radians),
            filter: TextureFilter::Nearest,
            fog: FogChoice::Vertex,
            dither: false,
            effects: EffectsLevel::High,
            multisampling: true,
            timeline_backdrops: true,
            raised_view: false,
            brightness: percent(100.0, 70.0..=200.0, 10.0),
            music_volume: percent(100.0, 0.0..=100.0, 10.0),
            effects_volume: percent(100.0, 0.0..=100.0, 10.0),
            mouse_sensitivity: percent(100.0, 10.0..=500.0, 10.0),
            invert_look: false,
            look_speed: percent(100.0, 20.0..=300.0, 10.0),
            dead_zone: percent(20.0, 0.0..=60.0, 5.0),
            toggle_crouch: false,
            toggle_scope: false,
            flashes: true,
            view_bob: true,
            crosshair: Crosshair::Cross,
            captions: false,
            text_size: percent(100.0, 75.0..=175.0, 25.0),
            together: TogetherSettings::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    #[rustfmt::skip]
    pub fn entries(&mut self) -> Vec<SettingEntry<'_>> {
        let display = &mut self.display;
        let entries: [(SettingKey, &str, &mut dyn SettingValue); 40] = [
            (("game", "mode"), "setting-mode", &mut self.mode),
            (("game", "launcher"), "setting-launcher", &mut self.shows_launcher),
            (("game", "language"), "setting-language", &mut self.language),
            (("game", "difficulty"), "setting-difficulty", &mut self.difficulty),
            (("display", "fullscreen"), "setting-fullscreen", &mut display.fullscreen),
            (("display", "window_size"), "setting-window-size", &mut display.window_size),
            (("display", "fullscreen_size"), "setting-fullscreen-size", &mut display.fullscreen_size),
            (("display", "monitor"), "setting-monitor", &mut display.monitor),
            (("display", "bpp"), "setting-bpp", &mut display.colour_depth),
            (("display", "renderer"), "setting-renderer", &mut display.renderer),
            (("display", "vsync"), "setting-vsync", &mut display.vsync),
            (("picture", "render_scale"), "setting-render-scale", &mut self.render_scale),
            (("picture", "tuning"), "setting-tuning", &mut self.tuning),
            (("picture", "aspect"), "setting-aspect", &mut self.aspect),
            (("picture", "frame_cap"), "setting-frame-cap", &mut self.frame_cap),
            (("picture", "frame_counter"), "setting-frame-counter", &mut self.frame_counter),
            (("picture", "offer_help"), "setting-offer-help", &mut self.offers_speed_up),
            (("picture", "fov"), "setting-fov", &mut self.fov),
            (("picture", "campaign_fov"), "setting-campaign-fov", &mut self.campaign_fov),
            (("picture", "filter"), "setting-filter", &mut self.filter),
            (("picture", "fog"), "setting-fog", &mut self.fog),
            (("picture", "effects"), "setting-picture-effects", &mut self.effects),
            (("picture", "dither"), "setting-dither", &mut self.dither),
            (("picture", "multisampling"), "setting-multisampling", &mut self.multisampling),
            (("picture", "timeline_backdrops"), "setting-timeline-backdrops", &mut self.timeline_backdrops),
            (("picture", "raised_view"), "setting-raised-view", &mut self.raised_view),
            (("picture", "brightness"), "setting-brightness", &mut self.brightness),
            (("sound", "music"), "setting-music", &mut self.music_volume),
            (("sound", "effects"), "setting-effects", &mut self.effects_volume),
            (("controls", "sensitivity"), "setting-sensitivity", &mut self.mouse_sensitivity),
            (("controls", "invert"), "setting-invert", &mut self.invert_look),
            (("controls", "look_speed"), "setting-look-speed", &mut self.look_speed),
            (("controls", "dead_zone"), "setting-dead-zone", &mut self.dead_zone),
            (("controls", "toggle_crouch"), "setting-toggle-crouch", &mut self.toggle_crouch),
            (("controls", "toggle_scope"), "setting-toggle-scope", &mut self.toggle_scope),
            (("comfort", "flashes"), "setting-flashes", &mut self.flashes),
            (("comfort", "view_bob"), "setting-view-bob", &mut self.view_bob),
            (("comfort", "crosshair"), "setting-crosshair", &mut self.crosshair),
            (("comfort", "captions"), "setting-captions", &mut self.captions),
            (("comfort", "text_size"), "setting-text-size", &mut self.text_size),
        ];
        entries.into_iter().map(|(key, label, value)| SettingEntry { key, label, value }).chain(self.together.entries()).chain(self.bindings.entries()).collect()
    }

    pub fn keys(&mut self) -> Vec<SettingKey> {
        self.entries().iter().map(|entry| entry.key).collect()
    }

    pub fn entry(&mut self, key: SettingKey) -> SettingEntry<'_> {
        self.entries().into_iter().find(|entry| entry.key == key).expect("the program names only settings that it has")
    }

    /// The gains of the music and of the effects. Each is its setting squared, to follow perceived loudness.
    pub fn volumes(&self) -> [f32; 2] {
        [self.music_volume, self.effects_volume].map(|volume| volume.fraction() * volume.fraction())
    }
}

impl DisplaySettings {
    /// The key of the size setting in effect: the fullscreen one or the window's.
    pub fn size_key(&self) -> SettingKey {
        ("display", if self.fullscreen { "fullscreen_size" } else { "window_size" })
    }

    pub fn windowed(self, size: Size) -> Self {
        Self { fullscreen: false, window_size: SizeChoice(Some(size)), ..self }
    }
}
