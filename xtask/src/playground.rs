//! Builds the playground: a page, and the solvers as WebAssembly.

use std::error::Error;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

type Fallible<T> = Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
/// It is in the workspace's `Cargo.toml`.
const PROFILE: &str = "wasm";
const MODULE: &str = "solvers.wasm";
/// No question can take more of the reader's memory than this.
const MOST_BYTES: u32 = 256 << 20;

const NO_TARGET: &str = "\
this Rust lacks the target wasm32-unknown-unknown, which only the playground needs. Add it with

    rustup target add wasm32-unknown-unknown

Without rustup, install your system's package for it, such as libstd-rust-dev-wasm32 on Debian, or
take rust and rust-std-wasm32-unknown-unknown from conda-forge.";

/// Writes it into the folder that is named, or else into `target/playground`.
pub fn build(arguments: &[OsString]) -> Fallible<ExitCode> {
    // This program is target/PROFILE/xtask, wherever Cargo has been told to put that.
    let program = std::env::current_exe()?;
    let target_dir = program.ancestors().nth(2).ok_or("cannot find Cargo's target folder")?;
    let folder = match arguments {
        [] => target_dir.join("playground"),
        [folder] if !folder.to_string_lossy().starts_with('-') => PathBuf::from(folder),
        _ => return Err("usage: cargo xtask playground [FOLDER]".into()),
    };
    check_target()?;
    check_folder(&folder)?;
    let module = compile(target_dir)?;
    // A browser that has kept an older module must not use it with this page.
    let mut version = DefaultHasher::new();
    version.write(&module);
    let page = nqueens_playground::page(&format!("{MODULE}?{:x}", version.finish()))?;

    let failure = |error| format!("cannot write into {}: {error}", folder.display());
    fs::create_dir_all(&folder).map_err(failure)?;
    fs::write(folder.join(MODULE), module).map_err(failure)?;
    fs::write(folder.join("index.html"), page).map_err(failure)?;
    eprintln!(
        "The playground is in {0}. Put that folder on any web host, or try it here:\n\n    \
         python3 -m http.server --bind 127.0.0.1 --directory {0}",
        folder.display()
    );
    Ok(ExitCode::SUCCESS)
}

fn check_target() -> Fallible<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let libraries = asked.map_err(|error| format!("cannot start rustc: {error}"))?.stdout;
    match Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        true => Ok(()),
        false => Err(NO_TARGET.into()),
    }
}

fn check_folder(folder: &Path) -> Fallible<()> {
    let page = folder.join("index.html");
    if page.exists() && !folder.join(MODULE).exists() {
        let page = page.display();
        return Err(format!(
            "{page} is not a playground's, and would be lost; name another folder"
        )
        .into());
    }
    Ok(())
}

fn compile(target_dir: &Path) -> Fallible<Vec<u8>> {
    let status = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["rustc", "--package", "nqueens-playground", "--crate-type", "cdylib"])
        .args(["--target", TARGET, "--profile", PROFILE])
        .arg("--config")
        .arg(format!("target.{TARGET}.rustflags = ['-Ctarget-feature=+simd128']"))
        .arg("--target-dir")
        .arg(target_dir)
        .args(["--", &format!("-Clink-arg=--max-memory={MOST_BYTES}")])
        .status()
        .map_err(|error| format!("cannot start cargo: {error}"))?;
    if !status.success() {
        return Err("the solvers did not compile to WebAssembly".into());
    }
    Ok(fs::read(target_dir.join(TARGET).join(PROFILE).join("nqueens_playground.wasm"))?)
}
