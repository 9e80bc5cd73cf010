//! The options that every command takes, so that a script can pass one set to all.

use super::value_parsers;
use crate::app::{self, SoundPreferences};
use crate::audio::VoiceMode;
use crate::device::{Aspect, EffectsLevel, PixelFormat, Size, TextureFilter};
use crate::i18n::Language;
use crate::input::{DebugView, Difficulty, Mode};
use crate::platform::cascade::{FormatFilter, Preferences};
use crate::platform::{BackendChoice, RungSearch, VideoRequest, WindowPolicy, WindowRequest};
use crate::ruleset::RulesVersion;
use crate::settings::{ColourDepth, FogChoice, RendererChoice, Settings, SizeChoice, TuningChoice};
use crate::view::{Culling, FogCurveKind, RenderOptions};
use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;
use std::fmt::Display;
use std::fmt::Write;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct GlobalOptions {
    /// The game [default: campaign for a .map, timeline for a .lvl, and otherwise classic]
    #[arg(long, global = true, value_parser = value_parsers::mode(), help_heading = "General")]
    pub mode: Option<Mode>,
    /// How hard the campaign is [default: normal]
    #[arg(long, global = true, value_parser = value_parsers::named::<Difficulty>(), help_heading = "General")]
    difficulty: Option<Difficulty>,
    /// The version of the rules and built-in levels; 1 is release 0.1's. A demo or a save names its own
    #[arg(long, global = true, value_name = "N", value_parser = value_parsers::rules, default_value_t, help_heading = "General")]
    pub rules: RulesVersion,
    /// Classic with its faults: no sleep or vsync, characters that move only when drawn, and table fog
    #[arg(long, global = true, help_heading = "General")]
    pub as_2002: bool,
    /// A folder whose files replace built-in ones; a later one wins
    #[arg(long, global = true, value_name = "DIR", help_heading = "General")]
    pub data: Vec<PathBuf>,
    /// Where settings, saves, the cache and registro.txt go [default: the system's usual places]
    #[arg(long, global = true, value_name = "DIR", help_heading = "General")]
    pub home: Option<PathBuf>,
    /// The language of the game's text: en, es, ca, pt, fr, de, ru, or one that you have added [default: the system's]
    #[arg(long, global = true, value_name = "CODE", help_heading = "General")]
    language: Option<String>,
    /// For the compiler and the software device [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=256), help_heading = "General")]
    threads: Option<u16>,
    /// Print one JSON object, and nothing else, on stdout
    #[arg(long, global = true, help_heading = "General")]
    pub json: bool,

    /// A borderless window of the desktop's size
    #[arg(long, global = true, conflicts_with = "windowed", help_heading = "Display")]
    fullscreen: bool,
    /// An ordinary window
    #[arg(long, global = true, help_heading = "Display")]
    windowed: bool,
    /// The monitor to open on, counted from 0
    #[arg(long, global = true, value_name = "N", help_heading = "Display")]
    monitor: Option<usize>,
    /// The window's size; in fullscreen, the size drawn and then scaled [default: 640x480]
    #[arg(long, global = true, value_name = "WxH", help_heading = "Display")]
    size: Option<Size>,
    /// The picture's shape. A fixed one has bars, and is enlarged only by whole numbers [default: window]
    #[arg(long, global = true, value_parser = value_parsers::named::<Aspect>(), help_heading = "Display")]
    aspect: Option<Aspect>,
    /// Bits for each pixel [default: the desktop's]
    #[arg(long, global = true, value_parser = value_parsers::named::<ColourDepth>(), help_heading = "Display")]
    bpp: Option<ColourDepth>,
    /// One exact pixel format
    #[arg(long, global = true, conflicts_with = "bpp", value_parser = value_parsers::named::<PixelFormat>(), help_heading = "Display")]
    format: Option<PixelFormat>,
    /// Anything but auto tries that kind alone [default: auto]
    #[arg(long, global = true, value_parser = value_parsers::named::<RendererChoice>(), help_heading = "Display")]
    renderer: Option<RendererChoice>,
    /// The window system; kms is a Linux console with no desktop
    #[arg(long, global = true, default_value = "auto", value_parser = value_parsers::named::<BackendChoice>(), help_heading = "Display")]
    pub backend: BackendChoice,
    /// What a slow game may change by itself: the renderer, effects and render size; the renderer; or nothing [default: all]
    #[arg(long, global = true, value_parser = value_parsers::named::<TuningChoice>(), help_heading = "Display")]
    tuning: Option<TuningChoice>,
    /// Do not wait for the display between frames
    #[arg(long, global = true, help_heading = "Display")]
    no_vsync: bool,

    /// Where fog is worked out: at each vertex, or at each pixel [default: vertex]
    #[arg(long, global = true, value_parser = value_parsers::named::<FogChoice>(), help_heading = "Picture")]
    fog: Option<FogChoice>,
    /// How fog thickens with depth [default: the level's]
    #[arg(long, global = true, value_parser = value_parsers::named::<FogCurveKind>(), help_heading = "Picture")]
    fog_curve: Option<FogCurveKind>,
    /// The vertical field of view, in radians [default: 1, and 1.287 in the campaign]
    #[arg(long, global = true, value_name = "R", value_parser = value_parsers::field_of_view, help_heading = "Picture")]
    fov: Option<f32>,
    /// How textures are read [default: nearest]
    #[arg(long, global = true, value_parser = value_parsers::named::<TextureFilter>(), help_heading = "Picture")]
    filter: Option<TextureFilter>,
    /// How much of the campaign's mist, water and particles is drawn [default: high]
    #[arg(long, global = true, value_parser = value_parsers::named::<EffectsLevel>(), help_heading = "Picture")]
    pub effects: Option<EffectsLevel>,
    /// Ordered dithering in 16-bit colour
    #[arg(long, global = true, help_heading = "Picture")]
    dither: bool,
    /// See Timeline from above, with the player's figure
    #[arg(long, global = true, help_heading = "Picture")]
    raised_view: bool,
    /// No text, crosshair or weapon
    #[arg(long, global = true, help_heading = "Picture")]
    no_hud: bool,
    /// Which tests leave out what cannot be seen
    #[arg(long, global = true, default_value = "all", help_heading = "Picture")]
    cull: CullMode,
    /// Views of the engine at work, with commas between
    #[arg(long, global = true, value_delimiter = ',', value_parser = value_parsers::debug_view(), help_heading = "Picture")]
    view: Vec<DebugView>,

    /// No sound
    #[arg(long, global = true, help_heading = "Sound")]
    pub mute: bool,
    /// A SoundFont to play the music on
    #[arg(long, global = true, value_name = "FILE.sf2", help_heading = "Sound")]
    pub soundfont: Option<PathBuf>,
    /// The original's three voices, or 32 placed by distance and direction [default: the game's own]
    #[arg(long, global = true, help_heading = "Sound")]
    mixer: Option<MixerChoice>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum CullMode {
    All,
    Pvs,
    Frustum,
    None,
}

#[derive(Clone, Copy, ValueEnum)]
enum MixerChoice {
    Classic,
    Positional,
}

impl GlobalOptions {
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    /// Fails if `--as-2002` was given for a demo or save that is not classic. Such a file's mode outranks `--mode`.
    pub fn check_as_2002(&self, mode: Mode, file: &Path) -> Result<()> {
        ensure!(!self.as_2002 || mode == Mode::Classic, "{}: `--as-2002` is for classic alone", file.display());
        Ok(())
    }

    pub fn check_language(&self) -> Result<()> {
        let Some(code) = self.language.as_ref().filter(|code| Language::from_name(code).is_none()) else {
            return Ok(());
        };
        let known: Vec<_> = Language::all().map(Language::code).collect();
        bail!("`--language {code}`: there is no such language; there are {}", known.join(", "))
    }

    /// Overrides settings with the flags. Flags apply to this run only, and are never saved.
    pub fn apply_to(&self, settings: &mut Settings) {
        let display = &mut settings.display;
        display.fullscreen = self.fullscreen || display.fullscreen && !self.windowed;
        if self.size.is_some() {
            display.window_size = SizeChoice(self.size);
            display.fullscreen_size = SizeChoice(self.size);
        }
        display.monitor.value = self.monitor.map_or(display.monitor.value, |index| index as f32);
        display.colour_depth = self.bpp.or(self.format.map(|_| ColourDepth::Auto)).unwrap_or(display.colour_depth);
        display.renderer = self.renderer.unwrap_or(display.renderer);
        display.vsync &= !(self.no_vsync || self.as_2002);
        settings.tuning = self.tuning.unwrap_or(settings.tuning);
        settings.aspect = self.aspect.unwrap_or(settings.aspect);
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
        settings.fog = self.fog.or(self.as_2002.then_some(FogChoice::Table)).unwrap_or(settings.fog);
        settings.fov.value = self.fov.unwrap_or(settings.fov.value);
        settings.campaign_fov.value = self.fov.unwrap_or(settings.campaign_fov.value);
        settings.filter = self.filter.unwrap_or(settings.filter);
        settings.effects = self.effects.unwrap_or(settings.effects);
        settings.dither |= self.dither;
        settings.raised_view |= self.raised_view;
        settings.language = self.language.as_deref().and_then(Language::from_name).unwrap_or(settings.language);
    }

    /// The default settings, overridden by the flags.
    fn settings(&self) -> Settings {
        let mut settings = Settings { language: Language::ENGLISH, ..Settings::default() };
        self.apply_to(&mut settings);
        settings
    }

    pub fn video_request(&self, window_policy: WindowPolicy) -> VideoRequest {
        let request = app::video_request(
            &self.settings().display,
            VideoRequest {
                preferences: Preferences {
                    renderer: None,
                    formats: self.format.map_or(FormatFilter::Any, FormatFilter::Only),
                },
                fallback: None,
                backend: self.backend,
                avoids_slow_driver: false,
                window: WindowRequest::default(),
                window_policy,
                search: RungSearch::CachedAtLaunch,
                aspect: self.aspect.unwrap_or_default(),
                vsync: true,
                threads: self.threads(),
            },
        );
        VideoRequest { fallback: Some(request.preferences), ..request }
    }

    pub fn render_options(&self) -> RenderOptions {
        let culling = Culling {
            pvs: matches!(self.cull, CullMode::All | CullMode::Pvs),
            frustum: matches!(self.cull, CullMode::All | CullMode::Frustum),
        };
        let debug_views = self.view.iter().copied().collect();
        app::render_options(
            &self.settings(),
            RenderOptions {
                fog_curve: self.fog_curve,
                hud: !self.no_hud,
                culling,
                debug_views,
                ..RenderOptions::default()
            },
        )
    }

    pub fn has_debug_view(&self) -> bool {
        !self.view.is_empty()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.unwrap_or_default()
    }

    pub fn sound_preferences(&self, settings: &Settings) -> Option<SoundPreferences> {
        let voices = |mixer| match mixer {
            MixerChoice::Positional => VoiceMode::Positional,
            MixerChoice::Classic => VoiceMode::Classic,
        };
        (!self.mute).then(|| SoundPreferences {
            voices: self.mixer.map(voices),
            soundfont: self.soundfont.clone(),
            volumes: settings.volumes(),
        })
    }

    /// Prints a result to stdout: as JSON with `--json`, and otherwise as text.
    pub fn print(&self, result: &(impl Serialize + Display)) -> Result<()> {
        let text = if self.json { serde_json::to_string(result)? } else { result.to_string() };
        // JSON may hold DEL and the C1 controls raw, and a terminal would obey those.
        let mut safe = String::with_capacity(text.len() + 1);
        for character in text.trim_end().chars().chain(['\n']) {
            if character.is_control() && character != '\n' {
                write!(safe, "\\u{:04x}", u32::from(character))?;
            } else {
                safe.push(character);
            }
        }
        crate::files::write_to_stdout(safe.as_bytes())
    }
}
