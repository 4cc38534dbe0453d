//! An assignment file: how the programs are called, and tests with points.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use nqueens_compare::{Check, Sizes, spans};
use nqueens_conformance::{Key as AnswerKey, LARGEST_SET};
use nqueens_core::{Board, Task};
use nqueens_judge::ProgramTask;
use nqueens_programs::{Language, ProgramOptions};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeString, DeTable, DeValue, ValueDeserializer};

use crate::records::{Records, TestOutline};
use crate::roll::normal_name;

/// A commented assignment, to start from.
pub const EXAMPLE: &str = include_str!("example.toml");

const VERSION: u64 = 1;
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
const USUAL_MEGABYTES: &str = "1024";
const MOST_POINTS: f64 = 1e6;
const LARGEST_FILE: u64 = 16 << 20;
/// Those that hold at every level, beside the options of a program.
const CHECK_KEYS: [&str; 7] =
    ["task", "sizes", "timeout", "seed", "files", "languages", "readable"];

/// Why an assignment is refused.
#[derive(Debug, thiserror::Error)]
pub enum AssignmentError {
    /// The file cannot be read.
    #[error(transparent)]
    Read(#[from] io::Error),
    /// Something is wrong on this line, from 1.
    #[error("line {0}: {1}")]
    Line(usize, String),
}

/// How one hand-in is checked in one test.
#[derive(Clone, Debug)]
pub(crate) struct TestSettings {
    pub(crate) options: ProgramOptions,
    task: Option<ProgramTask>,
    pub(crate) sizes: Sizes,
    pub(crate) timeout: Duration,
    pub(crate) seed: u64,
    /// The teacher's, by the paths that they get in a hand-in.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) languages: Vec<Language>,
    pub(crate) readable: Vec<PathBuf>,
    award: Option<f64>,
    comment: Option<String>,
}

impl TestSettings {
    /// A test with no task is refused when it is read.
    pub(crate) fn task(&self) -> ProgramTask {
        self.task.unwrap_or(Task::All.into())
    }

    /// Whether one build of a hand-in serves both.
    pub(crate) fn builds_like(&self, other: &Self) -> bool {
        self.files == other.files
            && self.languages == other.languages
            && self.readable == other.readable
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) points: f64,
    pub(crate) is_hidden: bool,
    usual: TestSettings,
    /// For the hand-ins that have keys of their own.
    special: BTreeMap<String, TestSettings>,
}

impl Test {
    pub(crate) fn settings_for(&self, student: &str) -> &TestSettings {
        self.special.get(student).unwrap_or(&self.usual)
    }

    pub(crate) fn all_settings(&self) -> impl Iterator<Item = &TestSettings> {
        [&self.usual].into_iter().chain(self.special.values())
    }
}

/// What a class is asked for.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub(crate) tests: Vec<Test>,
    own_files: Vec<PathBuf>,
    /// The teacher's comments on whole hand-ins.
    comments: BTreeMap<String, String>,
}

type TomlKey<'a> = Spanned<DeString<'a>>;
type TomlValue<'a> = Spanned<DeValue<'a>>;
type Result<T = ()> = std::result::Result<T, AssignmentError>;

impl Assignment {
    /// Reads the file, and the teacher's files that it names.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_small(path)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let mut parser = Parser {
            text: &text,
            folder: path.parent().unwrap_or(path),
            own_files: vec![path.into()],
            comments: BTreeMap::new(),
        };
        let mut tests = parser.tests()?;
        let functions =
            tests.iter().filter_map(|test| test.usual.options.function.as_deref().cloned());
        let functions: Vec<_> = functions.collect();
        for test in &mut tests {
            let others: Vec<_> = functions
                .iter()
                .filter(|&name| Some(name) != test.usual.options.function.as_deref())
                .cloned()
                .collect();
            for settings in [&mut test.usual].into_iter().chain(test.special.values_mut()) {
                settings.options.other_functions.clone_from(&others);
            }
        }
        Ok(Self { tests, own_files: parser.own_files, comments: parser.comments })
    }

    /// The assignment's file, and the others that it names. None of them is a hand-in.
    pub fn own_files(&self) -> &[PathBuf] {
        &self.own_files
    }

    /// The names of the hand-ins that it has keys for.
    pub fn special_names(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().take(1).flat_map(|test| test.special.keys()).map(String::as_str)
    }

    /// A sentence for each test that has a size which we cannot mark.
    pub fn unmarkable_sizes(&self) -> Vec<String> {
        let sentence = |test: &Test| {
            let is_markable = |&size: &usize| match test.usual.task().task() {
                Some(task) => {
                    Board::new(size).is_ok_and(|board| AnswerKey::new(task, &board).is_ok())
                }
                None => size <= LARGEST_SET,
            };
            let sizes: Vec<_> =
                test.usual.sizes.every().filter(|size| !is_markable(size)).collect();
            let (name, task) = (&test.name, test.usual.task());
            (!sizes.is_empty()).then(|| format!("the task {task} cannot be marked at n = {}, so nobody can pass {name:?}, and it is flagged", spans(&sizes)))
        };
        self.tests.iter().filter_map(sentence).collect()
    }

    pub(crate) fn outlines(&self) -> Vec<TestOutline> {
        let outline = |test: &Test| TestOutline {
            name: test.name.clone(),
            points: test.points,
            hidden: test.is_hidden,
            task: test.usual.task().name().into(),
            sizes: spans(&Vec::from_iter(test.usual.sizes.every())),
        };
        self.tests.iter().map(outline).collect()
    }

    /// Gives the records the awards and comments that the assignment has now.
    pub(crate) fn add_remarks(&self, records: &mut Records) {
        for student in &mut records.students {
            student.comment = self.comments.get(&student.name).cloned();
            for (test, result) in self.tests.iter().zip(&mut student.results) {
                let settings = test.settings_for(&student.name);
                (result.award, result.comment) = (settings.award, settings.comment.clone());
            }
        }
    }
}

fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    match path.metadata()? {
        file if !file.is_file() => Err(io::Error::other("it is no ordinary file")),
        file if file.len() > LARGEST_FILE => {
            Err(io::Error::other(format!("it has more than {} MB", LARGEST_FILE >> 20)))
        }
        _ => fs::read(path),
    }
}

struct Parser<'a> {
    text: &'a str,
    folder: &'a Path,
    own_files: Vec<PathBuf>,
    comments: BTreeMap<String, String>,
}

impl Parser<'_> {
    fn error(&self, at: Range<usize>, message: impl Display) -> AssignmentError {
        let before = &self.text[..self.text.floor_char_boundary(at.start)];
        AssignmentError::Line(before.matches('\n').count() + 1, message.to_string())
    }

    fn bad(&self, key: &TomlKey<'_>, cause: impl Display) -> AssignmentError {
        self.error(key.span(), format!("{}: {cause}", key.get_ref()))
    }

    fn tests(&mut self) -> Result<Vec<Test>> {
        let top = DeTable::parse(self.text)
            .map_err(|error| self.error(error.span().unwrap_or(0..0), error.message()))?;
        let top = top.get_ref();
        let (key, version) = top
            .get_key_value("version")
            .ok_or_else(|| self.error(0..0, format!("it needs `version = {VERSION}`")))?;
        if self.number(key, version)? != VERSION as f64 {
            return Err(self.bad(key, format!("this nqueens reads version {VERSION}")));
        }
        let mut usual = TestSettings {
            options: ProgramOptions {
                memory: USUAL_MEGABYTES.parse().ok(),
                ..ProgramOptions::default()
            },
            task: None,
            sizes: Check::program_sizes(),
            timeout: USUAL_TIMEOUT,
            seed: 0,
            files: Vec::new(),
            languages: Vec::new(),
            readable: Vec::new(),
            award: None,
            comment: None,
        };
        self.apply(top, &["version", "test", "hand-in"], &mut usual)?;

        let tables = top
            .get("test")
            .and_then(|tests| tests.get_ref().as_array())
            .filter(|tests| !tests.is_empty());
        let no_tests = || {
            self.error(
                top.get("test").map_or(0..0, Spanned::span),
                "it needs at least one [[test]]",
            )
        };
        let mut tests: Vec<Test> = Vec::new();
        for table in tables.ok_or_else(no_tests)?.iter() {
            let test = self.test(table, &usual, tests.len() + 1)?;
            if tests.iter().any(|earlier| earlier.name == test.name) {
                return Err(
                    self.error(table.span(), format!("two tests are named {:?}", test.name))
                );
            }
            tests.push(test);
        }
        if let Some(hand_ins) = top.get("hand-in") {
            for (name, keys) in self.table(hand_ins, r#"[hand-in."NAME"]"#)? {
                self.add_special(name, self.table(keys, r#"[hand-in."NAME"]"#)?, &mut tests)?;
            }
        }
        Ok(tests)
    }

    fn test(&mut self, value: &TomlValue<'_>, usual: &TestSettings, number: usize) -> Result<Test> {
        let table = self.table(value, "[[test]]")?;
        let mut test = Test {
            name: format!("test {number}"),
            points: 1.0,
            is_hidden: false,
            usual: usual.clone(),
            special: BTreeMap::new(),
        };
        self.apply(table, &["name", "points", "hidden"], &mut test.usual)?;
        if let Some((key, name)) = table.get_key_value("name") {
            test.name = self.string(key, name)?.into();
        }
        test.points = self.points(table, "points", MOST_POINTS)?.unwrap_or(test.points);
        if let Some((key, hidden)) = table.get_key_value("hidden") {
            test.is_hidden = self.typed(key, hidden.clone())?;
        }
        self.check_whole(&test.usual, value.span())?;
        Ok(test)
    }

    /// A hand-in's keys hold in every test, and those in a table with a test's name in that one.
    fn add_special(
        &mut self,
        name: &TomlKey<'_>,
        keys: &DeTable<'_>,
        tests: &mut [Test],
    ) -> Result {
        let names: Vec<_> = tests.iter().map(|test| test.name.clone()).collect();
        let mut others = vec!["comment"];
        for (key, _) in keys.iter().filter(|(_, value)| value.get_ref().is_table()) {
            let test = key.get_ref();
            if !names.iter().any(|name| name == test) {
                let cause = format!("there is no test {test:?}; the tests are {names:?}");
                return Err(self.error(key.span(), cause));
            }
            others.push(test);
        }
        let student = normal_name(name.get_ref());
        if let Some((key, comment)) = keys.get_key_value("comment") {
            self.comments.insert(student.clone(), self.string(key, comment)?.into());
        }
        if let Some((key, _)) = keys.get_key_value("award") {
            return Err(self.bad(
                key,
                format!("it is for one test; put it under [hand-in.{student:?}.{:?}]", names[0]),
            ));
        }
        for test in tests {
            let mut settings = test.usual.clone();
            self.apply(keys, &others, &mut settings)?;
            if let Some(own) = keys.get(test.name.as_str()).and_then(|own| own.get_ref().as_table())
            {
                self.apply(own, &["award", "comment"], &mut settings)?;
                settings.award = self.points(own, "award", test.points)?;
                let comment =
                    own.get_key_value("comment").map(|(key, comment)| self.string(key, comment));
                settings.comment = comment.transpose()?.map(String::from);
            }
            self.check_whole(&settings, name.span())?;
            test.special.insert(student.clone(), settings);
        }
        Ok(())
    }

    fn points(&self, table: &DeTable<'_>, key: &str, most: f64) -> Result<Option<f64>> {
        let Some((key, points)) = table.get_key_value(key) else { return Ok(None) };
        let points = Some(self.number(key, points)?).filter(|points| (0.0..=most).contains(points));
        points.map(Some).ok_or_else(|| self.bad(key, format!("it must be from 0 to {most}")))
    }

    fn check_whole(&self, settings: &TestSettings, at: Range<usize>) -> Result {
        let task = settings.task.ok_or_else(|| {
            self.error(at.clone(), "this test has no task; give `task` here or at the top")
        })?;
        settings.options.objection(task).map_or(Ok(()), |objection| Err(self.error(at, objection)))
    }

    /// Sets the keys of one table, but for `others`, which are its caller's.
    fn apply(
        &mut self,
        table: &DeTable<'_>,
        others: &[&str],
        settings: &mut TestSettings,
    ) -> Result {
        if let Some((command, _)) =
            table.get_key_value("command").filter(|_| table.contains_key("function"))
        {
            return Err(self.bad(command, "give a function or a command, and not both"));
        }
        for (key, value) in
            table.iter().filter(|(key, _)| !others.contains(&key.get_ref().as_ref()))
        {
            match key.get_ref().as_ref() {
                "task" => {
                    let task = ProgramTask::named(self.string(key, value)?);
                    settings.task = Some(
                        task.ok_or_else(|| self.bad(key, "it must be count, all, one or valid"))?,
                    );
                }
                "sizes" => {
                    let text = value
                        .get_ref()
                        .as_integer()
                        .map_or_else(|| self.string(key, value), |size| Ok(size.as_str()))?;
                    settings.sizes = Sizes::to_check(text).map_err(|error| self.bad(key, error))?;
                }
                "timeout" => {
                    let seconds = Duration::try_from_secs_f64(self.number(key, value)?)
                        .ok()
                        .filter(|limit| !limit.is_zero());
                    settings.timeout = seconds
                        .ok_or_else(|| self.bad(key, "it must be a number of seconds above 0"))?;
                }
                "seed" => {
                    settings.seed = self
                        .typed(key, value.clone())
                        .map_err(|_| self.bad(key, "it must be a whole number, 0 or more"))?
                }
                "languages" => settings.languages = self.typed(key, as_list(value))?,
                "files" => {
                    for file in self.typed::<Vec<String>>(key, as_list(value))? {
                        settings.files.push(self.teachers_file(key, &file)?);
                    }
                }
                "readable" => {
                    for given in self.typed::<Vec<String>>(key, as_list(value))? {
                        let path = self.folder.join(&given).canonicalize();
                        settings.readable.push(
                            path.map_err(|error| self.bad(key, format!("{given}: {error}")))?,
                        );
                    }
                }
                name if ProgramOptions::keys().iter().any(|known| known == name) => {
                    // One key at a time, so that an error has the key's line.
                    let value = if name == "ignore" { as_list(value) } else { value.clone() };
                    let table = Spanned::new(
                        key.span(),
                        DeValue::Table(DeTable::from_iter([(key.clone(), value)])),
                    );
                    settings.options =
                        std::mem::take(&mut settings.options).overlaid(self.typed(key, table)?);
                }
                name => {
                    let known = [others, &CHECK_KEYS].concat().join(", ")
                        + ", "
                        + &ProgramOptions::keys().join(", ");
                    return Err(self.error(
                        key.span(),
                        format!("there is no key {name:?} here; there are {known}"),
                    ));
                }
            }
        }
        Ok(())
    }

    fn typed<T: DeserializeOwned>(&self, key: &TomlKey<'_>, value: TomlValue<'_>) -> Result<T> {
        T::deserialize(ValueDeserializer::from(value))
            .map_err(|error| self.bad(key, error.message()))
    }

    /// It goes beside the hand-in, under its own name.
    fn teachers_file(&mut self, key: &TomlKey<'_>, given: &str) -> Result<(String, Vec<u8>)> {
        let path = self.folder.join(given);
        let bytes =
            read_small(&path).map_err(|error| self.bad(key, format!("{given}: {error}")))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.own_files.push(path);
        Ok((name, bytes))
    }

    fn table<'v, 'i>(&self, value: &'v TomlValue<'i>, form: &str) -> Result<&'v DeTable<'i>> {
        value.get_ref().as_table().ok_or_else(|| {
            self.error(value.span(), format!("write this as {form}, with its keys below"))
        })
    }

    fn string<'v>(&self, key: &TomlKey<'_>, value: &'v TomlValue<'_>) -> Result<&'v str> {
        value.get_ref().as_str().ok_or_else(|| self.bad(key, "it must be text in quotes"))
    }

    fn number(&self, key: &TomlKey<'_>, value: &TomlValue<'_>) -> Result<f64> {
        self.typed(key, value.clone())
            .map_err(|_| self.bad(key, "it must be a number, without quotes"))
    }
}

/// One value stands for a list of one.
fn as_list<'i>(value: &TomlValue<'i>) -> TomlValue<'i> {
    match value.get_ref() {
        DeValue::Array(_) => value.clone(),
        _ => Spanned::new(value.span(), DeValue::Array(DeArray::from_iter([value.clone()]))),
    }
}
