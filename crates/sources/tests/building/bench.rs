//! A folder of files, checked at a few sizes.

use std::fs;
use std::sync::Arc;

use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Cancel, Progress};
use nqueens_external::{Convention, Duty, Examination, examine};
use nqueens_sources::{HandIn, Kit};

pub type Files<'a> = &'a [(&'a str, &'a str)];

pub fn examined(task: &str, options: Files<'_>, files: Files<'_>) -> Examination {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut convention = Convention::default();
    for (key, value) in options {
        convention.set(key, value).unwrap();
    }
    let kit = Kit::new(HandIn::open(folder.path()).unwrap(), &Cancel::default()).unwrap();
    let program = kit.program(Duty::named(task).unwrap(), &convention).unwrap();
    let boards = [1, 3, 5, 6].map(|size| Board::new(size).unwrap());
    examine(&[Arc::new(program)], &boards, &Trial::default(), &Progress::default()).remove(0)
}

#[track_caller]
pub fn passes(task: &str, options: Files<'_>, files: Files<'_>) {
    let examination = examined(task, options, files);
    assert!(
        examination.marks.iter().all(|mark| mark.verdict == Verdict::Agreed),
        "{files:?}\n{examination:#?}"
    );
}

/// It is not accused, and the reason has these words. Gives the advised options.
#[track_caller]
pub fn is_not_tried(words: &str, options: Files<'_>, files: Files<'_>) -> String {
    let examination = examined("count", options, files);
    let verdicts = || examination.marks.iter().map(|mark| &mark.verdict);
    assert!(
        verdicts()
            .any(|verdict| matches!(verdict, Verdict::NotTried(reason) if reason.contains(words))),
        "{examination:#?}"
    );
    assert!(
        !verdicts().any(|verdict| matches!(verdict, Verdict::Disagreed(_))),
        "{examination:#?}"
    );
    examination.changes.iter().map(|(key, value)| format!("{key}={value}")).collect()
}
