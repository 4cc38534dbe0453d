use std::time::Duration;

use clap::{Args, ValueEnum};
use nqueens_compare::{Agreement, Sizes, Status, Style};
use nqueens_external::{Duty, Program};

use crate::console;
use crate::exit::{Exit, Failure, Outcome};
use crate::options::{Builder, Entrants, Field, all_cores, usable_threads, values};
use crate::watch::{Kind, Watch};

/// The characters that a fault may take in the table of a class, on a terminal or in plain text.
const WIDEST_FAULT: usize = 60;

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
pub(crate) struct Check {
    /// The sizes, as 8, 4..12 or 4..8,12 [default: as far as each quickly can; 1..10 for a program]
    #[arg(value_parser = Sizes::to_check)]
    range: Option<Sizes>,
    /// The time limit for each solver and n
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = values::seconds)]
    timeout: Duration,
    /// Use up to K threads, and run up to K programs at once [default: all cores]
    #[arg(long, value_name = "K", value_parser = values::threads)]
    threads: Option<usize>,
    /// The seed for random boards and random solvers
    #[arg(long, value_name = "S", default_value = "0", value_parser = values::whole)]
    seed: u64,
    /// Ask a program each question K times, each with its own seed
    #[arg(long, value_name = "K", requires = "programs")]
    runs: Option<String>,
    /// How to print the result
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    export: Export,
    /// The same as --export json
    #[arg(long, conflicts_with = "export")]
    json: bool,
    #[command(flatten)]
    entrants: Entrants<Duty>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Export {
    Table,
    Markdown,
    Csv,
    Json,
}

impl Check {
    pub(crate) fn run(self) -> Outcome {
        self.entrants.check_commands()?;
        // Finding the task out could pass a program that lists one solution and should list all.
        if self.entrants.has_programs() && self.entrants.task.is_empty() {
            return Err(Failure::error(
                "say what the program does, with --task count, all, one or valid before any `--`",
            ));
        }
        let field = self.build()?;
        let agreement = self.measure(&field)?;
        let programs = field.programs.len();
        console::print(match if self.json { Export::Json } else { self.export } {
            Export::Json => agreement.to_json() + "\n",
            Export::Csv => agreement.to_csv(),
            Export::Markdown if programs > 0 => class(&agreement, Style::Markdown, usize::MAX),
            Export::Markdown => in_full(&agreement, Style::Markdown),
            Export::Table if programs > 1 => {
                class(&agreement, console::table_style(), WIDEST_FAULT)
            }
            Export::Table => in_full(&agreement, console::table_style()),
        })?;
        if let [program] = field.programs.as_slice() {
            show_stopped_stderr(program);
        }
        Ok(match agreement.status() {
            Status::Agreed => Exit::Done,
            Status::Disagreed | Status::Unreadable => Exit::No,
            _ => Exit::Undecided,
        })
    }

    fn threads(&self) -> usize {
        self.threads.map_or_else(all_cores, usable_threads)
    }

    fn build(&self) -> Outcome<Field> {
        let watch = Watch::start(Kind::Careful, None)?;
        let builder = Builder {
            threads: self.threads(),
            interrupt: watch.cancel(),
            progress: watch.progress(),
            runs: self.runs.as_deref(),
        };
        let field = self.entrants.field_built_by(&builder, false);
        watch.check()?;
        field
    }

    fn measure(&self, field: &Field) -> Outcome<Agreement> {
        let watch = Watch::start(Kind::Careful, None)?;
        let mut check = nqueens_compare::Check::default();
        let has_programs = !field.programs.is_empty();
        check.listed_sizes =
            self.range.clone().or(has_programs.then(nqueens_compare::Check::program_sizes));
        check.tasks = field.tasks.clone();
        check.excuse_random = self.entrants.solver_names().is_empty();
        check.trial.timeout = self.timeout;
        check.trial.threads = self.threads();
        check.trial.seed = self.seed;
        check.trial.interrupt = watch.cancel().clone();
        let ours = &field.solvers[..field.solvers.len() - field.programs.len()];
        let mut agreement = check.run(ours, &mut |share| watch.progress().set(share));
        agreement.join(check.run_programs(&field.programs, watch.progress()));
        watch.check()?;
        Ok(agreement)
    }
}

/// The tables, each fault with its witnesses, and the conclusion.
fn in_full(agreement: &Agreement, style: Style) -> String {
    let mut parts = vec![console::render(&agreement.tables(), style)];
    for explanation in agreement.explanations() {
        // Indented, it is a block of code in Markdown.
        let indent = if style == Style::Markdown { "    " } else { "" };
        parts.push(explanation.lines().map(|line| format!("{indent}{line}\n")).collect());
    }
    parts.push(agreement.conclusion().iter().map(|line| style.escape(line) + "\n").collect());
    parts.join("\n")
}

fn class(agreement: &Agreement, style: Style, widest_fault: usize) -> String {
    let table = agreement.class_table(widest_fault).render(style);
    format!("{table}\n{}\n", agreement.class_conclusion())
}

pub(super) fn show_stopped_stderr(program: &Program) {
    let stderr = program.stopped_stderr();
    if !stderr.is_empty() {
        console::say("the end of the program's stderr when it was stopped:");
        stderr.lines().for_each(|line| console::say(format!("  {line}")));
    }
}
