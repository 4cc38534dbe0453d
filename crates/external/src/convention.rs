//! How a program is built, asked and read. Flags and an assignment's keys fill in the same value.

use std::path::{Component, Path};

use nqueens_formats::{Dialect, Format, Ignore};
use nqueens_judge::{Duty, Rules};

use crate::template::{self, OF_A_BUILD, OF_A_QUESTION};

const MOST_RUNS: u64 = 10_000;
/// A mebibyte of mebibytes.
const MOST_MEGABYTES: u64 = 1 << 20;

/// Why an option cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConventionError {
    /// There is no such option.
    #[error("there is no such key")]
    UnknownKey,
    /// The option does not take the value, for this reason.
    #[error("{0}")]
    BadValue(String),
}

/// How a program is built, asked and read. The default leaves all of that to us.
///
/// Each field is set through [`set`](Self::set), by its name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Convention {
    /// The function to call, as `name` or `Class.name`.
    pub function: Option<String>,
    /// Whether the function's answer is what it prints.
    pub prints: bool,
    /// The file that starts the program, or that has the function.
    pub main: Option<String>,
    /// The command that builds it.
    pub build: Option<Vec<String>>,
    /// The command that runs it.
    pub command: Option<Vec<String>>,
    /// Whether a size that is fixed in its source is replaced, in our copy.
    pub free_n: bool,
    /// Templates for its arguments.
    pub args: Option<Vec<String>>,
    /// A template for its input.
    pub stdin: Option<String>,
    /// The file that gets its input too.
    pub input_file: Option<String>,
    /// The file that it answers in.
    pub output_file: Option<String>,
    /// How often each question is asked.
    pub runs: Option<u64>,
    /// The megabytes that it may hold.
    pub memory: Option<u64>,
    /// The layout of its output.
    pub input_format: Dialect,
    /// The mark of a queen in its grids.
    pub queen: Option<String>,
    /// The lines of its output to leave out.
    pub ignore: Ignore,
    /// The format that it must keep to.
    pub exact: Option<Format>,
    /// Whether its exit status is passed over.
    pub any_status: bool,
    /// What was set, as it was given.
    entries: Vec<(&'static str, String)>,
}

impl Convention {
    /// The keys that [`set`](Self::set) takes. As a flag, each has `-` for `_`.
    pub const KEYS: &[&str] = &[
        "function",
        "prints",
        "main",
        "build",
        "command",
        "free_n",
        "args",
        "stdin",
        "input_file",
        "output_file",
        "runs",
        "memory",
        "input_format",
        "queen",
        "ignore",
        "exact",
        "any_status",
    ];
    /// Those of the keys that are `true` or `false`.
    pub const SWITCHES: &[&str] = &["prints", "free_n", "any_status"];

    /// Sets one option. A second pattern for `ignore` is added to the first. Of `function` and
    /// `command`, the later takes the place of the earlier.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), ConventionError> {
        let key =
            *Self::KEYS.iter().find(|&&known| known == key).ok_or(ConventionError::UnknownKey)?;
        self.parse(key, value).map_err(ConventionError::BadValue)?;
        let replaced = match key {
            "ignore" => &[][..],
            "function" | "command" => &["function", "command"],
            _ => &[key],
        };
        self.entries.retain(|(known, _)| !replaced.contains(known));
        self.entries.push((key, value.into()));
        Ok(())
    }

    fn parse(&mut self, key: &str, value: &str) -> Result<(), String> {
        let switch = || value.parse::<bool>().map_err(|_| "it must be true or false".to_owned());
        match key {
            "function" => (self.function, self.command) = (Some(function(value)?), None),
            "command" => {
                (self.function, self.command) =
                    (None, Some(command(value, &[OF_A_BUILD, OF_A_QUESTION].concat())?))
            }
            "build" => self.build = Some(command(value, OF_A_BUILD)?),
            "prints" => self.prints = switch()?,
            "free_n" => self.free_n = switch()?,
            "any_status" => self.any_status = switch()?,
            "main" => self.main = Some(file_name(value)?),
            "args" => self.args = Some(words(checked(value, OF_A_QUESTION)?)?),
            "stdin" => self.stdin = Some(checked(value, OF_A_QUESTION)?.replace(r"\n", "\n")),
            "input_file" => self.input_file = Some(file_name(checked(value, &["n"])?)?),
            "output_file" => self.output_file = Some(file_name(checked(value, &["n"])?)?),
            "runs" => self.runs = Some(number(value, MOST_RUNS)?),
            "memory" => self.memory = Some(number(value, MOST_MEGABYTES)?),
            "queen" if value.trim().is_empty() => return Err("a mark cannot be blank".into()),
            "queen" => self.queen = Some(value.into()),
            "ignore" => {
                self.ignore =
                    self.ignore.and(&Ignore::new([value]).map_err(|error| error.to_string())?)
            }
            "exact" => {
                let format = Format::NAMED.iter().find(|format| format.name() == value);
                self.exact = Some(
                    *format
                        .ok_or_else(|| one_of(Format::NAMED.iter().map(|format| format.name())))?,
                );
            }
            _ => {
                let names = || one_of(Dialect::NAMES.iter().map(|(_, names)| names[0]));
                self.input_format = Dialect::named(value).ok_or_else(names)?;
            }
        }
        Ok(())
    }

    /// Each option that was set, with its value as it was given.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.entries.iter().map(|(key, value)| (*key, value.as_str()))
    }

    /// Refuses options that do not go with each other or with the duty.
    pub fn suits(&self, duty: Duty) -> Result<(), ConventionError> {
        let validates = duty == Duty::Validate;
        let uses = |names: &[&str]| {
            self.templates().flat_map(template::names_in).any(|name| names.contains(&name))
        };
        let is_for_placements =
            self.exact.is_some() || self.queen.is_some() || self.input_format != Dialect::Auto;
        let objection = if uses(&["placement", "placement1"]) && !validates {
            "{placement} is for the task valid"
        } else if validates
            && (is_for_placements
                || self.free_n
                || uses(&["board", "row", "column", "row1", "column1"]))
        {
            "the task valid has a yes or no for its answer and no board of its own, so it takes no layout, fixed queen or free n"
        } else if self.prints && self.function.is_none() {
            "`prints` is for a function; name one"
        } else if self.function.is_some() && self.stdin.is_some() && self.input_file.is_none() {
            "a function gets arguments, and no stdin"
        } else {
            return Ok(());
        };
        Err(ConventionError::BadValue(objection.into()))
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = &str> {
        self.args.iter().chain(&self.command).flatten().chain(&self.stdin).map(String::as_str)
    }

    pub(crate) fn rules(&self, duty: Duty) -> Rules {
        let mut rules = Rules::new(duty);
        rules.dialect = self.input_format;
        rules.ignore = self.ignore.clone();
        rules.queen.clone_from(&self.queen);
        rules.exact = self.exact;
        rules.any_status = self.any_status;
        rules
    }
}

fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    format!("it must be one of {}", names.collect::<Vec<_>>().join(", "))
}

fn number(text: &str, most: u64) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| format!("it must be a whole number from 1 to {most}"))
}

/// The name goes into a driver's source, so it can be nothing but a name.
fn function(text: &str) -> Result<String, String> {
    let name = text.trim().trim_end_matches("()").replace("::", ".");
    let is_name = |part: &str| {
        part.starts_with(|first: char| !first.is_ascii_digit())
            && part.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
    };
    let is_whole = name.split('.').all(is_name) && name.split('.').count() <= 2;
    if is_whole {
        Ok(name)
    } else {
        Err("it must be a name, such as queens or Solver.solve".into())
    }
}

fn checked<'a>(text: &'a str, known: &[&str]) -> Result<&'a str, String> {
    match template::names_in(text).find(|name| !known.contains(name)) {
        Some(name) => Err(format!("{{{name}}} is none of {{{}}}", known.join("}, {"))),
        None => Ok(text),
    }
}

fn words(text: &str) -> Result<Vec<String>, String> {
    shell_words::split(text).map_err(|error| error.to_string())
}

fn command(text: &str, known: &[&str]) -> Result<Vec<String>, String> {
    let words = words(checked(text, known)?)?;
    match words.iter().find(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str())) {
        Some(sign) => Err(format!("no shell reads it, so {sign} means nothing; use sh -c '…'")),
        None if words.is_empty() => Err("a command cannot be empty".into()),
        None => Ok(words),
    }
}

fn file_name(text: &str) -> Result<String, String> {
    let name = text.trim_start_matches("./");
    let stays_inside =
        Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    if stays_inside && !name.is_empty() {
        Ok(name.into())
    } else {
        Err("it must be a path inside the program's folder".into())
    }
}
