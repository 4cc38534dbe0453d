//! A folder of files, checked at a few sizes. Where the system can confine it, it is confined.

use std::fs;
use std::sync::Arc;

use nqueens_compare::{Examination, UserCode};
use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Cancel};
use nqueens_judge::ProgramTask;
use nqueens_programs::{Builder, HandIn, ProgramOptions, Sandbox};
use serde_json::{Map, Value};
use tempfile::TempDir;

/// Names with their texts: files, or options.
pub type Pairs<'a> = &'a [(&'a str, &'a str)];

pub fn try_options(options: Pairs<'_>) -> serde_json::Result<ProgramOptions> {
    let value = |text: &str| serde_json::from_str(text).unwrap_or(Value::from(text));
    let entries = options.iter().map(|&(key, text)| (key.to_owned(), value(text)));
    serde_json::from_value(Map::from_iter(entries).into())
}

pub fn folder(files: Pairs<'_>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn examined(task: &str, options: Pairs<'_>, files: Pairs<'_>) -> Examination {
    let folder = folder(files);
    let sandbox = Sandbox::new(&[], &[]).ok().map(Arc::new);
    let builder =
        Builder::new(HandIn::open(folder.path()).unwrap(), &[], sandbox, &Cancel::default());
    let task = ProgramTask::named(task).unwrap();
    let program = builder.unwrap().program(task, &try_options(options).unwrap()).unwrap();
    let boards = [1, 3, 5, 6].map(|size| Board::new(size).unwrap());
    program.examine(&boards, &Trial::default(), &|| {})
}

/// A letter for each result: agreed, disagreed, not tried, unreadable, or other.
pub fn letters(examination: &Examination) -> String {
    let letter = |verdict: &Verdict| match verdict {
        Verdict::Agreed => 'a',
        Verdict::Disagreed(_) => 'd',
        Verdict::NotTried(_) => 'n',
        Verdict::Unreadable(_) => 'u',
        _ => '?',
    };
    examination.results.iter().map(|result| letter(&result.verdict)).collect()
}

#[track_caller]
pub fn passes(task: &str, options: Pairs<'_>, files: Pairs<'_>) {
    let examination = examined(task, options, files);
    assert_eq!(letters(&examination), "aaaa", "{files:?}\n{examination:#?}");
}

/// It is not accused, and the reason has these words. Gives the advised options.
#[track_caller]
pub fn is_not_tried(words: &str, options: Pairs<'_>, files: Pairs<'_>) -> String {
    let examination = examined("count", options, files);
    let has_reason =
        |verdict: &Verdict| matches!(verdict, Verdict::NotTried(reason) if reason.contains(words));
    assert!(
        examination.results.iter().any(|result| has_reason(&result.verdict)),
        "{examination:#?}"
    );
    assert!(!letters(&examination).contains('d'), "{examination:#?}");
    examination.remarks.keys.concat().replace([' ', '"'], "")
}
