//! Whose each entry of a class is, by the names that Canvas, Moodle and Gradescope give them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use nqueens_programs::Entry;
use regex::Regex;
use yaml_rust2::parser::{Event, Parser};

pub(crate) const GRADESCOPE_METADATA: &str = "submission_metadata.yml";

/// How a class is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Platform {
    /// Each file, folder or zip is named after its student
    Plain,
    /// Canvas's download
    Canvas,
    /// Moodle's download
    Moodle,
    /// Gradescope's export
    Gradescope,
}

/// Whose an entry is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Owner {
    pub(crate) name: String,
    /// The platform's number for the student.
    pub(crate) id: Option<String>,
    pub(crate) is_late: bool,
    /// What the student called the entry.
    pub(crate) original: String,
    /// Canvas's number for the file.
    file_id: Option<String>,
}

impl Owner {
    pub(crate) fn named(name: &str, original: &str) -> Self {
        Self { name: name.into(), original: original.into(), ..Self::default() }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub(crate) fn canvas_owner(entry: &str) -> Option<Owner> {
    const REST: &str = r"_(?:(?<file>[0-9]+)_(?<original>.+)|(?:text|link)\.html)$";
    static FORMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let starts = [
            r"^(?<late>LATE_)?(?<name>anon_(?<id>[^_]+))",
            r"^(?<name>.+?)(?<late>_LATE)?_(?<id>[0-9]+)",
        ];
        starts.map(|start| pattern(&format!("{start}{REST}")))
    });
    let found = FORMS.iter().find_map(|form| form.captures(entry))?;
    let text = |name| found.name(name).map(|part| part.as_str().to_owned());
    let original = text("original").unwrap_or_else(|| "text.html".into());
    Some(Owner {
        name: text("name")?,
        id: text("id"),
        is_late: text("late").is_some(),
        original,
        file_id: text("file"),
    })
}

pub(crate) fn moodle_owner(entry: &str) -> Option<Owner> {
    static FORM: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.+?)_([0-9]+)_assignsubmission_([a-z]+)_?(.*)$"));
    let (_, [name, id, kind, original]) = FORM.captures(entry)?.extract();
    Some(Owner {
        id: Some(id.into()),
        ..Owner::named(name, if original.is_empty() { kind } else { original })
    })
}

pub(crate) fn is_gradescope_folder(entry: &Entry) -> bool {
    entry.is_folder()
        && entry.name.strip_prefix("submission_").is_some_and(|id| id.parse::<u64>().is_ok())
}

/// The platform that has named these entries, or why that is in doubt.
pub(crate) fn detect(entries: &[Entry]) -> Result<Platform, String> {
    let is_most = |count: usize| 2 * count > entries.len();
    let canvas: Vec<_> = entries.iter().filter_map(|entry| canvas_owner(&entry.name)).collect();
    let is_one_odd_name = canvas.len() <= 1 && !is_most(canvas.len());
    if entries.iter().any(|entry| entry.name == GRADESCOPE_METADATA)
        || is_most(entries.iter().filter(|entry| is_gradescope_folder(entry)).count())
    {
        Ok(Platform::Gradescope)
    } else if entries.iter().any(|entry| moodle_owner(&entry.name).is_some()) {
        Ok(Platform::Moodle)
    } else if !could_be_canvas(&canvas) || is_one_odd_name {
        Ok(Platform::Plain)
    } else if !is_most(canvas.len()) {
        Err(format!(
            "only {} of its {} entries are named as in a Canvas download",
            canvas.len(),
            entries.len()
        ))
    } else if let Some(owner) = has_too_much(&canvas) {
        Err(format!(
            "its entries are named as in a Canvas download, but then several would belong to one student, {:?}",
            owner.name
        ))
    } else {
        Ok(Platform::Canvas)
    }
}

/// In a download, an id has one name, and a student has no two files of one number. The members of a
/// group do share a file's number.
fn could_be_canvas(owners: &[Owner]) -> bool {
    let mut names = HashMap::new();
    let mut files = HashSet::new();
    owners.iter().all(|owner| {
        *names.entry(&owner.id).or_insert(&owner.name) == &owner.name
            && (owner.file_id.is_none() || files.insert((&owner.id, &owner.file_id)))
    })
}

/// A "student" who has every file of the class, or one file name twice, is more likely a prefix such
/// as `lab_3`.
fn has_too_much(owners: &[Owner]) -> Option<&Owner> {
    let mut originals = HashSet::new();
    let has_all = owners.len() > 1 && owners.iter().all(|owner| owner.id == owners[0].id);
    owners.iter().find(|owner| has_all || !originals.insert((&owner.id, &owner.original)))
}

/// Canvas numbers a file whose name the student has used before, as in `queens-1.py`. Such a file
/// gets its first name back, unless another of the student's files has that.
pub(crate) fn restore_canvas_names(parts: &mut [Entry]) {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| pattern(r"-[0-9]+(\.\w+)$"));
    let mut taken: HashSet<_> = parts.iter().map(|part| part.name.clone()).collect();
    // The latest file has the highest number, and comes last.
    for part in parts.iter_mut().rev() {
        let first = NUMBERED.replace(&part.name, "$1").into_owned();
        if taken.insert(first.clone()) {
            part.name = first;
        }
    }
}

/// The students of each submission in Gradescope's file, by its folder. Aliases are not followed,
/// since a few of them can stand for gigabytes.
pub(crate) fn submitters(metadata: &str) -> Result<BTreeMap<String, Owner>, String> {
    /// A mapping or a sequence that is open.
    struct Open {
        is_mapping: bool,
        key: Option<String>,
    }
    let mut parser = Parser::new_from_str(metadata);
    let mut path: Vec<Open> = Vec::new();
    let mut submissions: BTreeMap<String, [Vec<String>; 2]> = BTreeMap::new();
    loop {
        let text = match parser.next_token().map_err(|error| error.to_string())?.0 {
            Event::StreamEnd => break,
            start @ (Event::MappingStart(..) | Event::SequenceStart(..)) => {
                path.push(Open { is_mapping: matches!(start, Event::MappingStart(..)), key: None });
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => {
                path.pop().map(|_| String::new()).unwrap_or_default()
            }
            Event::Scalar(text, ..) => text,
            Event::Alias(_) => String::new(),
            _ => continue,
        };
        let keys: Vec<_> = path.iter().take(5).map(|open| open.key.as_deref()).collect();
        if let [Some(folder), Some(":submitters"), None, Some(field @ (":name" | ":sid"))] =
            keys[..]
            && !text.is_empty()
        {
            submissions.entry(folder.into()).or_default()[usize::from(field == ":sid")]
                .push(text.clone());
        }
        if let Some(open) = path.last_mut().filter(|open| open.is_mapping) {
            open.key = if open.key.is_none() { Some(text) } else { None };
        }
    }
    let owner = |(folder, [names, ids]): (String, [Vec<String>; 2])| {
        let id = Some(if ids.is_empty() {
            folder.trim_start_matches("submission_").into()
        } else {
            ids.join(" and ")
        });
        let owner = Owner { id, ..Owner::named(&names.join(" and "), &folder) };
        (!names.is_empty()).then_some((folder, owner))
    };
    Ok(submissions.into_iter().filter_map(owner).collect())
}
