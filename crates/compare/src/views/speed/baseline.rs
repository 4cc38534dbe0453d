//! One benchmark against an earlier one.

use std::collections::{BTreeSet, HashMap};

use nqueens_core::Task;

use crate::records::point::FEWEST_TRUSTED_RUNS;
use crate::{Point, Report, Series};
use nqueens_render::{Table, grouped, time};

/// Two runs of one build on a busy machine differ by about this much, beyond their own spreads.
const DRIFT: f64 = 0.10;

impl Report {
    /// For each solver and task, the change since `baseline` at the largest size that both timed at
    /// least three times (or at all), or at every size if this report did not climb.
    pub fn compared_with(&self, baseline: &Self) -> Table {
        let has_boards = self.series.iter().any(|series| series.board.is_some());
        let mut by_job: HashMap<_, Vec<_>> = HashMap::new();
        for series in &baseline.series {
            by_job.entry(job(series)).or_default().push(series);
        }
        let (mut elsewhere, mut changed_boards) = (BTreeSet::new(), BTreeSet::new());
        let mut table = Table::new(
            "Against the baseline",
            [
                "task",
                "solver",
                if has_boards { "board" } else { "n" },
                "before",
                "now",
                "now / before",
                "change",
            ],
        );
        table.labels = 3;
        for &task in Task::EVERY {
            let shown: Vec<_> = self.of(task).collect();
            for (series, label) in shown.iter().zip(self.labels(&shown)) {
                let alike = by_job.get(&job(series)).map_or(&[][..], Vec::as_slice);
                let Some(earlier) = self.counterpart(series, baseline, alike) else { continue };
                if earlier.is_on_another_board_named_like(series) {
                    changed_boards.extend(series.board.as_deref());
                    continue;
                }
                let pairs = self.pairs(earlier, series);
                table.rows.extend(pairs.iter().map(|(before, now)| {
                    vec![
                        task.name().into(),
                        label.clone(),
                        series.board.clone().unwrap_or(grouped(now.n as u128)),
                        time(before.median()),
                        time(now.median()),
                        format!("{:.2}", now.median() / before.median()),
                        change(before, now).into(),
                    ]
                }));
                let (now, then) = (self.machine_of(series), baseline.machine_of(earlier));
                if (now.cpu != then.cpu || now.threads != then.threads) && !pairs.is_empty() {
                    elsewhere.insert(then.to_string());
                }
            }
        }
        table.notes.extend(elsewhere.iter().map(|then| {
            format!(
                "The baseline ran on a different machine or threads ({then}), so a change need not \
                 be the code's."
            )
        }));
        table.notes.extend(changed_boards.iter().map(|name| {
            format!("The baseline's {name} is a different board, so its times are not compared.")
        }));
        if table.rows.is_empty() && changed_boards.is_empty() {
            table.notes.push("The two runs have no solver, task and size in common.".into());
        }
        table
    }

    /// Of the baseline's series of the same job, one from the same processor and threads if it can.
    fn counterpart<'a>(
        &self,
        series: &Series,
        baseline: &Self,
        alike: &[&'a Series],
    ) -> Option<&'a Series> {
        let now = self.machine_of(series);
        alike.iter().copied().max_by_key(|old| {
            let then = baseline.machine_of(old);
            (then.threads == now.threads, then.cpu == now.cpu)
        })
    }

    /// The earlier and the later point at each size that is compared.
    fn pairs<'a>(&self, earlier: &'a Series, later: &'a Series) -> Vec<(&'a Point, &'a Point)> {
        let pairs = later.points.iter().filter_map(|now| Some((earlier.at(now.n)?, now)));
        if !self.climbed {
            return pairs.collect();
        }
        Vec::from_iter(pairs.max_by_key(|(before, now)| (are_repeated(before, now), now.n)))
    }
}

fn job(series: &Series) -> (&str, &str, Option<&str>) {
    (&series.solver, &series.task, series.board.as_deref())
}

fn are_repeated(before: &Point, now: &Point) -> bool {
    before.seconds.len().min(now.seconds.len()) >= FEWEST_TRUSTED_RUNS
}

/// A change is called only if a gap is left between the two sets of runs, wider than the drift.
fn change(before: &Point, now: &Point) -> &'static str {
    let is_clearly_less = |a: &Point, b: &Point| a.range().1 * (1.0 + DRIFT) < b.range().0;
    match () {
        () if !are_repeated(before, now) => "too few runs",
        () if is_clearly_less(now, before) => "faster",
        () if is_clearly_less(before, now) => "slower",
        () => "within noise",
    }
}
