// A double click opens no console. `platform::prepare_process` connects a command to the one that it was typed in.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    niebla::run()
}
