//! `cargo xtask ptx`: compiles the kernel of `checkerboard-gpu` for graphics cards.
//!
//! The result is committed, so that building the project needs neither CUDA nor this compiler
//! target. Its first line has a checksum of the sources, by which a test sees that it is out of date.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use sha2::{Digest, Sha256};

/// Volta, of 2017, is the first architecture with the instructions that the kernel needs.
const FLAGS: &str = "-Ctarget-cpu=sm_70 -Ctarget-feature=+ptx70";

fn solver_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/algorithms/checkerboard-gpu")
}

fn first_line() -> Result<String, Box<dyn Error>> {
    let files = fs::read_dir(solver_folder().join("kernel/src"))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    paths.sort();
    let mut checksum = Sha256::new_with_prefix(FLAGS);
    for path in paths {
        // Git may have changed the line endings.
        checksum.update(fs::read_to_string(path)?.replace('\r', ""));
    }
    let digits: String = checksum.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(format!("// Made by `cargo xtask ptx` from sources with the SHA-256 {digits}"))
}

pub(crate) fn build() -> Result<ExitCode, Box<dyn Error>> {
    // In a fresh folder the compiler always runs, and so always writes its assembly.
    let scratch = tempfile::tempdir()?;
    let assembly = scratch.path().join("kernel.ptx");
    let status = Command::new(env!("CARGO"))
        .current_dir(solver_folder().join("kernel"))
        // The target is unstable, and this lets the ordinary compiler build for it.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", FLAGS)
        .env("CARGO_TARGET_DIR", scratch.path())
        .args(["rustc", "--release", "--target", "nvptx64-nvidia-cuda", "-Zbuild-std=core"])
        .args(["--", "-Dwarnings", "--emit", &format!("asm={}", assembly.display())])
        .status()?;
    if !status.success() {
        return Err("the kernel did not compile; it needs `rustup component add rust-src`".into());
    }
    let text = format!("{}\n{}", first_line()?, fs::read_to_string(assembly)?);
    fs::write(solver_folder().join("kernel.ptx"), text)?;
    Ok(ExitCode::SUCCESS)
}

#[test]
fn the_committed_ptx_was_made_from_these_sources() {
    let committed = fs::read_to_string(solver_folder().join("kernel.ptx")).unwrap();
    assert_eq!(committed.lines().next().unwrap(), first_line().unwrap(), "run `cargo xtask ptx`");
}
