use std::time::Duration;

use clap::{Args, ValueEnum};
use nqueens_judge::ProgramTask;
use nqueens_lab::{Sizes, Status, Style};
use nqueens_programs::{Program, Repeats};

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::options::{EntrantArguments, values};
use crate::watch::{JobKind, Watch};

const EXAMPLES: &str = "\
Examples:
  nqueens check
  nqueens check 4..10 -s dlx,bitmask
  nqueens check 1..10 --task all -- python3 mine.py
  nqueens check --task count --function queens --source mine.ipynb
  nqueens check --task all --export csv --source handed-in/* > marks.csv";

/// Check that the solvers agree, or that your programs agree with them
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CheckCommand {
    /// The sizes, as 8, 4..12 or 4..8,12 [default: as far as each quickly can; 1..10 for a program]
    #[arg(value_parser = Sizes::to_check)]
    range: Option<Sizes>,
    /// The time limit for each solver and n [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Use up to K threads, and run up to K programs at once [default: all cores]
    #[arg(long, value_name = "K", value_parser = values::threads)]
    threads: Option<usize>,
    /// The seed for random boards and random solvers
    #[arg(long, value_name = "S", default_value = "0", value_parser = values::whole)]
    #[arg(hide_short_help = true)]
    seed: u64,
    /// Ask a program each question K times, each with its own seed
    #[arg(long, value_name = "K", requires = "programs")]
    runs: Option<Repeats>,
    /// Confine what --source builds, as `mark` does
    #[arg(long, requires = "source")]
    #[arg(hide_short_help = true)]
    confined: bool,
    /// How to print the result
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    export: CheckExport,
    /// The same as --export json
    #[arg(long, conflicts_with = "export")]
    json: bool,
    #[command(flatten)]
    entrants: EntrantArguments<ProgramTask>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum CheckExport {
    Table,
    Markdown,
    Csv,
    Json,
}

impl CheckCommand {
    pub(crate) fn run(self) -> CommandResult {
        self.entrants.check_commands()?;
        // Finding the task out could pass a program that lists one solution and should list all.
        if self.entrants.lacks_task() {
            return Err(Failure::error(
                "say what the program does, with --task count, all, one or valid before any `--`",
            ));
        }
        nqueens_programs::adopt_orphans();
        let entrants = self.entrants.build(
            &Watch::start(JobKind::Careful, None)?,
            self.threads,
            self.runs,
            self.confined,
        )?;
        let watch = Watch::start(JobKind::Careful, None)?;
        let mut check = nqueens_lab::Check::of(entrants);
        check.sizes = self.range;
        check.timeout = self.timeout.unwrap_or(check.timeout);
        check.threads = self.threads;
        check.seed = self.seed;
        check.monitor = watch.monitor().clone();
        let checked = watch.over(|_| check.run())?;
        console::print(match if self.json { CheckExport::Json } else { self.export } {
            CheckExport::Json => checked.agreement.to_json() + "\n",
            CheckExport::Csv => checked.agreement.to_csv(),
            CheckExport::Markdown => checked.render(Style::Markdown),
            CheckExport::Table => checked.render(console::table_style()),
        })?;
        if let [program] = check.entrants.programs.as_slice() {
            show_stopped_stderr(program);
        }
        Ok(match checked.agreement.status() {
            Status::Agreed => Exit::Done,
            Status::Disagreed | Status::Unreadable => Exit::No,
            _ => Exit::Undecided,
        })
    }
}

pub(super) fn show_stopped_stderr(program: &Program) {
    let stderr = program.stopped_stderr();
    if !stderr.is_empty() {
        console::say("the end of the program's stderr when it was stopped:");
        stderr.lines().for_each(|line| console::say(format!("  {line}")));
    }
}
