//! Where measurements come from: a new run, or files.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_compare::{Measure, NamedBoard, Report, Sizes, expand_sweeps};
use nqueens_lab::Bench;

use super::saved;
use crate::commands::check::show_stopped_stderr;
use crate::exit::{CommandResult, Failure};
use crate::files::{self, Paths};
use crate::memory::{BoardFile, MemoryMeter};
use crate::options::{EntrantArguments, values};
use crate::watch::{JobKind, Watch};

/// Every run is kept in the records.
const MOST_RUNS: i64 = 1_000_000;

/// What the command wants of the measurements.
pub(crate) struct Request<'a> {
    pub(crate) sizes: Option<&'a Sizes>,
    /// They take the place of the sizes.
    pub(crate) boards: &'a [BoardFile],
    pub(crate) measures: &'a [Measure],
    /// In place of the library's.
    pub(crate) default_budget: Option<Duration>,
}

#[derive(Args)]
pub(crate) struct MeasurementSource {
    /// Measure nothing, and take a saved result; repeat it to join several. Sizes, -s and --task
    /// narrow them
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["budget", "timeout", "runs", "threads", "seed", "simd", "queens", "programs"])]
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
    /// The seed of the first run of a random solver; each further run takes the next
    #[arg(long, value_name = "S", value_parser = values::whole)]
    #[arg(hide_short_help = true)]
    seed: Option<u64>,
    /// Force a code path of checkerboard
    #[arg(long, value_name = "PATH", value_parser = values::code_path())]
    #[arg(hide_short_help = true)]
    simd: Option<Checkerboard>,
    /// Count the placements of K queens in all, not N
    #[arg(long, value_name = "K", value_parser = values::size)]
    #[arg(hide_short_help = true)]
    queens: Option<usize>,
    #[command(flatten)]
    entrants: EntrantArguments,
}

impl MeasurementSource {
    /// Its inputs, which no output may replace.
    pub(crate) fn paths(&self) -> Paths {
        Paths::default()
            .reads("--from", files::expand(&self.from))
            .reads("a program", self.entrants.files())
    }

    pub(crate) fn report(&self, request: &Request<'_>) -> CommandResult<Report> {
        let from = files::expand(&self.from);
        let Some((first, others)) = from.split_first() else { return self.measure(request) };
        let mut report = saved::join(first, others)?;
        let saved: HashSet<_> = report.series.iter().map(|series| series.solver.as_str()).collect();
        // A name that the file does not have may be a family's, or a textbook's for one of ours.
        let ours = |word: &str| nqueens_lab::solvers(&[word]).unwrap_or_default();
        let is_solver = |word: &str| saved.contains(word) || !ours(word).is_empty();
        let mut solvers = Vec::new();
        for word in expand_sweeps(&self.entrants.solver_names(), is_solver)? {
            let names = ours(&word).into_iter().map(|solver| solver.info().name);
            let meant: Vec<_> = names.filter(|name| saved.contains(name.as_str())).collect();
            let is_literal = saved.contains(word.as_str()) || meant.is_empty();
            solvers.extend(if is_literal { vec![word] } else { meant });
        }
        report.narrow(&self.entrants.task, &solvers, request.sizes)?;
        for measure in [Measure::Memory, Measure::Convergence, Measure::Nodes, Measure::Checks] {
            if request.measures.contains(&measure) && !measure.is_in(&report) {
                let name = measure.name();
                return Err(Failure::error(format!(
                    "the saved results have no {name} in them; measure again with --show {name}"
                )));
            }
        }
        Ok(report)
    }

    fn measure(&self, request: &Request<'_>) -> CommandResult<Report> {
        let watch = Watch::start(JobKind::Careful, None)?;
        let entrants = self.entrants.build(&watch, None, None, false)?;
        let programs = entrants.programs.clone();
        let named = |file: &BoardFile| NamedBoard::new(&file.name, file.board.clone());
        let mut bench = Bench::of(entrants);
        bench.sizes = request.sizes.cloned();
        bench.boards = request.boards.iter().map(named).collect();
        bench.measures = request.measures.into();
        bench.budget = self.budget.or(request.default_budget);
        bench.timeout = self.timeout;
        bench.runs = self.runs.map(|runs| runs as usize);
        bench.threads.clone_from(&self.threads);
        bench.seed = self.seed.unwrap_or(0);
        bench.queens = self.queens;
        bench.simd = self.simd;
        bench.monitor = watch.monitor().clone();
        let needs_memory = request.measures.contains(&Measure::Memory);
        let gauge = needs_memory
            .then(|| MemoryMeter::new(&programs, request.boards, self.simd))
            .transpose()?;
        let report = watch.over(|_| {
            bench.run_with_gauge(&mut |solver, task, board, trial| {
                gauge.as_ref()?.peak(solver, task, board, trial)
            })
        })?;
        programs.iter().for_each(|program| show_stopped_stderr(program));
        Ok(report)
    }
}
