fn main() -> std::process::ExitCode {
    noughts::cli::run()
}
