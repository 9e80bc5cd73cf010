//! The player's settings, and the file that stores them.

mod bindings;
mod dial;
mod file;

pub use bindings::Bindings;
pub use dial::{Dial, Extent, Number};
pub use file::Preferences;

use crate::device::{Aspect, Filter, FogKind, Size};
use crate::input::{Difficulty, Mode};
use crate::language::{Language, Words};
use crate::platform::cascade::{Formats, Renderer, Wishes};
use crate::platform::{VideoRequest, WindowRequest};
use crate::view::{FIELD_OF_VIEW, Look};
use clap::ValueEnum;
use dial::Unit;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: Mode,
    pub asks: bool,
    pub language: Language,
    pub difficulty: Difficulty,
    pub display: Display,
    pub aspect: Aspect,
    pub render_scale: Number,
    pub frame_cap: Number,
    pub frame_counter: bool,
    pub offers_help: bool,
    pub fov: Number,
    pub filter: Filter,
    pub fog: FogChoice,
    pub dither: bool,
    pub multisampling: bool,
    pub brightness: Number,
    pub music: Number,
    pub effects: Number,
    pub sensitivity: Number,
    pub invert: bool,
    pub pad_sensitivity: Number,
    pub dead_zone: Number,
    pub toggle_crouch: bool,
    pub toggle_scope: bool,
    pub flashes: bool,
    pub bob: bool,
    pub text_size: Number,
    pub bindings: Bindings,
}

/// The settings that may leave the monitor dark, and so are saved only once they are confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    pub fullscreen: bool,
    pub window_size: Extent,
    pub fullscreen_size: Extent,
    pub monitor: Number,
    pub bits: Bits,
    pub renderer: RendererChoice,
    pub vsync: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Bits {
    Auto,
    #[value(name = "16")]
    Sixteen = 16,
    #[value(name = "32")]
    ThirtyTwo = 32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum RendererChoice {
    Auto,
    Gl,
    Gles,
    Soft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FogChoice {
    Vertex,
    Table,
    Off,
}

/// A setting's table and key in the file.
pub type Name = (&'static str, &'static str);

pub struct Entry<'a> {
    pub name: Name,
    pub label: Words,
    pub dial: &'a mut dyn Dial,
}

impl Default for Settings {
    fn default() -> Self {
        let percent = |value, range, step| Number::new(value, range, step, Unit::Percent);
        Self {
            game: Mode::Classic,
            asks: true,
            language: Language::of_the_system(),
            difficulty: Difficulty::Normal,
            display: Display {
                fullscreen: false,
                window_size: Extent(None),
                fullscreen_size: Extent(None),
                monitor: Number::new(-1.0, -1.0..=15.0, 1.0, Unit::Monitor),
                bits: Bits::Auto,
                renderer: RendererChoice::Auto,
                vsync: true,
            },
            aspect: Aspect::Window,
            render_scale: percent(100.0, 25.0..=100.0, 5.0),
            frame_cap: Number::new(0.0, 0.0..=1000.0, 10.0, Unit::FrameRate),
            frame_counter: false,
            offers_help: true,
            fov: Number::new(FIELD_OF_VIEW, 0.5..=2.0, 0.05, Unit::Radians),
            filter: Filter::Nearest,
            fog: FogChoice::Vertex,
            dither: false,
            multisampling: true,
            brightness: percent(100.0, 70.0..=200.0, 10.0),
            music: percent(100.0, 0.0..=100.0, 10.0),
            effects: percent(100.0, 0.0..=100.0, 10.0),
            sensitivity: percent(100.0, 10.0..=500.0, 10.0),
            invert: false,
            pad_sensitivity: percent(100.0, 20.0..=300.0, 10.0),
            dead_zone: percent(20.0, 0.0..=60.0, 5.0),
            toggle_crouch: false,
            toggle_scope: false,
            flashes: true,
            bob: true,
            text_size: percent(100.0, 75.0..=175.0, 25.0),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    #[rustfmt::skip]
    pub fn entries(&mut self) -> Vec<Entry<'_>> {
        let display = &mut self.display;
        let entries: [(Name, Words, &mut dyn Dial); 33] = [
            (("game", "mode"), ["Game", "Juego"], &mut self.game),
            (("game", "launcher"), ["Ask at each start", "Preguntar al empezar"], &mut self.asks),
            (("game", "language"), ["Language", "Idioma"], &mut self.language),
            (("game", "difficulty"), ["Difficulty", "Dificultad"], &mut self.difficulty),
            (("display", "fullscreen"), ["Fullscreen", "Pantalla completa"], &mut display.fullscreen),
            (("display", "window_size"), ["Size", "Tamaño"], &mut display.window_size),
            (("display", "fullscreen_size"), ["Size", "Tamaño"], &mut display.fullscreen_size),
            (("display", "monitor"), ["Monitor", "Monitor"], &mut display.monitor),
            (("display", "bpp"), ["Colour", "Color"], &mut display.bits),
            (("display", "renderer"), ["Renderer", "Dispositivo"], &mut display.renderer),
            (("display", "vsync"), ["Vsync", "Sincronía vertical"], &mut display.vsync),
            (("picture", "render_scale"), ["Render size", "Tamaño de dibujo"], &mut self.render_scale),
            (("picture", "aspect"), ["Shape", "Forma"], &mut self.aspect),
            (("picture", "frame_cap"), ["Frame cap", "Tope de imágenes"], &mut self.frame_cap),
            (("picture", "frame_counter"), ["Frame counter", "Contador de imágenes"], &mut self.frame_counter),
            (("picture", "offer_help"), ["Offer help when slow", "Ayudar si va lento"], &mut self.offers_help),
            (("picture", "fov"), ["Field of view", "Campo de visión"], &mut self.fov),
            (("picture", "filter"), ["Textures", "Texturas"], &mut self.filter),
            (("picture", "fog"), ["Fog", "Niebla"], &mut self.fog),
            (("picture", "dither"), ["Dithering in 16 bits", "Tramado a 16 bits"], &mut self.dither),
            (("picture", "multisampling"), ["Smooth edges in Timeline", "Suavizado en Timeline"], &mut self.multisampling),
            (("picture", "brightness"), ["Brightness", "Brillo"], &mut self.brightness),
            (("sound", "music"), ["Music", "Música"], &mut self.music),
            (("sound", "effects"), ["Effects", "Efectos"], &mut self.effects),
            (("controls", "sensitivity"), ["Mouse sensitivity", "Sensibilidad del ratón"], &mut self.sensitivity),
            (("controls", "invert"), ["Invert looking", "Invertir la mirada"], &mut self.invert),
            (("controls", "look_speed"), ["Stick and key looking", "Giro con mando y teclas"], &mut self.pad_sensitivity),
            (("controls", "dead_zone"), ["Sticks' dead zone", "Zona muerta"], &mut self.dead_zone),
            (("controls", "toggle_crouch"), ["Crouch toggles", "Agacharse alterna"], &mut self.toggle_crouch),
            (("controls", "toggle_scope"), ["Scope toggles", "La mira alterna"], &mut self.toggle_scope),
            (("comfort", "flashes"), ["Flashes", "Destellos"], &mut self.flashes),
            (("comfort", "view_bob"), ["View bob", "Balanceo"], &mut self.bob),
            (("comfort", "text_size"), ["Text size", "Tamaño del texto"], &mut self.text_size),
        ];
        entries.into_iter().map(|(name, label, dial)| Entry { name, label, dial }).chain(self.bindings.entries()).collect()
    }

    pub fn entry(&mut self, name: Name) -> Entry<'_> {
        self.entries()
            .into_iter()
            .find(|entry| entry.name == name)
            .expect("the program names only settings that it has")
    }

    /// The gains of the music and of the effects. Each is its setting squared, to follow perceived loudness.
    pub fn volumes(&self) -> [f32; 2] {
        [self.music, self.effects].map(|volume| volume.share() * volume.share())
    }

    /// Applies the settings to `base`, keeping the options that only the command line sets.
    pub fn look(&self, base: Look) -> Look {
        Look {
            fog_kind: match self.fog {
                FogChoice::Vertex => Some(FogKind::Vertex),
                FogChoice::Table => Some(FogKind::Table),
                FogChoice::Off => None,
            },
            fov: self.fov.value,
            filter: self.filter,
            dither: self.dither,
            multisampling: self.multisampling,
            language: self.language,
            flashes: self.flashes,
            bob: self.bob,
            text_scale: self.text_size.share(),
            gamma: 1.0 / self.brightness.share(),
            ..base
        }
    }
}

impl Display {
    /// The key of the size setting in effect: the fullscreen one or the window's.
    pub fn size_name(&self) -> Name {
        ("display", if self.fullscreen { "fullscreen_size" } else { "window_size" })
    }

    /// Applies the display settings to `base`, keeping the options that only the command line sets.
    pub fn request(&self, base: VideoRequest) -> VideoRequest {
        let renderer = match self.renderer {
            RendererChoice::Auto => None,
            RendererChoice::Gl => Some(Renderer::Gl),
            RendererChoice::Gles => Some(Renderer::Gles),
            RendererChoice::Soft => Some(Renderer::Soft),
        };
        let formats = match (self.bits, base.wishes.formats) {
            (Bits::Auto, exact @ Formats::Only(_)) => exact,
            (Bits::Auto, _) => Formats::Any,
            (bits, _) => Formats::BitsPerPixel(bits as u8),
        };
        let monitor = (self.monitor.value >= 0.0).then_some(self.monitor.value as usize);
        let window = WindowRequest {
            size: self.window_size.0,
            fullscreen_size: self.fullscreen_size.0,
            fullscreen: self.fullscreen,
            monitor,
        };
        VideoRequest { wishes: Wishes { renderer, formats }, window, vsync: self.vsync, ..base }
    }

    pub fn in_a_window(self, size: Size) -> Self {
        Self { fullscreen: false, window_size: Extent(Some(size)), ..self }
    }
}
