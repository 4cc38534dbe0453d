//! `cargo xtask playground` refuses in plain words, before it builds anything.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

#[test]
fn it_says_what_is_missing_and_destroys_no_page() {
    let folder = tempfile::tempdir().unwrap();
    let libraries = folder.path().join("libraries");
    let rustc = folder.path().join("rustc");
    fs::write(&rustc, format!("#!/bin/sh\necho '{}'\n", libraries.display())).unwrap();
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let refusal = || {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        let output =
            xtask.arg("playground").arg(folder.path()).env("RUSTC", &rustc).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal().contains("rustup target add wasm32-unknown-unknown"));

    fs::create_dir(libraries).unwrap();
    fs::write(folder.path().join("index.html"), "mine").unwrap();
    assert!(refusal().contains("would be lost"));
}
