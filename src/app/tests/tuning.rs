//! What a slow machine does by itself. The machine is a model, in which a frame costs so much for each pixel.

use super::*;
use crate::named::Named;
use crate::platform::cascade::{Adapter, DriverRoute, GlPlatform, RendererKind};

const WINDOW: Size = Size::new(800, 600);
const PIXELS: f32 = 480_000.0;

fn start<'a>(machine: &'a TestEnvironment, settings: &str, configure: fn(&mut AppConfig)) -> TestApp<'a> {
    machine.write("home/settings.toml", settings);
    let app = machine.start_with(
        StartMode::Play {
            game: machine.open("hall.grid", Mode::Campaign),
            recorder: None,
            has_opening: false,
            maker: MakerOptions::default(),
        },
        configure,
    );
    app.window.resize(WINDOW);
    app
}

impl TestApp<'_> {
    /// Each frame takes `fixed_ms`, and `fill_ms` more if it has all the window's pixels. Returns the toasts shown.
    fn run_slowly(&mut self, seconds: u64, fixed_ms: f32, fill_ms: f32) -> Vec<String> {
        let clock = self.app.context.clock;
        let end = clock.now() + Duration::from_secs(seconds);
        let mut toasts = Vec::new();
        while clock.now() < end {
            let start = clock.now();
            let frames = self.window.frames_presented();
            self.frame();
            let size = self.render_size();
            let cost = fixed_ms + fill_ms * (size.width * size.height) as f32 / PIXELS;
            clock.sleep_until(
                start + Duration::from_secs_f32(cost / 1000.0) * (self.window.frames_presented() - frames) as u32,
            );
            toasts.extend(self.app.context.toast.text().map(str::to_owned));
        }
        toasts.dedup();
        toasts
    }

    fn render_size(&mut self) -> Size {
        self.app.context.video.prepare_frame().unwrap()
    }

    fn pretend_to_use_a_software_driver(&mut self) {
        let rung = &mut self.app.context.video.rung;
        rung.renderer = RendererKind::Gl;
        rung.route = Some(DriverRoute { api: GlPlatform::Glx, adapter: Adapter::Default });
    }
}

#[test]
fn a_slow_game_leaves_a_software_driver_then_lowers_the_effects_then_draws_smaller_and_saves_none() {
    let machine = TestEnvironment::new();
    let mut app = start(&machine, "", |_| {});
    app.pretend_to_use_a_software_driver();
    assert!(app.run_slowly(2, 0.0, 100.0).is_empty());
    assert!(app.run_slowly(2, 0.0, 100.0)[0].contains("built-in renderer"));
    assert_eq!(app.app.context.video.rung.renderer, RendererKind::Soft);
    assert_eq!(app.app.context.video.dragged_size(), Some(WINDOW));
    assert!(app.run_slowly(4, 0.0, 100.0).last().unwrap().contains("effects"));
    assert_eq!((app.app.context.settings().effects.name(), app.render_size()), ("low", WINDOW));
    // Ten frames a second become 36 with 53% of each side.
    assert!(app.run_slowly(9, 0.0, 100.0).last().unwrap().contains("50%"));
    assert_eq!(app.render_size(), Size::new(400, 300));
    assert!(machine.read("home/registro.txt").contains("a 10 imágenes por segundo: se dibuja al 50%"));
    app.app.context.change_settings(|settings| settings.dither = true);
    let saved = SettingsFile::read(machine.home.settings_file()).0.current;
    assert_eq!((saved.render_scale.value, saved.display.renderer.name()), (100.0, "auto"));
    assert_eq!(saved.effects.name(), "high");
}

#[test]
fn high_effects_stand_if_a_flag_names_them_or_the_player_goes_back_to_them() {
    let machine = TestEnvironment::new();
    let mut app = start(&machine, "", |config| config.keeps_effects = true);
    app.run_slowly(5, 0.0, 200.0);
    assert!(app.app.context.settings().effects.name() == "high" && app.render_size() != WINDOW);
    let mut app = start(&machine, "", |_| {});
    app.run_slowly(4, 0.0, 200.0);
    assert_eq!(app.app.context.settings().effects.name(), "low");
    app.app.context.change_settings(|settings| settings.effects = crate::device::EffectsLevel::High);
    app.run_slowly(9, 0.0, 200.0);
    assert_eq!(app.app.context.settings().effects.name(), "high");
}

#[test]
fn thirty_frames_a_second_a_hitch_and_a_frame_cap_are_left_alone() {
    let machine = TestEnvironment::new();
    assert!(start(&machine, "", |_| {}).run_slowly(4, 0.0, 33.4).is_empty());
    assert!(start(&machine, "[picture]\nframe_cap = 10", |_| {}).run_slowly(5, 0.0, 80.0).is_empty());
    let mut app = start(&machine, "", |_| {});
    for (seconds, fill_ms) in [(2, 500.0), (2, 30.0), (2, 500.0)] {
        assert!(app.run_slowly(seconds, 0.0, fill_ms).is_empty());
    }
}

#[test]
fn the_size_goes_back_where_pixels_are_not_what_takes_the_time() {
    let machine = TestEnvironment::new();
    let mut app = start(&machine, "", |_| {});
    assert!(app.run_slowly(20, 200.0, 5.0).last().unwrap().contains("does not help"));
    assert_eq!(app.render_size(), WINDOW);
}

#[test]
fn a_choice_of_the_players_stands() {
    let machine = TestEnvironment::new();
    for (settings, width) in [
        ("[picture]\nrender_scale = 90\n[display]\nrenderer = \"soft\"", 720),
        ("[picture]\ntuning = \"off\"", 800),
        ("[display]\nrenderer = \"soft\"\nfullscreen = true\nfullscreen_size = \"640x480\"", 640),
    ] {
        let mut app = start(&machine, settings, |_| {});
        app.pretend_to_use_a_software_driver();
        app.run_slowly(5, 0.0, 400.0);
        assert_eq!(
            (app.render_size().width, app.app.context.video.rung.renderer),
            (width, RendererKind::Gl),
            "{settings}"
        );
    }
}

#[test]
fn the_full_size_is_a_choice_too_once_the_player_has_gone_back_to_it() {
    let machine = TestEnvironment::new();
    let mut app = start(&machine, "", |_| {});
    app.run_slowly(9, 0.0, 200.0);
    assert_ne!(app.render_size(), WINDOW);
    app.app.context.change_settings(|settings| settings.render_scale.value = 100.0);
    for mut app in [app, start(&machine, &machine.read("home/settings.toml"), |_| {})] {
        app.run_slowly(5, 0.0, 200.0);
        assert_eq!(app.render_size(), WINDOW);
    }
}

#[test]
fn nothing_is_tuned_with_a_slowed_draw_or_as_in_2002() {
    let machine = TestEnvironment::new();
    let runs: [fn(&mut AppConfig); 2] =
        [|config| config.min_draw_time = Duration::from_millis(1), |config| config.emulates_2002 = true];
    for configure in runs {
        let mut app = start(&machine, "", configure);
        app.pretend_to_use_a_software_driver();
        app.run_slowly(5, 0.0, 200.0);
        assert_eq!((app.render_size(), app.app.context.video.rung.renderer), (WINDOW, RendererKind::Gl));
    }
}
