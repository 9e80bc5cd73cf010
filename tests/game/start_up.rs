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
