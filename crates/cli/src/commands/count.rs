use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_core::{Board, Solver, Task};
use nqueens_lab::Note;
use nqueens_runs::Shard;

use super::exercises::{Drawing, medium};
use super::{estimate, run};
use crate::console;
use crate::exit::{Failure, Outcome};
use crate::options::{Job, values};
use crate::watch::Kind;

const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens count 8 --place 0,0 --block 1,4
  nqueens count 8 --map
  nqueens count 24 --estimate
  nqueens count 24 --run q24 --shard 0/8";

/// Print the number of solutions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Count {
    #[command(flatten)]
    job: Job,
    /// Count up to rotation and reflection
    #[arg(long)]
    unique: bool,
    /// Place K queens in all, not N
    #[arg(long, value_name = "K", value_parser = values::size)]
    queens: Option<usize>,
    /// Give the number of solutions through each square
    #[arg(long, conflicts_with_all = ["unique", "queens", "simd", "estimate", "run"])]
    map: bool,
    /// How to draw the map [default: text]
    #[arg(long, requires = "map", conflicts_with = "json")]
    format: Option<Drawing>,
    /// Force a code path of checkerboard
    #[arg(long, value_name = "PATH", value_parser = values::code_path(), help_heading = "Long counts")]
    simd: Option<Checkerboard>,
    /// Say how long the count would take here, and in how much memory
    #[arg(long, conflicts_with_all = ["run", "unique"], help_heading = "Long counts")]
    estimate: bool,
    /// Keep finished work in DIR, and resume from it
    #[arg(long, value_name = "DIR", help_heading = "Long counts")]
    run: Option<PathBuf>,
    /// Do only part I of K, with I from 0
    #[arg(
        long,
        value_name = "I/K",
        requires = "run",
        conflicts_with = "unique",
        help_heading = "Long counts"
    )]
    shard: Option<Shard>,
}

impl Count {
    pub(crate) fn run(mut self) -> Outcome {
        let board = self.job.board()?;
        if self.map {
            return self.map(board);
        }
        let board = match self.queens {
            Some(queens) => board.with_queens(queens),
            None => board,
        };
        let checkerboard = self.simd.unwrap_or_default();
        self.insist_on(checkerboard, &board)?;
        if self.run.is_some() && board.is_constrained() {
            return Err(Failure::error(
                "--run is for boards with no fixed queens and no blocked squares; \
                 count this one without it",
            ));
        }
        let Job { limits, json, .. } = &self.job;
        if self.estimate {
            return estimate::run(checkerboard, &board, limits, *json);
        } else if let Some(folder) = &self.run {
            let run = run::count(folder, &board, self.shard, checkerboard, limits)?;
            return match self.shard {
                Some(shard) => run::report_shard(&board, shard, *json),
                None => run::report_finished(&run, self.unique, limits, *json),
            };
        }
        let is_plain = board.is_plain();
        let tell = move |mut note: Note| {
            if note.is_warning && note.faster.is_none() && is_plain {
                note.text += "; --estimate says how long, and --run keeps finished work";
            }
            console::tell(note);
        };
        let total = limits.watch(Kind::Quiet)?.over(|monitor| {
            let job = self.job.on(board, &monitor.clone().with_listener(tell));
            if self.unique { job.count_unique() } else { job.count() }
        })?;
        if *json { console::print_json(&total) } else { console::print_line(total.count) }
    }

    fn map(&self, board: Board) -> Outcome {
        let medium = medium(self.format);
        medium.admits(board.size(), 1)?;
        let watch = self.job.limits.watch(Kind::Quiet)?;
        let map = watch.over(|monitor| self.job.on(board, monitor).map())?;
        match self.job.json {
            true => console::print_json(&map),
            false => console::print(map.sheet().render(medium)?),
        }
    }

    /// Chooses `checkerboard` if a flag needs it.
    fn insist_on(&mut self, checkerboard: Checkerboard, board: &Board) -> Outcome<()> {
        let flags = [
            ("--simd", self.simd.is_some()),
            ("--estimate", self.estimate),
            ("--run", self.run.is_some()),
        ];
        let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) else {
            return Ok(());
        };
        let name = checkerboard.info().name;
        match self.job.solver.replace(Arc::new(checkerboard)).map(|chosen| chosen.info().name) {
            Some(chosen) if chosen != name => {
                Err(Failure::error(format!("{flag} is for {name}, not for {chosen}")))
            }
            _ => checkerboard.info().admits(Task::Count, board).map_err(|reason| {
                Failure::of_solver(&format!("{flag} is for {name}, which"), reason)
            }),
        }
    }
}
