//! Checks, for each machine profile, the rung chosen, three frames against the software device's, and a short game.

use crate::support::desktop::TestDesktop;
use crate::support::images::ImageDifference;
use crate::support::{ChildProcess, TestUser, assert_contains, wait_until};
use crate::{NO_USABLE_GL, STRICT_ES, STRICT_GL, rung_name, user_with};
use std::os::unix::fs::PermissionsExt;

const FOGGED: &str = "--pos 0,3,-22";
const CHARACTER: &str = "--pos 6,3,-15 --yaw 0.7";
const SCOPE: &str = "--pos 0,3,-22 --yaw 0.3 --scope 0.4";

#[derive(Clone, Copy)]
enum Display {
    X11 { depth: u8, options: &'static [&'static str] },
    Wayland,
    None,
}

struct Profile {
    name: &'static str,
    variables: &'static [(&'static str, &'static str)],
    display: Display,
    options: &'static str,
    rung: &'static str,
}

const fn x11(depth: u8) -> Display {
    Display::X11 { depth, options: &[] }
}

const fn profile(
    name: &'static str,
    variables: &'static [(&str, &str)],
    display: Display,
    options: &'static str,
    rung: &'static str,
) -> Profile {
    Profile { name, variables, display, options, rung }
}

#[rustfmt::skip]
const PROFILES: [Profile; 20] = [
    profile("24-bit desktop", &[], x11(24), "", "software gl glx x8r8g8b8"),
    profile("24-bit desktop", &[], x11(24), "--bpp 16", "software gl glx x1r5g5b5"),
    profile("strict GL 2.1", &STRICT_GL, x11(24), "", "software gl glx x8r8g8b8"),
    profile("strict GL 2.1", &STRICT_GL, x11(24), "--bpp 16", "software gl glx x1r5g5b5"),
    profile("strict ES 2.0", &STRICT_ES, x11(24), "--renderer gles", "software gles egl x8r8g8b8"),
    profile("strict ES 2.0", &STRICT_ES, x11(24), "--renderer gles --format r5g6b5", "software gles egl r5g6b5"),
    profile("GL 1.5 with shaders", &[("MESA_GL_VERSION_OVERRIDE", "1.5")], x11(24), "", "software gl glx x8r8g8b8"),
    profile("ES only", &[NO_USABLE_GL[0]], x11(24), "", "software gles egl x8r8g8b8"),
    profile("no usable GL", &NO_USABLE_GL, x11(24), "", "software soft x8r8g8b8"),
    profile("no GLX", &[], Display::X11 { depth: 24, options: &["-extension", "GLX"] }, "", "software gl egl x8r8g8b8"),
    profile("16-bit desktop", &[], x11(16), "", "software gl glx r5g6b5"),
    profile("16-bit desktop, no usable GL", &NO_USABLE_GL, x11(16), "", "software soft r5g6b5"),
    profile("15-bit desktop", &[], x11(15), "", "software gl glx x8r8g8b8"),
    profile("15-bit desktop, no usable GL", &NO_USABLE_GL, x11(15), "", "software soft x1r5g5b5"),
    profile("no usable GL or shared memory", &NO_USABLE_GL, Display::X11 { depth: 24, options: &["-extension", "MIT-SHM"] }, "", "software soft x8r8g8b8"),
    profile("Wayland", &[], Display::Wayland, "", "software gl egl x8r8g8b8"),
    profile("Wayland, no usable GL", &NO_USABLE_GL, Display::Wayland, "", "software soft x8r8g8b8"),
    profile("no display", &[], Display::None, "", "software gl egl-device x8r8g8b8"),
    profile("softpipe", &[("GALLIUM_DRIVER", "softpipe")], x11(24), "", "software gl glx x8r8g8b8"),
    profile("no sound card", &[("SDL_AUDIODRIVER", "alsa"), ("AUDIODEV", "none-such")], x11(24), "", "software gl glx x8r8g8b8"),
];

impl Profile {
    fn check(&self) -> ImageDifference {
        let user = user_with(self.variables);
        match self.display {
            Display::X11 { depth, options } => {
                let desktop = TestDesktop::bare(user, depth, options);
                self.check_frames(&desktop.user, "play").max(self.check_window(&desktop, depth))
            }
            Display::Wayland => {
                let runtime = user.path("");
                std::fs::set_permissions(&runtime, std::fs::Permissions::from_mode(0o700)).unwrap();
                let user = user.with_env("XDG_RUNTIME_DIR", runtime);
                let options = ["--backend=headless-backend.so", "--socket=wayland-9", "--no-config", "--idle-time=0"];
                let _weston = ChildProcess::start(user.program("weston").args(options));
                wait_until("weston", || std::os::unix::net::UnixStream::connect(user.path("wayland-9")).is_ok());
                self.check_frames(&user.with_env("WAYLAND_DISPLAY", "wayland-9"), "play")
            }
            Display::None => self.check_frames(&user, "replay arena"),
        }
    }

    fn reference(&self, view: &str) -> image::RgbImage {
        TestUser::new().shot(&format!("{view} --renderer soft --format {}", self.rung.rsplit(' ').next().unwrap()))
    }

    fn is_16_bit(&self) -> bool {
        !self.rung.ends_with("x8r8g8b8")
    }

    fn check_frames(&self, user: &TestUser, play: &str) -> ImageDifference {
        let Self { name, options, rung, .. } = self;
        let chosen = &user.json(&format!("probe {options}"))["chosen"];
        assert_eq!(rung_name(chosen), *rung, "{name}");
        assert_eq!(chosen["depth_bits"], if self.is_16_bit() { 16 } else { 24 }, "{name}");
        // The loop of 2002 draws its first pass however late that comes.
        let end = user.json(&format!("{play} --ticks 40 --as-2002 {options}"));
        assert!(end["ticks"] == 40 && end["frames"] != 0, "{name}: {end}");
        assert_contains(&user.log(), &[if *name == "no sound card" { "Sin sonido" } else { "Sonido iniciado" }]);
        let compare = |view| ImageDifference::between(&user.shot(&format!("{view} {options}")), &self.reference(view));
        let worst =
            [FOGGED, CHARACTER, SCOPE].map(compare).into_iter().fold(ImageDifference::default(), ImageDifference::max);
        assert!(worst.is_small(self.is_16_bit()), "{name}: {worst:?}");
        worst
    }

    /// Checks the image that reaches the desktop, which may differ from the one that is read back.
    fn check_window(&self, desktop: &TestDesktop, depth: u8) -> ImageDifference {
        desktop.user.write("still.demo", "niebla-demo 1\n100000 camera=6,3,-15,0.7,0\n");
        let _game = desktop.user.start(&format!("replay still.demo --no-hud --mute {}", self.options));
        let reference = self.reference(&format!("{CHARACTER} --no-hud"));
        let matches = |seen: &image::RgbImage| {
            ImageDifference::between(seen, &reference).is_small(self.is_16_bit() || depth < 24)
        };
        ImageDifference::between(&desktop.wait_to_see(desktop.game_window(), self.name, matches), &reference)
    }
}

#[test]
fn the_game_plays_and_looks_the_same_in_every_profile() {
    println!("\n| Profile | Options | Rung chosen | Mean | Worst tile |\n|---|---|---|---|---|");
    for profile in PROFILES {
        let ImageDifference { mean, worst_tile } = profile.check();
        let options = if profile.options.is_empty() { String::new() } else { format!("`{}`", profile.options) };
        println!("| {} | {options} | {} | {mean:.2} | {worst_tile:.2} |", profile.name, profile.rung);
    }
}

#[test]
fn the_campaigns_effects_look_the_same_on_gl_es_and_the_software_device() {
    let views = [
        "quay",
        "town --pos=-20,18,-32 --pitch=0.15",
        "cistern --pos=25,6,-60 --pitch=-0.3",
        "aqueduct --pos=70,6,160 --pitch=0.2",
        "foundry --pos=-20,8,125 --pitch=-0.25 --yaw=-0.5",
        "alcazar --pos=0,6,30 --pitch=0.1",
        "quay --pos=-30,-9,-110 --pitch=0.5",
    ];
    println!("\n| Renderer | Format | Mean | Worst tile |\n|---|---|---|---|");
    for (format, options) in [("x8r8g8b8", ""), ("r5g6b5", "--fog table --filter linear")] {
        let shot = |user: &TestUser, view: &str, renderer: &str| {
            user.shot(&format!("{view} --mode campaign --renderer {renderer} --format {format} {options}"))
        };
        let references = views.map(|view| shot(&TestUser::new(), view, "soft"));
        for (renderer, variables) in [("gl", &STRICT_GL[..]), ("gles", &STRICT_ES[..])] {
            let user = user_with(variables);
            let mut worst = ImageDifference::default();
            for (view, reference) in views.iter().zip(&references) {
                let difference = ImageDifference::between(&shot(&user, view, renderer), reference);
                assert!(difference.is_small(format == "r5g6b5"), "{view}, {renderer}, {format}: {difference:?}");
                worst = worst.max(difference);
            }
            println!("| {renderer} | {format} | {:.2} | {:.2} |", worst.mean, worst.worst_tile);
        }
    }
}

#[test]
fn the_comparison_fails_when_a_character_or_the_mask_is_left_out() {
    let user = TestUser::new();
    let arena = std::fs::read_to_string(crate::support::project_file("data/levels/arena.grid")).unwrap();
    user.write("deserted.grid", arena.replace("enemy 1", "# enemy 1"));
    for (whole, lacking) in
        [(CHARACTER, format!("deserted.grid {CHARACTER}")), (SCOPE, SCOPE.replace("--scope", "--fov"))]
    {
        let difference = ImageDifference::between(
            &user.shot(&format!("{whole} --no-hud")),
            &user.shot(&format!("{lacking} --no-hud --renderer soft")),
        );
        assert!(!difference.is_small(true), "{lacking}: {difference:?}");
    }
}
