//! Records the compiler and the commit, for the header of a benchmark.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn commit() -> Option<String> {
    if let Ok(packaged) = fs::read_to_string(".cargo_vcs_info.json") {
        return Some(packaged.split_once("\"sha1\": \"")?.1.get(..7)?.into());
    }
    // Without this, a copy inside another repository would report that one's commit.
    Path::new("../../.git").exists().then_some(())?;
    let history = output("git", &["rev-parse", "--git-path", "logs/HEAD"])?;
    for watched in ["..", &history].into_iter().filter(|path| Path::new(path).exists()) {
        println!("cargo::rerun-if-changed={watched}");
    }
    let changes = output("git", &["--no-optional-locks", "status", "--porcelain", "--", ".."])?;
    let commit = output("git", &["rev-parse", "--short", "HEAD"])?;
    Some(if changes.is_empty() { commit } else { commit + " with changes" })
}

fn main() {
    let compiler = env::var("RUSTC").ok().and_then(|rustc| output(&rustc, &["--version"]));
    let compiler = compiler.as_deref().and_then(|version| version.split(" (").next());
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=NQUEENS_COMPILER={}", compiler.unwrap_or("unknown"));
    println!("cargo::rustc-env=NQUEENS_COMMIT={}", commit().as_deref().unwrap_or("unknown"));
}
