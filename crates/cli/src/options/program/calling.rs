//! The flags that say how a program is built, asked and read.

use clap::Args;
use nqueens_external::Convention;
use nqueens_formats::{Dialect, Format};

use crate::exit::{Failure, Outcome};
use crate::options::values;

// Clap takes `{n}` for a line break, so a code that resets the style parts it. Clap removes the code
// wherever it is not writing to a terminal.
const ARGS_HELP: &str = "Its arguments, or its function's. Templates know {\x1b[0mn}, {seed}, {threads}, {board}, \
    {placement}, and {row} and {column} of a fixed queen; {row1} and the like count from 1";

#[derive(Args)]
#[command(next_help_heading = "How they are called")]
#[group(requires = "programs", multiple = true)]
pub(super) struct Calling {
    /// Call this function or Class.method with n, and mark what it returns
    #[arg(long, value_name = "NAME", requires = "source", conflicts_with = "command")]
    function: Option<String>,
    /// Mark what the function prints
    #[arg(long, requires = "function")]
    prints: bool,
    /// The file of a hand-in that starts it, or that has the function
    #[arg(long, value_name = "FILE", requires = "source")]
    main: Option<String>,
    /// Build with this, in our copy; {sources} and {program} are replaced
    #[arg(long, value_name = "COMMAND", requires = "source")]
    build: Option<String>,
    /// Run with this, in our copy
    #[arg(long, value_name = "COMMAND", requires = "source")]
    command: Option<String>,
    /// In our copy, replace a size that is fixed in the source
    #[arg(long, requires = "source")]
    free_n: bool,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help = ARGS_HELP)]
    args: Option<String>,
    /// Its input, in place of n alone; \n ends a line
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    stdin: Option<String>,
    /// Put its input into this file too
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    /// Take its answer from this file
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    /// Stop it if it holds more megabytes than this
    #[arg(long, value_name = "MB")]
    memory: Option<String>,
    /// Settle what its output leaves open
    #[arg(long, value_name = "DIALECT", value_parser = values::dialect())]
    input_format: Option<Dialect>,
    /// This is a queen in its grids, and every other mark is empty
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    queen: Option<String>,
    /// Leave out the lines of output that match; may be repeated
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    ignore: Vec<String>,
    /// Judge the output whatever the exit status; a signal is still a crash
    #[arg(long)]
    any_status: bool,
    /// Demand this format and lexicographic order, byte for byte
    #[arg(long, value_name = "FORMAT", value_parser = values::format())]
    exact: Option<Format>,
}

impl Calling {
    /// `runs` is the flag of `check`, which `bench` has for another purpose.
    pub(super) fn convention(&self, runs: Option<&str>) -> Outcome<Convention> {
        let switch = |is_on: bool| is_on.then_some("true");
        let given = [
            ("function", self.function.as_deref()),
            ("prints", switch(self.prints)),
            ("main", self.main.as_deref()),
            ("build", self.build.as_deref()),
            ("command", self.command.as_deref()),
            ("free_n", switch(self.free_n)),
            ("args", self.args.as_deref()),
            ("stdin", self.stdin.as_deref()),
            ("input_file", self.input_file.as_deref()),
            ("output_file", self.output_file.as_deref()),
            ("runs", runs),
            ("memory", self.memory.as_deref()),
            ("input_format", self.input_format.map(Dialect::name)),
            ("queen", self.queen.as_deref()),
            ("any_status", switch(self.any_status)),
            ("exact", self.exact.map(Format::name)),
        ];
        let patterns = self.ignore.iter().map(|pattern| ("ignore", Some(pattern.as_str())));
        let mut convention = Convention::default();
        for (key, value) in given.into_iter().chain(patterns) {
            let set = value.map_or(Ok(()), |value| convention.set(key, value));
            set.map_err(|error| Failure::error(format!("--{}: {error}", key.replace('_', "-"))))?;
        }
        Ok(convention)
    }
}
