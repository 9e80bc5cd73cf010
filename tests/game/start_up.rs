//! The log and the user's folders.

use crate::support::desktop::TestDesktop;
use crate::support::{BINARY, ChildProcess, TestUser, assert_contains};

#[test]
fn s6_the_log_has_the_reports_lines_in_order() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    desktop.user.json("play --ticks 5");
    let log = desktop.user.log();
    let mut lines = log.lines();
    for start in [
        "----- Archivo de Registro -----",
        "Objeto clase escenario creado",
        "Sistema Operativo en ejecución: ",
        "Probando dispositivo: hardware gl (GLX) desktop",
        "OpenGL detectado.",
        "Tarjeta gráfica detectada: ",
        "Librería del controlador: ",
        "Versión del controlador: ",
        "Resolución del modo gráfico: 640 x 480",
        "Memoria libre disponible en la tarjeta: ",
        "Escenario cargado",
        "Arbol BSP construido",
        "Portales construidos",
        "Datos PVS calculados",
        "Inicialización de OpenGL completada.",
        "Modelo ",
        "    Animación de muerte (death301): fotogramas 190 a 197",
    ] {
        assert!(lines.any(|line| line.starts_with(start)), "`{start}` is missing or out of order in:\n{log}");
    }
    assert!(chrono::NaiveTime::parse_from_str(lines.last().unwrap(), "%H:%M:%S").is_ok(), "{log}");
}

#[test]
fn s6_the_log_of_a_killed_game_shows_where_it_stopped() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    let game = desktop.user.start("play --renderer soft");
    desktop.user.wait_for_log("Sonido iniciado\n");
    drop(game);
    // Only a game that ends in order closes its log with the time.
    let log = desktop.user.log();
    assert!(log.contains("Sonido iniciado\n"), "{log}");
    assert!(chrono::NaiveTime::parse_from_str(log.lines().last().unwrap(), "%H:%M:%S").is_err(), "{log}");
}

#[test]
fn the_usual_folders_may_have_accents() {
    let user = TestUser::new();
    let home = user.path("Begoña Ibáñez");
    ChildProcess::start(user.program(BINARY).env("HOME", &home).args(["probe", "--renderer", "soft"])).text();
    assert!(
        home.join(".local/share/niebla/registro.txt").is_file() && home.join(".cache/niebla/devices.json").is_file()
    );
}

#[test]
fn a_home_that_cannot_be_written_is_named_and_stops_nothing() {
    let user = TestUser::new();
    user.write("home", "a file, where even root can make no folder");
    let output = user.run("shot --out shot.png");
    assert!(output.status.success() && user.path("shot.png").is_file());
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["home: cannot write"]);
}

#[test]
fn a_damaged_memory_of_devices_is_made_again() {
    let user = TestUser::new();
    user.write("home/cache/devices.json", "{\"version\": 1, \"rungs\": [[\"x\", {");
    user.shot("--size 32x24");
    assert_contains(&user.read("home/cache/devices.json"), &["\"renderer\":\"gl\""]);
}

#[test]
fn a_file_called_portable_keeps_everything_in_the_programs_folder() {
    let user = TestUser::new();
    // A copy that this process made could still be open for writing in another test's child, and would not start.
    std::fs::create_dir(user.path("game")).unwrap();
    ChildProcess::start(user.program("cp").args([BINARY, "game/niebla"])).text();
    user.write("game/portable", "");
    ChildProcess::start(user.program("game/niebla").args(["probe", "--renderer", "soft"])).text();
    assert!(user.path("game/registro.txt").is_file() && user.path("game/cache/devices.json").is_file());
    assert_eq!(user.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_slow_software_driver_gives_way_to_the_built_in_device_in_later_games_too() {
    // Softpipe draws a few frames a second at most.
    let desktop = TestDesktop::bare(TestUser::new().with_env("GALLIUM_DRIVER", "softpipe"), 24, &[]);
    let user = &desktop.user;
    let game = user.start("play quay --tuning all --json");
    user.wait_for_log("Tarjeta gráfica detectada: Niebla");
    assert_contains(&user.log(), &["softpipe", "imágenes por segundo: dibuja el dispositivo propio"]);
    game.signal("TERM");
    game.json();
    let uses_softpipe = |command: &str| {
        user.json(&format!("{command} --size 64x48 --tuning all"));
        user.log().contains("Tarjeta gráfica detectada: softpipe")
    };
    assert!(!uses_softpipe("play --ticks 1"));
    for command in [
        "shot --out shot.png",
        "replay arena --timedemo --ticks 1",
        "replay arena --frames frames --ticks 1",
        "play --ticks 1 --slow-draw 1",
        "play --ticks 1 --as-2002",
        "play --ticks 1 --renderer gl",
    ] {
        assert!(uses_softpipe(command), "{command}");
    }
    assert!(!uses_softpipe("play --ticks 1"));
    assert!(uses_softpipe("probe") && uses_softpipe("play --ticks 1"));
}

#[test]
fn under_a_memory_limit_the_game_plays_on_some_device_or_names_memory() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    let run = |mebibytes: u32, arguments: &str| {
        let mut command = desktop.user.program("prlimit");
        command.arg(format!("--as={}", u64::from(mebibytes) << 20)).arg(BINARY);
        ChildProcess::start(command.args(arguments.split(' ')).args(["--home", "home"])).finish()
    };
    for mebibytes in [256, 384, 448, 512, 640] {
        let output = run(mebibytes, "play quay --ticks 20 --threads 2");
        assert!(output.status.success(), "{mebibytes}: {output:?}");
    }
    desktop.user.write("large.grid", format!("map\n{}player 0 0 0\n", format!("{}\n", "0010".repeat(128)).repeat(512)));
    for (mebibytes, arguments) in
        [(128, "compile large.grid"), (450, "shot --renderer soft --size 8192x8192 --out a.png")]
    {
        let output = run(mebibytes, &format!("{arguments} --threads 1"));
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), &["not enough memory"]);
        assert_contains(&desktop.user.log(), &["not enough memory"]);
    }
}

#[test]
fn a_backend_that_is_asked_for_is_the_only_one_tried() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    desktop.user.json("play --ticks 1 --renderer soft --backend x11");
    assert_contains(&desktop.user.error("play --ticks 1 --backend wayland"), &["WAYLAND_DISPLAY"]);
    assert_eq!(desktop.user.shot("--backend kms --renderer soft --size 64x48").dimensions(), (64, 48));
}
