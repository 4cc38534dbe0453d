//! A zip is a stranger's file.

use std::io::{Cursor, Write};

use nqueens_core::{Cancel, Task};
use nqueens_programs::{Builder, HandIn, SourceError};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn opened(bytes: Vec<u8>) -> Result<HandIn, SourceError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    std::fs::write(&path, bytes).unwrap();
    HandIn::open(&path)
}

fn has_source(bytes: Vec<u8>) -> bool {
    let builder = Builder::new(opened(bytes).unwrap(), &[], None, &Cancel::default()).unwrap();
    let program = builder.program(Task::Count.into(), &Default::default());
    !matches!(program, Err(SourceError::NoSource(_)))
}

#[test]
fn litter_and_links_are_passed_over() {
    assert!(has_source(zip(&[(r"lab\é.py", b"1")])));
    assert!(!has_source(zip(&[("__MACOSX/._a.py", b"2"), ("venv/a.py", b"3"), ("a.pdf", b"")])));
    let mut with_link = ZipWriter::new(Cursor::new(Vec::new()));
    with_link.add_symlink("a.py", "../b.py", SimpleFileOptions::default()).unwrap();
    assert!(!has_source(with_link.finish().unwrap().into_inner()));
}

#[test]
fn no_entry_leads_outside() {
    for name in ["../a.py", "a/../../b.py", r"..\a.py"] {
        assert!(matches!(opened(zip(&[(name, b"")])), Err(SourceError::Escapes)), "{name}");
    }
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let half = vec![0; 33 << 20];
    assert!(matches!(opened(zip(&[("a", &half), ("b", &half)])), Err(SourceError::TooMuch)));
    assert!(matches!(opened(zip(&[(&"a/".repeat(40), b"")])), Err(SourceError::TooDeep)));
    assert!(matches!(opened(b"no zip".into()), Err(SourceError::Zip(..))));
    let twice = zip(&[("b.zip", &zip(&[("a.py", b"")]))]);
    assert!(opened(twice.clone()).is_ok());
    assert!(matches!(opened(zip(&[("c.zip", &twice)])), Err(SourceError::TooDeep)));
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_never_opened() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("a.py");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(matches!(HandIn::open(&pipe), Err(SourceError::Read(_))));
    assert!(HandIn::open(folder.path()).is_ok());
}
