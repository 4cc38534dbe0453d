//! When not to trust the figures.

use super::cells::{self, MOST_NOISE, ROUGH};
use super::grids::MeasureGrid;
use super::measure::Measure;
use super::origins::Origins;
use super::rows::GridRow;
use super::threads;
use crate::records::point::FEWEST_TRUSTED_RUNS;
use crate::{Point, Report, Series};

impl Report {
    /// Reasons not to trust its figures however they are shown, as words that follow "Warning:".
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let runs = self.series.iter().flat_map(|series| {
            let is_random_or_timed = |&n: &usize| series.random || series.at(n).is_some();
            series
                .sizes()
                .into_iter()
                .filter(is_random_or_timed)
                .filter_map(|n| series.success_at(n))
        });
        if let Some((asked, fewest)) = self.runs.zip(runs.map(|success| success.runs).min())
            && fewest < asked
        {
            warnings.push(format!(
            "at some sizes only {fewest} of the {asked} runs fitted; give a larger budget of time."
        ));
        }

        let origins = Origins::of(self).machines;
        if origins.iter().any(|origin| origin.cpu != origins[0].cpu) {
            warnings.push(
            "these results come from different machines, marked by letters. Times from different \
             CPUs say nothing about the solvers, so no sentence compares them."
                .into(),
        );
        } else if origins.len() > 1 {
            warnings.push("these results come from different builds, marked by letters.".into());
        }
        warnings
    }
}

/// It counts the marks in the tables, and is given if any of them is for noise.
pub(super) fn noise(grids: &[&MeasureGrid<'_>], measures: &[Measure]) -> Option<String> {
    let mut times = Vec::new();
    for grid in grids {
        times.extend(if measures.contains(&Measure::Time) { grid.times() } else { Vec::new() });
        let on_threads = threads::parallel(grid).flat_map(GridRow::on_each_threads);
        times.extend(on_threads.flat_map(|row| grid.times_of(row)));
    }
    let rough = times.iter().filter(|(series, point)| cells::is_rough(series, point)).count();
    let is_noisy = |(series, point): &&(&Series, &Point)| {
        point.seconds.len() >= FEWEST_TRUSTED_RUNS && cells::is_noisy(series, point)
    };
    let noisy = times.iter().filter(is_noisy).count();
    let verb = if rough == 1 { "is" } else { "are" };
    let few = if rough > noisy {
        format!(", and {} from under three runs", rough - noisy)
    } else {
        String::new()
    };
    (noisy > 0).then(|| {
        format!(
            "{rough} of {} times {verb} rough ({ROUGH}): {noisy} too noisy, with quartiles over {:.0}% apart{few}.",
            times.len(),
            100.0 * MOST_NOISE,
        )
    })
}
