//! The `nqueens` command.

fn main() -> std::process::ExitCode {
    nqueens_cli::run(std::env::args_os())
}
