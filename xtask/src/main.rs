//! `cargo xtask check | bench | docs | playground | ptx`. The alias in `.cargo/config.toml` builds it optimised.

#![expect(clippy::print_stderr, reason = "this is a program")]

mod docs;
mod playground;
mod ptx;

use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask check [ARGUMENT...]   as `nqueens check`
       cargo xtask bench [ARGUMENT...]   as `nqueens bench`
       cargo xtask docs [ARGUMENT...]    benchmarks, and rewrites the tables in the manual
       cargo xtask playground [FOLDER]   builds the playground, by default in target/playground
       cargo xtask ptx                   compiles the kernel of checkerboard-gpu to kernel.ptx";

#[global_allocator]
static ALLOCATOR: nqueens_cli::CountingAllocator = nqueens_cli::CountingAllocator;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match arguments.first().and_then(|task| task.to_str()) {
        // `bench` starts this program again as `gauge`, to measure memory.
        Some("check" | "bench" | "gauge") => {
            nqueens_cli::run(["nqueens".into()].into_iter().chain(arguments))
        }
        Some("docs") => docs::rewrite(&arguments[1..]).unwrap_or_else(fail),
        Some("playground") => playground::build(&arguments[1..]).unwrap_or_else(fail),
        Some("ptx") if arguments.len() == 1 => ptx::build().unwrap_or_else(fail),
        other => {
            eprintln!("{USAGE}");
            ExitCode::from(if matches!(other, Some("help" | "-h" | "--help")) { 0 } else { 2 })
        }
    }
}

fn fail(error: Box<dyn std::error::Error>) -> ExitCode {
    eprintln!("error: {error}");
    ExitCode::from(2)
}
