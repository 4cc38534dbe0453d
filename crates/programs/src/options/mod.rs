//! How a program is built, asked and read. Flags and an assignment's keys fill in the same struct.

mod values;

use clap::Args;
use nqueens_formats::{Dialect, Format, Ignore};
use nqueens_judge::{Change, ProgramTask, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::template;
use values::{
    Arguments, BuildCommand, FileName, FunctionName, Input, Mark, Megabytes, Pattern, RunCommand,
};
pub use values::{Parsed, Repeats, dialect_parser, format_parser};

// Clap takes `{n}` for a line break, so a code that resets the style parts it. Clap removes the code
// wherever it is not writing to a terminal.
const ARGS_HELP: &str = "The arguments of the program or function. A template may have {\x1b[0mn}, {seed}, {threads}, \
    {board}, {cnf}, {placement}, and {row} and {column} of a fixed queen; {row1} and the like count from 1";

/// How a program is built, asked and read. The default leaves all of that to us.
///
/// As a flag, each name has `-` for `_`. The flags that need a hand-in require an argument with the
/// id `source`.
#[derive(Args, Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[command(next_help_heading = "How a program is called and read", about = None, long_about = None)]
#[group(requires = "programs", multiple = true)]
pub struct ProgramOptions {
    /// Call this function or Class.method with n, and mark what it returns
    #[arg(long, value_name = "NAME", requires = "source", conflicts_with = "command")]
    pub function: Option<Parsed<FunctionName>>,
    /// Mark what the function prints
    #[arg(
        long,
        num_args = 0,
        default_missing_value = "true",
        requires = "function",
        hide_short_help = true
    )]
    pub prints: Option<bool>,
    /// The file of a hand-in that starts it, or that has the function
    #[arg(long, value_name = "FILE", requires = "source", hide_short_help = true)]
    pub main: Option<Parsed<FileName>>,
    /// Build our copy with this command; {sources} and {program} are replaced
    #[arg(long, value_name = "COMMAND", requires = "source", hide_short_help = true)]
    pub build: Option<Parsed<BuildCommand>>,
    /// Run our copy with this command
    #[arg(long, value_name = "COMMAND", requires = "source", hide_short_help = true)]
    pub command: Option<Parsed<RunCommand>>,
    /// In our copy, replace a size that is fixed in the source
    #[arg(
        long,
        num_args = 0,
        default_missing_value = "true",
        requires = "source",
        hide_short_help = true
    )]
    pub free_n: Option<bool>,
    /// The arguments of the program or function.
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help = ARGS_HELP)]
    pub args: Option<Parsed<Arguments>>,
    /// The program's input, in place of n alone; \n ends a line
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub stdin: Option<Parsed<Input>>,
    /// Put the input into this file too
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    pub input_file: Option<Parsed<FileName>>,
    /// Take the answer from this file
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    pub output_file: Option<Parsed<FileName>>,
    /// How often each question is asked. `bench` has a flag of this name for another purpose.
    #[arg(skip)]
    pub runs: Option<Repeats>,
    /// Stop the program if it holds more megabytes than this
    #[arg(long, value_name = "MB", hide_short_help = true)]
    pub memory: Option<Megabytes>,
    /// Read the output in this layout, and in no other
    #[arg(long, value_name = "DIALECT", value_parser = dialect_parser(), hide_short_help = true)]
    #[serde(with = "values::dialect")]
    pub input_format: Option<Dialect>,
    /// This mark is a queen in its grids, and every other mark is an empty square
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, hide_short_help = true)]
    pub queen: Option<Parsed<Mark>>,
    /// Leave out the lines of output that match; may be repeated
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, hide_short_help = true)]
    pub ignore: Vec<Parsed<Pattern>>,
    /// Demand this format and lexicographic order, byte for byte
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), hide_short_help = true)]
    #[serde(with = "values::format")]
    pub exact: Option<Format>,
    /// Judge the output whatever the exit status; a signal is still a crash
    #[arg(long, num_args = 0, default_missing_value = "true", hide_short_help = true)]
    pub any_status: Option<bool>,
    /// The program's "no solution" means only that it gave up
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub incomplete: Option<bool>,
    /// The functions that other tests call, which advice never offers for this one.
    #[arg(skip)]
    #[serde(skip)]
    pub other_functions: Vec<String>,
}

impl ProgramOptions {
    /// These options, with those that `later` sets in their place. Patterns to ignore add up, and a
    /// function and a command replace each other.
    #[must_use]
    pub fn overlaid(mut self, later: Self) -> Self {
        if later.function.is_some() || later.command.is_some() {
            (self.function, self.command) = (later.function, later.command);
        }
        self.ignore.extend(later.ignore);
        Self {
            prints: later.prints.or(self.prints),
            main: later.main.or(self.main),
            build: later.build.or(self.build),
            free_n: later.free_n.or(self.free_n),
            args: later.args.or(self.args),
            stdin: later.stdin.or(self.stdin),
            input_file: later.input_file.or(self.input_file),
            output_file: later.output_file.or(self.output_file),
            runs: later.runs.or(self.runs),
            memory: later.memory.or(self.memory),
            input_format: later.input_format.or(self.input_format),
            queen: later.queen.or(self.queen),
            exact: later.exact.or(self.exact),
            any_status: later.any_status.or(self.any_status),
            incomplete: later.incomplete.or(self.incomplete),
            ..self
        }
    }

    /// The options that make the judge's changes. A change of task is no option.
    pub(crate) fn of_changes(changes: &[Change]) -> Self {
        let mut options = Self::default();
        for change in changes {
            match change {
                Change::InputFormat(dialect) => options.input_format = Some(*dialect),
                Change::Queen(mark) => options.queen = mark.parse().ok(),
                Change::Ignore(pattern) => options.ignore.extend(pattern.parse()),
                Change::AnyStatus => options.any_status = Some(true),
                Change::Incomplete => options.incomplete = Some(true),
                Change::Task(_) => {}
            }
        }
        options
    }

    /// Says why, if these options do not go with each other or with the task.
    pub fn objection(&self, task: ProgramTask) -> Option<&'static str> {
        let validates = task == ProgramTask::Validate;
        let uses = |names: &[&str]| {
            self.templates().flat_map(template::names_in).any(|name| names.contains(&name))
        };
        let names_layout =
            self.exact.is_some() || self.queen.is_some() || self.input_format.is_some();
        let has_own_board =
            self.frees_n() || uses(&["board", "cnf", "row", "column", "row1", "column1"]);
        if uses(&["placement", "placement1"]) && !validates {
            Some("{placement} is for the task valid")
        } else if validates && (names_layout || has_own_board) {
            Some(
                "the task valid has a yes or no for its answer and no board of its own, so it takes no layout, fixed queen or free n",
            )
        } else if self.marks_printing() && self.function.is_none() {
            Some("`prints` is for a function; name one")
        } else if self.function.is_some() && self.stdin.is_some() && self.input_file.is_none() {
            Some("a function gets arguments, and no stdin")
        } else if self.incomplete == Some(true) && task != nqueens_core::Task::One.into() {
            Some(
                "`incomplete` is for the task one, since only a search for one solution may give up",
            )
        } else {
            None
        }
    }

    pub(crate) fn marks_printing(&self) -> bool {
        self.prints == Some(true)
    }

    pub(crate) fn frees_n(&self) -> bool {
        self.free_n == Some(true)
    }

    pub(crate) fn templates(&self) -> impl Iterator<Item = &str> {
        let texts = [
            self.args.as_ref().map(Parsed::text),
            self.command.as_ref().map(Parsed::text),
            self.stdin.as_ref().map(Parsed::text),
        ];
        texts.into_iter().flatten()
    }

    pub(crate) fn rules(&self, task: ProgramTask) -> Rules {
        let mut rules = Rules::new(task);
        rules.reader.dialect = self.input_format.unwrap_or_default();
        rules.reader.ignore = self.ignore.iter().fold(Ignore::default(), |all, one| all.and(one));
        rules.reader.queen = self.queen.as_deref().cloned();
        rules.exact = self.exact;
        rules.any_status = self.any_status == Some(true);
        rules.incomplete = self.incomplete == Some(true);
        rules
    }

    /// The key of each option.
    pub fn keys() -> Vec<String> {
        Self::default().to_map().into_iter().map(|(key, _)| key).collect()
    }

    fn to_map(&self) -> serde_json::Map<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).expect("it is a struct")
    }

    /// The options that are set, by their keys.
    fn entries(&self) -> impl Iterator<Item = (String, Value)> {
        let is_set = |value: &Value| {
            !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty())
        };
        self.to_map().into_iter().filter(move |(_, value)| is_set(value))
    }

    /// The options as flags, quoted for a shell.
    pub(crate) fn to_flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        for (key, value) in self.entries() {
            let flag = format!("--{}", key.replace('_', "-"));
            for value in value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice) {
                match value {
                    Value::Bool(is_on) => flags.extend(is_on.then(|| flag.clone())),
                    Value::String(text) => flags
                        .push(format!("{flag} {}", shell_words::quote(&text.replace('\n', r"\n")))),
                    number => flags.push(format!("{flag} {number}")),
                }
            }
        }
        flags
    }

    /// The options as lines of an assignment.
    pub(crate) fn to_keys(&self) -> Vec<String> {
        // JSON's values are TOML's too, but a backslash reads better in single quotes.
        let line = |(key, value): (String, Value)| match value.as_str() {
            Some(text) if text.contains('\\') && !text.contains(['\'', '\n']) => {
                format!("{key} = '{text}'")
            }
            _ => format!("{key} = {value}"),
        };
        self.entries().map(line).collect()
    }
}
