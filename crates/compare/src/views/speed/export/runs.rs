use super::{plain, seconds, words};
use crate::{Report, Series, Status};
use nqueens_render::csv::{self, text};

const HEADER: [&str; 14] = [
    "task",
    "solver",
    "n",
    "seed",
    "verdict",
    "seconds",
    "work",
    "work_unit",
    "board",
    "threads",
    "cpu",
    "compiler",
    "commit",
    "family",
];

struct RunRow {
    seed: Option<u64>,
    verdict: Status,
    seconds: Option<f64>,
    work: Option<u64>,
}

impl Report {
    /// A row for each run. For one that gave up or ran out of time, `seconds` is how long it ran.
    pub fn runs_csv(&self) -> String {
        let rows = self.series.iter().flat_map(|series| {
            let of_size =
                move |n| runs(series, n).into_iter().map(move |run| self.row(series, n, &run));
            series.sizes().into_iter().flat_map(of_size)
        });
        csv::write(&HEADER, rows.map(Vec::from))
    }

    fn row(&self, series: &Series, n: usize, run: &RunRow) -> [String; HEADER.len()] {
        let machine = self.machine_of(series);
        [
            series.task.clone(),
            text(&series.solver),
            n.to_string(),
            plain(run.seed),
            run.verdict.name().into(),
            seconds(run.seconds),
            plain(run.work),
            words(&series.work_unit),
            words(&series.board),
            machine.threads.to_string(),
            text(&machine.cpu),
            text(&machine.compiler),
            text(&machine.commit),
            words(&series.family),
        ]
    }
}

/// In the order of their seeds.
fn runs(series: &Series, n: usize) -> Vec<RunRow> {
    let mut runs = Vec::new();
    if let Some(point) = series.at(n) {
        runs.extend(point.seconds.iter().enumerate().map(|(run, &seconds)| RunRow {
            seed: point.seeds.get(run).copied(),
            verdict: Status::Agreed,
            seconds: Some(seconds),
            work: point.work_by_seed.get(run).copied().or(point.work),
        }));
    }
    runs.extend(series.misses_at(n).filter(|miss| miss.was_run()).map(|miss| RunRow {
        seed: miss.seed,
        verdict: miss.verdict,
        seconds: Some(miss.seconds),
        work: miss.work,
    }));
    // A wrong run is recorded only as the end, and so is a late one in a file of the first release.
    let verdict = series.verdict_at(n);
    if runs.is_empty() && verdict >= Status::OutOfTime {
        runs.push(RunRow {
            seed: series.end_seed,
            verdict,
            seconds: series.waited_at(n),
            work: None,
        });
    }
    runs.sort_by_key(|run| run.seed);
    runs
}
