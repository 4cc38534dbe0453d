//! One file for each command.

mod all;
mod approx;
mod bench;
mod check;
mod count;
mod estimate;
mod exercises;
mod judge;
mod manual;
mod mark;
mod odds;
mod one;
mod placements;
mod report;
mod run;
mod solvers;
mod total;
mod trace;
mod verify;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::exit::CommandResult;
use crate::launcher;

const AFTER_HELP: &str = "\
Examples:
  nqueens one 8                                    one solution
  nqueens count 16                                 how many there are
  nqueens bench 8..10 -s founding --task count     compare algorithms
  nqueens check --task count -- python3 mine.py    check your own program
  nqueens help bench                               all the flags of one command

Exit status: 0 done or yes, 1 the answer is no, 2 bad usage or input, 3 undecided, 130 interrupted.";

/// The commands as help lists them, in the groups of the manual.
const GROUPS: [(&str, &[&str]); 5] = [
    ("Solving", &["one", "all", "sample", "show", "puzzle"]),
    ("Comparing and studying", &["solvers", "bench", "trace", "report", "odds"]),
    ("Checking and marking", &["check", "verify", "mark", "judge"]),
    ("Counting", &["count", "approx", "run"]),
    ("Your shell", &["completions", "man"]),
];

/// Runs, checks, compares and explains N-Queens algorithms
#[derive(Parser)]
#[command(name = "nqueens", version, after_help = AFTER_HELP, max_term_width = 100)]
#[command(mut_subcommands = takes_negative_numbers, mut_subcommands = starts_the_script)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// So that `-3` is refused as a bad number, and not as an unknown flag.
fn takes_negative_numbers(command: clap::Command) -> clap::Command {
    command.allow_negative_numbers(true).mut_subcommands(takes_negative_numbers)
}

/// Where this process is an interpreter, a job must start its script.
fn starts_the_script(command: clap::Command) -> clap::Command {
    match launcher::SCRIPT.get().filter(|_| command.get_name() == "slurm") {
        Some(script) => command.mut_arg("program", |flag| {
            flag.default_value(script.as_os_str()).hide_default_value(true)
        }),
        None => command.mut_subcommands(starts_the_script),
    }
}

#[derive(Subcommand)]
enum Command {
    Solvers(solvers::SolversCommand),
    Count(count::CountCommand),
    Approx(approx::ApproxCommand),
    All(all::AllCommand),
    One(one::OneCommand),
    Judge(judge::JudgeCommand),
    Verify(verify::VerifyCommand),
    Odds(odds::OddsCommand),
    Check(check::CheckCommand),
    Mark(mark::MarkCommand),
    Bench(bench::BenchCommand),
    Trace(trace::TraceCommand),
    #[command(flatten)]
    Exercise(exercises::Exercise),
    Report(report::ReportCommand),
    #[command(subcommand)]
    Run(run::RunCommand),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Clap cannot put commands under headings, so the list is part of the template.
fn with_grouped_help(cli: clap::Command) -> clap::Command {
    let heading = cli.get_styles().get_header();
    let mut groups = String::new();
    for (title, names) in GROUPS {
        groups += &format!("{heading}{title}:{heading:#}\n");
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            groups += &format!("  {:12} {about}\n", command.get_name());
        }
        groups += "\n";
    }
    let options = format!("{heading}Options:{heading:#}\n{{options}}");
    cli.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{groups}{options}{{after-help}}"
    ))
}

impl Cli {
    pub(crate) fn read(arguments: Vec<OsString>) -> Result<Self, clap::Error> {
        let matches = with_grouped_help(Self::command()).try_get_matches_from(arguments)?;
        Self::from_arg_matches(&matches)
    }

    pub(crate) fn run(self) -> CommandResult {
        match self.command {
            Command::Solvers(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Approx(command) => command.run(),
            Command::All(command) => command.run(),
            Command::One(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Odds(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Mark(command) => command.run(),
            Command::Bench(command) => command.run(),
            Command::Trace(command) => command.run(),
            Command::Exercise(command) => command.run(),
            Command::Report(command) => command.run(),
            Command::Run(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}

#[test]
fn every_command_is_sound_and_has_an_example() {
    fn check(command: &clap::Command) {
        let after_help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(after_help.contains("nqueens "), "{}", command.get_name());
        command.get_subcommands().for_each(check);
    }
    let cli = Cli::command();
    let is_listed = |name| GROUPS.iter().any(|(_, names)| names.contains(&name));
    assert!(cli.get_subcommands().map(clap::Command::get_name).all(is_listed));
    check(&cli);
    cli.debug_assert();
}
