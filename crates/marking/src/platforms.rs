//! Whose each entry of a class is, by the names that Canvas, Moodle and Gradescope give them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use regex::Regex;
use yaml_rust2::YamlLoader;

pub(crate) const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// A file or a folder at the top of a class.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

/// Whose an entry is.
pub(crate) struct Owner {
    /// The same for all of one student's entries, and for nobody else's.
    pub(crate) id: String,
    pub(crate) student: String,
    /// What the student called it.
    pub(crate) original: String,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The owner of each entry. `submitters` has Gradescope's names, by their folders.
pub(crate) fn owners(entries: &[Entry], submitters: &HashMap<String, String>) -> Vec<Owner> {
    let moodle = moodle_pattern();
    let mut canvas = canvas(entries).into_iter();
    let owner = |entry: &Entry| {
        let original = entry.name.clone();
        if let Some(owner) = canvas.next().flatten() {
            owner
        } else if let Some(found) = moodle.captures(&entry.name) {
            let (_, [student, id, original]) = found.extract();
            Owner { id: id.into(), student: student.into(), original: original.into() }
        } else if let Some(student) = submitters.get(&entry.name) {
            Owner { id: entry.name.clone(), student: student.clone(), original }
        } else {
            let student = plain_name(entry, entries);
            Owner { id: student.clone(), student, original }
        }
    };
    entries.iter().map(owner).collect()
}

fn moodle_pattern() -> Regex {
    pattern(r"^(.+?)_([0-9]+)_assignsubmission_[a-z]+_?(.*)$")
}

/// Whether a platform has named this folder after one student.
pub(crate) fn is_students_folder(name: &str) -> bool {
    moodle_pattern().is_match(name) || pattern("^submission_[0-9]+$").is_match(name)
}

/// It is Canvas if most names have its form, and each file has a number of its own.
fn canvas(entries: &[Entry]) -> Vec<Option<Owner>> {
    let anonymous = pattern(
        r"^(?:LATE_)?(?<student>anon_(?<id>[^_]+))_(?:(?<file>[0-9]+)_(?<original>.+)|(?:text|link)\.html)$",
    );
    let named = pattern(
        r"^(?<student>.+?)(?:_LATE)?_(?<id>[0-9]+)_(?:(?<file>[0-9]+)_(?<original>.+)|(?:text|link)\.html)$",
    );
    // Canvas numbers a file whose name the student has used before.
    let again = pattern(r"-[0-9]+(\.\w+)$");
    let mut files = HashSet::new();
    let mut taken = HashSet::new();
    let mut are_distinct = true;
    let owner = |entry: &Entry| {
        let found = anonymous
            .captures(&entry.name)
            .or_else(|| named.captures(&entry.name))
            .filter(|_| !entry.path.is_dir())?;
        are_distinct &=
            found.name("file").is_none_or(|file| files.insert(file.as_str().to_owned()));
        let given = found.name("original").map_or("text.html", |original| original.as_str());
        let first = again.replace(given, "$1").into_owned();
        let original = if taken.insert((found["id"].to_owned(), first.clone())) {
            first
        } else {
            given.into()
        };
        Some(Owner { id: found["id"].into(), student: found["student"].into(), original })
    };
    let owners: Vec<_> = entries.iter().map(owner).collect();
    if are_distinct && 2 * owners.iter().flatten().count() > entries.len() {
        owners
    } else {
        Vec::new()
    }
}

/// `ada.py` and `ada.pdf` are Ada's. Of `bo.py` and `bo.c`, each keeps its whole name.
fn plain_name(entry: &Entry, entries: &[Entry]) -> String {
    let is_work =
        |entry: &Entry| entry.path.is_dir() || nqueens_sources::is_hand_in_file(&entry.path);
    let own = stem(entry);
    let mut namesakes =
        entries.iter().filter(|other| other.name != entry.name && stem(other) == own);
    if is_work(entry) && namesakes.any(is_work) { entry.name.clone() } else { own.into() }
}

pub(crate) fn stem(entry: &Entry) -> &str {
    let stem = Path::new(&entry.name).file_stem().and_then(|stem| stem.to_str());
    stem.filter(|stem| stem.len() < entry.name.len() && !entry.path.is_dir()).unwrap_or(&entry.name)
}

/// The names of each submission's students, from Gradescope's file.
pub(crate) fn submitters(metadata: &str) -> Result<HashMap<String, String>, String> {
    let documents = YamlLoader::load_from_str(metadata).map_err(|error| error.to_string())?;
    let submissions = documents
        .first()
        .and_then(|document| document.as_hash())
        .ok_or("it lists no submissions")?;
    let students = |(folder, submission): (&yaml_rust2::Yaml, &yaml_rust2::Yaml)| {
        let names: Vec<_> = submission[":submitters"]
            .as_vec()?
            .iter()
            .filter_map(|submitter| submitter[":name"].as_str())
            .collect();
        Some((folder.as_str()?.to_owned(), names.join(" and "))).filter(|_| !names.is_empty())
    };
    Ok(submissions.iter().filter_map(students).collect())
}
