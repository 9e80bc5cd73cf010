fn main() -> std::process::ExitCode {
    niebla::run()
}
