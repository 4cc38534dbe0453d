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

use clap::{Parser, Subcommand};

use crate::exit::Outcome;
use crate::launcher;

const AFTER_HELP: &str = "\
Examples:
  nqueens count 16
  nqueens one 8
  nqueens help check

Exit status: 0 done or yes, 1 the answer is no, 2 bad usage or input, 3 undecided, 130 interrupted.";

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
    Solvers(solvers::Solvers),
    Count(count::Count),
    Approx(approx::Approx),
    All(all::All),
    One(one::One),
    Judge(judge::Judge),
    Verify(verify::Verify),
    Odds(odds::Odds),
    Check(check::Check),
    Mark(mark::Mark),
    Bench(bench::Bench),
    Trace(trace::Trace),
    #[command(flatten)]
    Exercise(exercises::Exercise),
    Report(report::Report),
    #[command(subcommand)]
    Run(run::Run),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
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
    let cli = <Cli as clap::CommandFactory>::command();
    check(&cli);
    cli.debug_assert();
}
