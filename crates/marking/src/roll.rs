//! The roll: each student's name, id and files, and the entries that belong to nobody.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use nqueens_programs::{Entry, is_hand_in_file, is_litter};
use nqueens_render::counted;
use unicode_normalization::UnicodeNormalization;

use crate::platforms::{self, GRADESCOPE_METADATA, Owner, Platform};

const MOST_ENTRIES: usize = 10_000;
const LARGEST_METADATA: u64 = 64 << 20;
/// The folders of one project, which are no students.
const PROJECT_FOLDERS: [&str; 12] = [
    "src", "source", "test", "tests", "doc", "docs", "lib", "include", "bin", "build", "out",
    "code",
];
const CLASS_FOLDERS: [&str; 5] = ["submissions", "students", "class", "hand-ins", "handins"];

/// Why a class cannot be marked.
#[derive(Debug, thiserror::Error)]
pub enum RollError {
    /// It cannot be read.
    #[error(transparent)]
    Read(#[from] io::Error),
    /// It is a file, and no zip.
    #[error("a class is a folder or a zip; for one hand-in, give --single")]
    NoClass,
    /// There is nothing in it to mark.
    #[error("there is no hand-in in it")]
    Empty,
    /// It has too many entries.
    #[error("it has more than {MOST_ENTRIES} entries")]
    TooMany,
    /// Its layout is in doubt, for this reason.
    #[error(
        "{0}; say how the class is laid out, with --platform plain, canvas, moodle or gradescope"
    )]
    InDoubt(String),
    /// None of its entries is named as the platform that the user gave names them.
    #[error("none of its entries is named as in {}; give another --platform", .0.description())]
    NotFrom(Platform),
    /// Gradescope's list of students cannot be read, for this reason.
    #[error("{GRADESCOPE_METADATA}: {0}")]
    Metadata(String),
}

/// One student, or one group that handed in together.
pub(crate) struct Student {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) is_late: bool,
    /// Their files and folders, each with the name that they gave it.
    pub(crate) parts: Vec<Entry>,
}

/// The students of a class, in the order of their names. As text it says how the class was read.
pub struct Roll {
    platform: Platform,
    pub(crate) students: Vec<Student>,
    passed_over: Vec<String>,
}

impl Platform {
    fn description(self) -> &'static str {
        match self {
            Self::Plain => "a plain class (entries named after students)",
            Self::Canvas => "a Canvas download",
            Self::Moodle => "a Moodle download",
            Self::Gradescope => "a Gradescope export",
        }
    }
}

/// A name as the gradebook has it. A Mac writes `é` as two characters, and most editors as one.
pub(crate) fn normal_name(name: &str) -> String {
    name.nfc().collect()
}

impl Roll {
    /// From a folder or a zip. The layout is worked out unless `platform` gives it. The paths in
    /// `teachers` are no hand-ins.
    pub fn read(
        path: &Path,
        platform: Option<Platform>,
        teachers: &[PathBuf],
    ) -> Result<Self, RollError> {
        path.metadata()?;
        let given = Entry::at(path);
        let is_zip = given.has_ending("zip");
        let root = if is_zip {
            given.unzipped(0)?
        } else {
            Some(given).filter(Entry::is_folder).ok_or(RollError::NoClass)?
        };
        let teachers: Vec<_> = teachers.iter().flat_map(fs::canonicalize).collect();
        let mut passed_over = Vec::new();
        let mut entries_of = |folder: &Entry| {
            let mut entries = folder.children()?;
            let is_teachers = |entry: &Entry| {
                entry.path().is_some_and(|path| {
                    path.canonicalize().is_ok_and(|path| teachers.contains(&path))
                })
            };
            passed_over.extend(
                entries
                    .extract_if(.., |entry| is_nobodys(entry) || is_teachers(entry))
                    .map(|entry| entry.name),
            );
            if entries.len() > MOST_ENTRIES { Err(RollError::TooMany) } else { Ok(entries) }
        };
        let mut entries = entries_of(&root)?;
        let mut is_top_of_zip = is_zip;
        while let [only] = &entries[..]
            && is_wrapper(only, platform, is_top_of_zip)?
        {
            entries = entries_of(&only.clone())?;
            is_top_of_zip = false;
        }
        let named = platform;
        let platform =
            named.map_or_else(|| platforms::detect(&entries), Ok).map_err(RollError::InDoubt)?;
        if named.is_none() && platform == Platform::Plain {
            refuse_classes_within(&entries)?;
        }
        let students = students(platform, entries)?;
        if students.is_empty() {
            Err(RollError::Empty)
        } else {
            Ok(Self { platform, students, passed_over })
        }
    }

    /// A class of the one hand-in at this path. If a platform has named it, it keeps its student's id.
    pub fn single(path: &Path, platform: Option<Platform>) -> Result<Self, RollError> {
        path.metadata()?;
        let entries = vec![Entry::at(path)];
        let platform = platform.or(platforms::detect(&entries).ok()).unwrap_or(Platform::Plain);
        Ok(Self { platform, students: students(platform, entries)?, passed_over: Vec::new() })
    }

    /// The name of each student.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.students.iter().map(|student| student.name.as_str())
    }

    /// The names of the entries that belong to nobody.
    pub fn passed_over(&self) -> &[String] {
        &self.passed_over
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let students = counted(self.students.len() as u64, "student");
        write!(f, "{}, {students}", self.platform.description())
    }
}

/// `bo.class` is litter inside a hand-in, but in a class it may be all that Bo has handed in.
fn is_nobodys(entry: &Entry) -> bool {
    let is_about_the_class =
        ["readme", "license", "licence"].contains(&&*stem(entry).to_lowercase()) && !is_work(entry);
    let has_owner =
        platforms::canvas_owner(&entry.name).or(platforms::moodle_owner(&entry.name)).is_some();
    let is_stray = is_litter(entry) && !entry.is_build_product() && !has_owner;
    is_about_the_class || is_stray || entry.name.starts_with('.')
}

fn is_work(entry: &Entry) -> bool {
    entry.is_folder() || is_hand_in_file(entry.name.as_ref())
}

fn stem(entry: &Entry) -> &str {
    let stem = entry.name.rsplit_once('.').map(|(stem, _)| stem);
    stem.filter(|stem| !stem.is_empty() && !entry.is_folder()).unwrap_or(&entry.name)
}

/// The entries of a folder that could be students' work.
fn work_in(folder: &Entry) -> Vec<Entry> {
    let mut entries = folder.children().unwrap_or_default();
    entries.retain(|entry| !is_litter(entry) && is_work(entry));
    entries
}

/// Whether a folder holds only folders, and none that a project would have.
fn holds_students(folder: &Entry) -> bool {
    let is_student = |entry: &Entry| {
        entry.is_folder() && !PROJECT_FOLDERS.contains(&&*entry.name.to_lowercase())
    };
    let work = work_in(folder);
    work.len() > 1 && work.iter().all(is_student)
}

/// Whether the only entry of a class is a folder around the class, and not one student's.
fn is_wrapper(
    only: &Entry,
    platform: Option<Platform>,
    is_top_of_zip: bool,
) -> Result<bool, RollError> {
    if !only.is_folder() || platforms::detect(std::slice::from_ref(only)) != Ok(Platform::Plain) {
        return Ok(false);
    }
    let work = work_in(only);
    let has_class_name = CLASS_FOLDERS.contains(&&*only.name.to_lowercase());
    let holds_download = platforms::detect(&only.children()?) != Ok(Platform::Plain);
    match (platform, &work[..]) {
        // A zip is often made of the class's folder.
        _ if is_top_of_zip => Ok(true),
        (Some(named), _) => Ok(named != Platform::Plain),
        _ if holds_download || has_class_name => Ok(true),
        (None, []) => Ok(false),
        (None, [one]) if !one.is_folder() || PROJECT_FOLDERS.contains(&&*one.name) => Ok(false),
        _ => Err(RollError::InDoubt(format!(
            "it holds only the folder {:?}, which may be one hand-in or the whole class. If it is the class, give that folder as the path",
            only.name
        ))),
    }
}

/// A folder of students must not be marked as one student.
fn refuse_classes_within(entries: &[Entry]) -> Result<(), RollError> {
    let work: Vec<_> = entries.iter().filter(|entry| is_work(entry)).collect();
    let named = work
        .iter()
        .find(|entry| entry.is_folder() && CLASS_FOLDERS.contains(&&*entry.name.to_lowercase()));
    match named.or(work.first().filter(|_| work.iter().all(|entry| holds_students(entry)))) {
        Some(folder) => Err(RollError::InDoubt(format!(
            "its folder {:?} seems to hold several students. If it does, give that folder as the path",
            folder.name
        ))),
        None => Ok(()),
    }
}

fn students(platform: Platform, mut entries: Vec<Entry>) -> Result<Vec<Student>, RollError> {
    let mut submitters = BTreeMap::new();
    for metadata in entries.extract_if(.., |entry| {
        platform == Platform::Gradescope && entry.name == GRADESCOPE_METADATA
    }) {
        let bytes = metadata
            .read(LARGEST_METADATA)?
            .ok_or(RollError::Metadata("it is too large".into()))?;
        submitters = platforms::submitters(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(RollError::Metadata)?;
    }
    let mut works_by_stem: HashMap<String, usize> = HashMap::new();
    entries
        .iter()
        .filter(|entry| is_work(entry))
        .for_each(|entry| *works_by_stem.entry(normal_name(stem(entry))).or_default() += 1);
    let mut owned = Vec::new();
    let mut is_from_platform = platform == Platform::Plain || !submitters.is_empty();
    for entry in entries {
        let owner = match platform {
            Platform::Plain => None,
            Platform::Canvas => platforms::canvas_owner(&entry.name),
            Platform::Moodle => platforms::moodle_owner(&entry.name),
            Platform::Gradescope => {
                submitters.remove(&entry.name).or(platforms::is_gradescope_folder(&entry)
                    .then(|| Owner::named(&entry.name, &entry.name)))
            }
        };
        is_from_platform |= owner.is_some();
        // `ada.py` and `ada.pdf` are Ada's. Of `bo.py` and `bo.c`, each keeps its whole name.
        let has_namesake = is_work(&entry) && works_by_stem[&normal_name(stem(&entry))] > 1;
        let plain =
            || Owner::named(if has_namesake { &entry.name } else { stem(&entry) }, &entry.name);
        owned.push((owner.unwrap_or_else(plain), Some(entry)));
    }
    // These are in Gradescope's list, and have no folder.
    owned.extend(submitters.into_values().map(|owner| (owner, None)));
    if is_from_platform { Ok(grouped(platform, owned)) } else { Err(RollError::NotFrom(platform)) }
}

/// Two students of one name are told apart by their ids.
fn grouped(platform: Platform, owned: Vec<(Owner, Option<Entry>)>) -> Vec<Student> {
    let mut by_name: BTreeMap<String, BTreeMap<Option<String>, Student>> = BTreeMap::new();
    for (owner, entry) in owned {
        let name = normal_name(&owner.name);
        let new =
            Student { name: name.clone(), id: owner.id.clone(), is_late: false, parts: Vec::new() };
        let student = by_name.entry(name).or_default().entry(owner.id).or_insert(new);
        student.is_late |= owner.is_late;
        student.parts.extend(entry.map(|entry| entry.renamed(owner.original)));
    }
    let mut students = Vec::new();
    for by_id in by_name.into_values() {
        let is_shared = by_id.len() > 1;
        for mut student in by_id.into_values() {
            if let Some(id) = student.id.as_ref().filter(|_| is_shared) {
                student.name += &format!(" ({id})");
            }
            if platform == Platform::Canvas && student.id.is_some() {
                platforms::restore_canvas_names(&mut student.parts);
            }
            students.push(student);
        }
    }
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    students
}
