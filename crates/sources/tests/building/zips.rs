//! A zip is a stranger's file.

use std::io::{Cursor, Write};

use nqueens_sources::{ArchiveError, HandIn, SourceError, unzip};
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

fn unzipped(bytes: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>, ArchiveError> {
    unzip(Cursor::new(bytes), 1000)
}

#[test]
fn litter_is_passed_over() {
    let files = unzipped(zip(&[
        (r"lab\é.py", b"1"),
        ("__MACOSX/._a.py", b"2"),
        ("a/.DS_Store", b"3"),
        ("a.pdf", &[0; 5000]),
    ]));
    assert_eq!(files.unwrap(), [("a.pdf".into(), vec![]), ("lab/é.py".into(), b"1".into())]);
}

#[test]
fn no_entry_leads_outside() {
    for name in ["../a.py", "a/../../b.py", "/a.py", r"..\a.py", r"C:\a.py", "__MACOSX/../../a.py"]
    {
        assert!(matches!(unzipped(zip(&[(name, b"")])), Err(ArchiveError::Escapes(_))), "{name}");
    }
    let mut with_link = ZipWriter::new(Cursor::new(Vec::new()));
    with_link.add_symlink("a.py", "../b.py", SimpleFileOptions::default()).unwrap();
    assert!(matches!(
        unzipped(with_link.finish().unwrap().into_inner()),
        Err(ArchiveError::Escapes(_))
    ));
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    assert!(matches!(
        unzipped(zip(&[("a", &[0; 600]), ("b", &[0; 600])])),
        Err(ArchiveError::TooLarge(_))
    ));
    assert!(matches!(unzipped(zip(&[(&"a/".repeat(40), b"")])), Err(ArchiveError::TooDeep)));
    assert!(matches!(unzipped(b"no zip".into()), Err(ArchiveError::Unreadable(_))));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    let twice = zip(&[("b.zip", &zip(&[("a.py", b"")]))]);
    std::fs::write(&path, &twice).unwrap();
    assert!(HandIn::open(&path).is_ok());
    std::fs::write(&path, zip(&[("c.zip", &twice)])).unwrap();
    assert!(matches!(HandIn::open(&path), Err(SourceError::Archive(ArchiveError::TooDeep))));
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
