//! The sentence below a grid: who wins, and by how much.

use std::slice;

use super::cells::share_of_runs;
use super::columns::Column;
use super::measure::Measure;
use super::rows::{GridRow, groups};
use super::scores::{Score, is_typical, least_time, score};
use nqueens_render::grouped;
use nqueens_render::{bytes, factor, listed_briefly};

/// Rows that can be compared, in one column or in the total of several.
struct Ranking<'a> {
    measure: Measure,
    comparable: &'a [&'a GridRow<'a>],
    columns: &'a [Column<'a>],
    /// Of the rows that have the figure, the best first.
    scores: Vec<Score<'a>>,
}

/// The conclusions of a grid. Times and memory are compared only within one processor, and work
/// only within one unit. A solver that was wrong anywhere wins nothing.
pub(super) fn conclusions(
    measure: Measure,
    rows: &[GridRow<'_>],
    columns: &[Column<'_>],
) -> Vec<String> {
    let faultless =
        rows.iter().filter(|row| row.series.iter().all(|series| series.fault().is_none()));
    let groups_of_comparable = groups(faultless, |row| match measure {
        Measure::Time | Measure::Memory => Some(row.machine.cpu.as_str()),
        Measure::Work => row.work_unit(),
        _ => None,
    });
    groups_of_comparable
        .iter()
        .filter_map(|comparable| conclusion(measure, comparable, columns))
        .collect()
}

/// In the total of the boards, or else in the last column where two solvers meet.
fn conclusion(
    measure: Measure,
    comparable: &[&GridRow<'_>],
    columns: &[Column<'_>],
) -> Option<String> {
    let is_of_boards = columns.first()?.board.is_some();
    if is_of_boards && measure.adds_up() {
        let total = Ranking::new(measure, comparable, columns);
        if let Some(sentence) = total.result().or_else(|| total.lower_bound()) {
            return Some(sentence);
        }
    }
    let contests = || {
        columns
            .iter()
            .rev()
            .map(|column| Ranking::new(measure, comparable, slice::from_ref(column)))
    };
    let Some(sentence) = contests().find_map(|contest| contest.result()) else {
        return contests().find_map(|contest| contest.lower_bound());
    };
    let furthest = contests().find(|contest| !contest.scores.is_empty())?;
    Some(match &furthest.scores[..] {
        [alone] if measure == Measure::Time && !is_of_boards && furthest.timed() == 1 => {
            let size = furthest.columns[0].header();
            format!("{sentence} Only {} has a time for {size}.", alone.row.brief)
        }
        _ => sentence,
    })
}

/// How a sentence about these columns starts.
pub(super) fn opening(columns: &[Column<'_>]) -> String {
    match columns {
        [column] if column.board.is_some() => format!("On {}", column.name),
        [column] => format!("At {}", column.header()),
        _ => "In total".into(),
    }
}

impl<'a> Ranking<'a> {
    fn new(measure: Measure, comparable: &'a [&'a GridRow<'a>], columns: &'a [Column<'a>]) -> Self {
        let rivals =
            comparable.iter().filter(|row| measure == Measure::Success || is_typical(row, columns));
        let mut scores: Vec<_> = rivals.filter_map(|row| score(measure, row, columns)).collect();
        scores.sort_by(|a, b| match measure {
            Measure::Success => b.value.total_cmp(&a.value),
            _ => a.value.total_cmp(&b.value),
        });
        Self { measure, comparable, columns, scores }
    }

    fn timed(&self) -> usize {
        self.comparable.iter().filter_map(|row| score(self.measure, row, self.columns)).count()
    }

    /// Holds the best against those that it cannot be told from, the next that is clearly behind,
    /// and the last.
    fn result(&self) -> Option<String> {
        let [best, _, ..] = &self.scores[..] else { return None };
        let (leaders, mut behind): (Vec<_>, Vec<_>) = self
            .scores
            .iter()
            .partition(|score| best.is_level_with(score, self.measure) || best.overlaps(score));
        if behind.len() > 2 {
            behind.drain(1..behind.len() - 1);
        }
        let clauses = [
            (leaders.len() > 1).then(|| self.tie(&leaders)),
            (!behind.is_empty()).then(|| self.lead(best, &behind)),
        ];
        let clauses: Vec<_> = clauses.into_iter().flatten().collect();
        let is_partial = leaders.iter().chain(&behind).any(|score| score.is_partial);
        let caveat = match self.measure != Measure::Success && is_partial {
            true => ", counting only the runs that succeeded",
            false => "",
        };
        Some(format!("{}, {}{caveat}.", opening(self.columns), clauses.join("; ")))
    }

    fn tie(&self, leaders: &[&Score<'_>]) -> String {
        let name = |score: &&Score<'_>| match self.measure {
            Measure::Success => format!("{} ({})", score.row.brief, self.success(score)),
            _ => score.row.brief.clone(),
        };
        let names = listed_briefly(&Vec::from_iter(leaders.iter().map(name)));
        if self.measure.is_count() && leaders.iter().all(|score| score.value == leaders[0].value) {
            format!("{names} are level")
        } else if leaders.iter().all(|score| score.is_level_with(leaders[0], self.measure)) {
            format!("{names} are about level")
        } else {
            format!("the runs are too few to tell {names} apart")
        }
    }

    fn lead(&self, best: &Score<'_>, behind: &[&Score<'_>]) -> String {
        let name = &best.row.brief;
        let margins = |margin: &dyn Fn(&Score<'_>) -> String| {
            behind.iter().map(|score| margin(score)).collect::<Vec<_>>().join(", and ")
        };
        // What joins the leader's clause to those of the others.
        let then = if behind.len() == 1 { ", and" } else { "," };
        let times_as_much = |score: &Score<'_>, much| match best.value > 0.0 {
            true => {
                format!("{} {} times as {much}", score.row.brief, factor(score.value / best.value))
            }
            false if self.measure == Measure::Memory => {
                format!("{} {}", score.row.brief, bytes(score.value as u64))
            }
            false => format!("{} {}", score.row.brief, grouped(score.value as u128)),
        };
        match self.measure {
            Measure::Time => {
                let margin = |score: &Score<'_>| {
                    let roughly = if best.is_rough || score.is_rough { "roughly " } else { "" };
                    let ratio = factor(score.value / best.value);
                    format!("{roughly}{ratio} times as fast as {}", score.row.brief)
                };
                format!("{name} is {}", margins(&margin))
            }
            Measure::Work | Measure::Nodes | Measure::Checks => {
                let own_unit = best.row.work_unit().filter(|_| self.measure == Measure::Work);
                let unit = own_unit.unwrap_or(self.measure.name());
                let others = margins(&|score| times_as_much(score, "many"));
                format!("{name} needs {} {unit}{then} {others}", grouped(best.value as u128))
            }
            Measure::Memory => {
                let others = margins(&|score| times_as_much(score, "much"));
                format!("{name} needs {}{then} {others}", bytes(best.value as u64))
            }
            Measure::Success | Measure::Convergence => {
                let others =
                    margins(&|score| format!("{} in {}", score.row.brief, self.success(score)));
                format!("{name} succeeds in {} runs{then} {others}", self.success(best))
            }
        }
    }

    fn success(&self, score: &Score<'_>) -> String {
        let column = &self.columns[0];
        let success = score.row.under(column).and_then(|series| series.success_at(column.n));
        success.map(share_of_runs).unwrap_or_default()
    }

    /// Where only one solver has a time, another that ran out of time still bounds the ratio.
    fn lower_bound(&self) -> Option<String> {
        let alone = self.scores.first().filter(|_| self.measure == Measure::Time)?;
        let mut others =
            self.comparable.iter().filter(|row| score(self.measure, row, self.columns).is_none());
        let (late, waited) = others.find_map(|row| Some((row, least_time(row, self.columns)?)))?;
        let ratio = (waited / alone.value).floor();
        (ratio >= 2.0).then(|| {
            let ratio = grouped(ratio as u128);
            let opening = opening(self.columns);
            format!("{opening}, {} is ≥ {ratio} times as fast as {}.", alone.row.brief, late.brief)
        })
    }
}
