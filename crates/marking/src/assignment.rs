//! An assignment file: a calling convention, and tests with points.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use nqueens_compare::{Check, Sizes};
use nqueens_external::{Convention, Duty};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

/// A commented assignment, to start from.
pub const EXAMPLE: &str = include_str!("example.toml");

const VERSION: u64 = 1;
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
const USUAL_MEGABYTES: &str = "1024";
const MOST_POINTS: f64 = 1e6;
const LARGEST_FILE: u64 = 16 << 20;
/// Those that hold at every level, beside the keys of a convention.
const CHECK_KEYS: [&str; 4] = ["task", "sizes", "timeout", "seed"];

/// Why an assignment is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
pub(crate) struct Settings {
    pub(crate) convention: Convention,
    pub(crate) duty: Option<Duty>,
    pub(crate) sizes: Sizes,
    pub(crate) timeout: Duration,
    pub(crate) seed: u64,
    /// The teacher's, by the paths that they get in a hand-in.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) points: f64,
    pub(crate) is_hidden: bool,
    pub(crate) usual: Settings,
    /// For the hand-ins that have keys of their own.
    pub(crate) special: BTreeMap<String, Settings>,
}

/// What a class is asked for.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub(crate) tests: Vec<Test>,
    own_files: Vec<PathBuf>,
}

type Key<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;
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
        };
        let tests = parser.tests()?;
        Ok(Self { tests, own_files: parser.own_files })
    }

    /// The assignment's file, and the others that it names. None of them is a hand-in.
    pub fn own_files(&self) -> &[PathBuf] {
        &self.own_files
    }

    /// The names of the hand-ins that it has keys for.
    pub fn special_names(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().take(1).flat_map(|test| test.special.keys()).map(String::as_str)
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
}

impl Parser<'_> {
    fn error(&self, at: Range<usize>, message: impl Display) -> AssignmentError {
        let before = &self.text[..self.text.floor_char_boundary(at.start)];
        AssignmentError::Line(before.matches('\n').count() + 1, message.to_string())
    }

    fn bad(&self, key: &Key<'_>, cause: impl Display) -> AssignmentError {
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
        let mut convention = Convention::default();
        convention.set("memory", USUAL_MEGABYTES).expect("it is a number");
        let mut usual = Settings {
            convention,
            duty: None,
            sizes: Check::program_sizes(),
            timeout: USUAL_TIMEOUT,
            seed: 0,
            files: Vec::new(),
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

    fn test(&mut self, value: &Value<'_>, usual: &Settings, number: usize) -> Result<Test> {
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
        if let Some((key, points)) = table.get_key_value("points") {
            test.points = self.number(key, points)?;
            if !(0.0..=MOST_POINTS).contains(&test.points) {
                return Err(self.bad(key, format!("it must be from 0 to {MOST_POINTS}")));
            }
        }
        if let Some((key, hidden)) = table.get_key_value("hidden") {
            test.is_hidden = self.switch(key, hidden)?;
        }
        self.check_whole(&test.usual, value.span())?;
        Ok(test)
    }

    /// A hand-in's keys hold in every test, and those in a table with a test's name in that one.
    fn add_special(&mut self, name: &Key<'_>, keys: &DeTable<'_>, tests: &mut [Test]) -> Result {
        let names: Vec<_> = tests.iter().map(|test| test.name.clone()).collect();
        let is_table =
            |name: &&str| keys.get(*name).is_some_and(|value| value.get_ref().is_table());
        let tables: Vec<_> = names.iter().map(String::as_str).filter(is_table).collect();
        for test in tests {
            let mut settings = test.usual.clone();
            self.apply(keys, &tables, &mut settings)?;
            if let Some(own) = keys.get(test.name.as_str()).and_then(|own| own.get_ref().as_table())
            {
                self.apply(own, &[], &mut settings)?;
            }
            self.check_whole(&settings, name.span())?;
            test.special.insert(name.get_ref().to_string(), settings);
        }
        Ok(())
    }

    fn check_whole(&self, settings: &Settings, at: Range<usize>) -> Result {
        let duty = settings.duty.ok_or_else(|| {
            self.error(at.clone(), "this test has no task; give `task` here or at the top")
        })?;
        settings.convention.suits(duty).map_err(|error| self.error(at, error))
    }

    /// Sets the keys of one table, but for `others`, which are its caller's.
    fn apply(&mut self, table: &DeTable<'_>, others: &[&str], settings: &mut Settings) -> Result {
        if let Some((command, _)) =
            table.get_key_value("command").filter(|_| table.contains_key("function"))
        {
            return Err(self.bad(command, "give a function or a command, and not both"));
        }
        for (key, value) in
            table.iter().filter(|(key, _)| !others.contains(&key.get_ref().as_ref()))
        {
            let name: &str = key.get_ref();
            let texts = match name {
                "task" => {
                    let duty = Duty::named(self.string(key, value)?);
                    settings.duty = Some(
                        duty.ok_or_else(|| self.bad(key, "it must be count, all, one or valid"))?,
                    );
                    continue;
                }
                "sizes" => {
                    let text = if value.get_ref().is_integer() {
                        self.number(key, value)?.to_string()
                    } else {
                        self.string(key, value)?.into()
                    };
                    settings.sizes =
                        Sizes::to_check(&text).map_err(|error| self.bad(key, error))?;
                    continue;
                }
                "timeout" => {
                    let seconds = Duration::try_from_secs_f64(self.number(key, value)?)
                        .ok()
                        .filter(|limit| !limit.is_zero());
                    settings.timeout = seconds
                        .ok_or_else(|| self.bad(key, "it must be a number of seconds above 0"))?;
                    continue;
                }
                "seed" => {
                    let seed = value
                        .get_ref()
                        .as_integer()
                        .and_then(|seed| u64::from_str_radix(seed.as_str(), seed.radix()).ok());
                    settings.seed =
                        seed.ok_or_else(|| self.bad(key, "it must be a whole number, 0 or more"))?;
                    continue;
                }
                "files" => {
                    for file in self.strings(key, value)? {
                        settings.files.push(self.teachers_file(key, &file)?);
                    }
                    continue;
                }
                "ignore" => self.strings(key, value)?,
                "runs" | "memory" => vec![self.number(key, value)?.to_string()],
                _ if Convention::SWITCHES.contains(&name) => {
                    vec![self.switch(key, value)?.to_string()]
                }
                _ if Convention::KEYS.contains(&name) => vec![self.string(key, value)?.into()],
                _ => {
                    let known =
                        [others, &CHECK_KEYS, &["files"], Convention::KEYS].concat().join(", ");
                    return Err(self.error(
                        key.span(),
                        format!("there is no key {name:?} here; there are {known}"),
                    ));
                }
            };
            for text in texts {
                settings.convention.set(name, &text).map_err(|error| self.bad(key, error))?;
            }
        }
        Ok(())
    }

    /// It goes beside the hand-in, under its own name.
    fn teachers_file(&mut self, key: &Key<'_>, given: &str) -> Result<(String, Vec<u8>)> {
        let path = self.folder.join(given);
        let bytes =
            read_small(&path).map_err(|error| self.bad(key, format!("{given}: {error}")))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.own_files.push(path);
        Ok((name, bytes))
    }

    fn table<'v, 'i>(&self, value: &'v Value<'i>, form: &str) -> Result<&'v DeTable<'i>> {
        value.get_ref().as_table().ok_or_else(|| {
            self.error(value.span(), format!("write this as {form}, with its keys below"))
        })
    }

    fn string<'v>(&self, key: &Key<'_>, value: &'v Value<'_>) -> Result<&'v str> {
        value.get_ref().as_str().ok_or_else(|| self.bad(key, "it must be text in quotes"))
    }

    /// One, or a list.
    fn strings(&self, key: &Key<'_>, value: &Value<'_>) -> Result<Vec<String>> {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        items.iter().map(|item| self.string(key, item).map(String::from)).collect()
    }

    fn switch(&self, key: &Key<'_>, value: &Value<'_>) -> Result<bool> {
        value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.bad(key, "it must be true or false, without quotes"))
    }

    fn number(&self, key: &Key<'_>, value: &Value<'_>) -> Result<f64> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| self.bad(key, "it must be a number, without quotes"))
    }
}
