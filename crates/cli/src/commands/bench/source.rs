//! Where measurements come from: a new run, or files.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_compare::{Bench, Figure, Machine, NamedBoard, Report, Sizes, expand_sweeps};
use nqueens_core::{Solver, Task};

use super::saved;
use crate::commands::check::show_stopped_stderr;
use crate::console;
use crate::exit::{Failure, Outcome};
use crate::files::Paths;
use crate::memory::{BoardFile, Gauge};
use crate::options::{Entrants, Field, usable_threads, values};
use crate::watch::{Kind, Watch};

/// Every run is kept in the records.
const MOST_RUNS: i64 = 1_000_000;

/// What the command wants of the measurements.
pub(crate) struct Request<'a> {
    pub(crate) sizes: Option<&'a Sizes>,
    /// They take the place of the sizes.
    pub(crate) boards: &'a [BoardFile],
    pub(crate) figures: &'a [Figure],
    /// In seconds.
    pub(crate) default_budget: u64,
}

#[derive(Args)]
pub(crate) struct Source {
    /// Measure nothing, and take a saved result; repeat it to join several. Sizes, -s and --task
    /// narrow them
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["budget", "timeout", "runs", "threads", "seed", "simd", "programs"])]
    from: Vec<PathBuf>,
    /// The time for the whole run [default: 50; with sizes or boards 120]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    budget: Option<Duration>,
    /// The time limit for one run of one solver
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// The runs of each solver and size, each with its own seed [default: up to 5; 20 if random]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=MOST_RUNS))]
    runs: Option<u32>,
    /// Use up to K threads; a list such as 1,2,4 gives the speed-up [default: 1]
    #[arg(long, value_name = "K", value_delimiter = ',', value_parser = values::threads)]
    threads: Vec<usize>,
    /// The first of the seeds for random solvers
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Force a code path of checkerboard
    #[arg(long, value_name = "PATH", value_parser = values::code_path())]
    simd: Option<Checkerboard>,
    #[command(flatten)]
    entrants: Entrants,
}

impl Source {
    /// Its inputs, which no output may replace.
    pub(crate) fn paths(&self) -> Paths {
        Paths::default().reads("--from", &self.from).reads("a program", self.entrants.files())
    }

    pub(crate) fn report(&self, request: &Request<'_>) -> Outcome<Report> {
        let Some((first, others)) = self.from.split_first() else { return self.measure(request) };
        let mut report = saved::join(first, others)?;
        let saved: HashSet<_> = report.series.iter().map(|series| series.solver.as_str()).collect();
        let is_solver = |word: &str| saved.contains(word) || nqueens_solvers::named(word).is_ok();
        let solvers = expand_sweeps(&self.entrants.solver_names(), is_solver)?;
        report.narrow(&self.entrants.task, &solvers, request.sizes)?;
        for figure in [Figure::Memory, Figure::Convergence] {
            if request.figures.contains(&figure) && !figure.is_in(&report) {
                let name = figure.name();
                return Err(Failure::error(format!(
                    "the saved results have no {name} in them; measure again with --show {name}"
                )));
            }
        }
        Ok(report)
    }

    fn measure(&self, request: &Request<'_>) -> Outcome<Report> {
        let watch = Watch::start(Kind::Careful, None)?;
        let field = self.entrants.field(true, watch.cancel());
        watch.check()?;
        let mut field = field?;
        let mut bench = self.bench(request, &field);
        bench.prepare_for(request.figures)?;
        self.entrants.check_able(&bench.tasks)?;
        self.check_takes_boards(&bench, &field)?;
        field.tasks.clone_from(&bench.tasks);
        self.simd.map_or(Ok(()), |forced| force(&mut field, forced))?;
        let needs_memory = request.figures.contains(&Figure::Memory);
        let gauge = needs_memory
            .then(|| Gauge::new(&field.programs, request.boards, self.simd))
            .transpose()?;
        bench.trial.interrupt = watch.cancel().clone();
        if cfg!(debug_assertions) {
            console::say(
                "warning: this is a debug build; `cargo xtask bench` times optimised code",
            );
        }
        if bench.threads.len() > 1 && !field.solvers.iter().any(|solver| solver.info().parallel) {
            console::say("note: each of these solvers uses one thread, so there is no speed-up");
        }
        let report = bench.run_with_gauge(
            &field.solvers,
            self.machine(),
            &mut |solver, task, board, trial| gauge.as_ref()?.peak(solver, task, board, trial),
            &mut |share| watch.progress().set(share),
        );
        watch.check()?;
        drop(watch);
        field.programs.iter().for_each(|program| show_stopped_stderr(program));
        Ok(report)
    }

    /// Refuses a solver or a program that was asked for, and takes none of the boards.
    fn check_takes_boards(&self, bench: &Bench, field: &Field) -> Outcome<()> {
        let all_are_asked_for = !self.entrants.solver_names().is_empty();
        for info in field.solvers.iter().map(|solver| solver.info()) {
            let Some(reason) = bench.refusal(&info) else { continue };
            if bench.programs.contains(&info.name) {
                let hint = "a program gets a board in place of {board}";
                return Err(Failure::error(format!("{} {reason}; {hint}", info.name)));
            } else if all_are_asked_for {
                return Err(Failure::of_solver(&info.name, reason));
            }
        }
        Ok(())
    }

    fn bench(&self, request: &Request<'_>, field: &Field) -> Bench {
        let mut bench = Bench::default();
        bench.listed_sizes = request.sizes.cloned();
        let named = |file: &BoardFile| NamedBoard::new(&file.name, file.board.clone());
        bench.boards = request.boards.iter().map(named).collect();
        bench.tasks = field.tasks.clone();
        bench.budget = self.budget.unwrap_or(Duration::from_secs(request.default_budget));
        bench.programs.extend(field.programs.iter().map(|program| program.info().name));
        bench.runs = self.runs.map(|runs| runs as usize);
        bench.threads = self.threads.iter().copied().map(usable_threads).collect();
        bench.threads.sort_unstable();
        bench.threads.dedup();
        bench.trial.timeout = self.timeout.unwrap_or(Duration::MAX);
        bench.trial.seed = self.seed.unwrap_or(0);
        bench
    }

    fn machine(&self) -> Machine {
        let mut machine = Machine::here();
        machine.cpu += &format!(" ({})", self.simd.unwrap_or_default().simd());
        machine.compiler = env!("NQUEENS_COMPILER").into();
        machine.commit = env!("NQUEENS_COMMIT").into();
        machine
    }
}

fn force(field: &mut Field, forced: Checkerboard) -> Outcome<()> {
    let name = forced.info().name;
    let timed = field.solvers.iter_mut().find(|solver| solver.info().name == name);
    let timed = timed.filter(|_| field.tasks.contains(&Task::Count));
    *timed.ok_or(Failure::error(format!("--simd is for {name}, which is not timed here")))? =
        Arc::new(forced);
    Ok(())
}
