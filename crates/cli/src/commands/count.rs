use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_checkerboard::backend::Backend;
use nqueens_core::{Board, Task};
use nqueens_lab::{Monitor, Note, Total};
use nqueens_runs::Shard;
use serde_json::json;

use super::exercises::{Drawing, medium};
use super::{estimate, run};
use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::options::{JobArguments, unit_counter, values};
use crate::watch::JobKind;

const EXAMPLES: &str = "\
Examples:
  nqueens count 16
  nqueens count 4..10
  nqueens count 8 --place 0,0 --block 1,4
  nqueens count 8 --map
  nqueens count 24 --estimate
  nqueens count 24 -s checkerboard-gpu
  nqueens count 24 --run q24 --shard 0/8";

/// Print the number of solutions, for one size or for a range such as 4..10
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct CountCommand {
    #[command(flatten)]
    job: JobArguments,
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
    #[arg(hide_short_help = true)]
    format: Option<Drawing>,
    /// Force a code path of checkerboard
    #[arg(long, value_name = "PATH", value_parser = values::code_path(), help_heading = "Long counts")]
    #[arg(hide_short_help = true)]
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
    #[arg(hide_short_help = true)]
    shard: Option<Shard>,
}

impl CountCommand {
    pub(crate) fn run(mut self) -> CommandResult {
        let sizes = self.job.puzzle.sizes();
        let needs_one_size =
            self.map || self.estimate || self.run.is_some() || self.job.puzzle.board.is_some();
        if sizes.len() > 1 && !needs_one_size {
            return self.sequence(&sizes);
        }
        let board = self.job.board()?;
        if self.map {
            return self.map(board);
        }
        let board = self.with_queens(board);
        let counter = self.unit_counter(&board)?;
        if self.run.is_some() && board.is_constrained() {
            return Err(Failure::error(
                "--run is for boards with no fixed queens and no blocked squares; \
                 count this one without it",
            ));
        }
        let JobArguments { limits, json, .. } = &self.job;
        if let (true, Some(counter)) = (self.estimate, &counter) {
            return estimate::run(&**counter, &board, limits, *json);
        } else if let (Some(folder), Some(counter)) = (&self.run, &counter) {
            let run = run::count(folder, &board, self.shard, &**counter, limits)?;
            return match self.shard {
                Some(shard) => run::report_shard(&board, shard, *json),
                None => run::report_finished(&run, self.unique, limits, *json),
            };
        }
        let total = self.total(board)?;
        if *json { console::print_json(&total) } else { console::print_line(total.count) }
    }

    fn with_queens(&self, board: Board) -> Board {
        self.queens.into_iter().fold(board, Board::with_queens)
    }

    fn total(&self, board: Board) -> CommandResult<Total> {
        let can_be_stored =
            board.is_plain() && unit_counter(self.job.solver.as_deref(), None, "").is_ok();
        let tell = move |mut note: Note| {
            if note.is_warning && can_be_stored {
                note.text += "; --estimate says how long, and --run keeps finished work";
            }
            console::tell(note);
        };
        self.job.limits.watch(JobKind::Quiet)?.over(|monitor| {
            let job = self.job.on(board, &monitor.clone().with_listener(tell));
            if self.unique { job.count_unique() } else { job.count() }
        })
    }

    /// Prints each size's line as soon as it is counted.
    fn sequence(&mut self, sizes: &[usize]) -> CommandResult {
        let board_of = |&size: &usize| Ok(self.with_queens(self.job.puzzle.board_of(Some(size))?));
        let boards = sizes.iter().map(board_of).collect::<CommandResult<Vec<_>>>()?;
        // The largest is the one that a solver may refuse, and that should not wait for the others.
        if let Some(largest) = boards.last() {
            self.unit_counter(largest)?;
            self.job.on(largest.clone(), &Monitor::default()).counter(1)?;
        }
        let mut totals = Vec::new();
        for (size, board) in sizes.iter().zip(boards) {
            let total = self.total(board)?;
            if !self.job.json {
                console::print_line(format!("{size}\t{}", total.count))?;
            }
            totals.push(total);
        }
        if self.job.json {
            console::print_json(&json!({ "counts": totals }))
        } else {
            Ok(Exit::Done)
        }
    }

    fn map(&self, board: Board) -> CommandResult {
        let medium = medium(self.format);
        medium.admits(board.size(), 1)?;
        let watch = self.job.limits.watch(JobKind::Quiet)?;
        let map = watch.over(|monitor| self.job.on(board, monitor).map())?;
        match self.job.json {
            true => console::print_json(&map),
            false => console::print(map.sheet().render(medium)?),
        }
    }

    /// The solver that counts unit by unit, if a flag needs one. It becomes the job's solver.
    fn unit_counter(&mut self, board: &Board) -> CommandResult<Option<Arc<dyn Backend>>> {
        let flags = [
            ("--simd", self.simd.is_some()),
            ("--estimate", self.estimate),
            ("--run", self.run.is_some()),
        ];
        let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) else {
            return Ok(None);
        };
        let counter: Arc<dyn Backend> =
            unit_counter(self.job.solver.as_deref(), self.simd, flag)?.into();
        let info = counter.info();
        info.admits(Task::Count, board).map_err(|reason| {
            Failure::of_solver(&format!("{flag} is for {}, which", info.name), reason)
        })?;
        counter.availability().map_err(|reason| Failure::of_solver(&info.name, reason))?;
        self.job.solver = Some(counter.clone());
        Ok(Some(counter))
    }
}
