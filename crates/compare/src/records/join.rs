//! Several benchmarks as one.

use std::collections::HashMap;

use super::agreement::Status;
use super::machine::Machine;
use super::point::Miss;
use super::report::Report;
use super::series::Series;

/// What two series must share to become one.
#[derive(PartialEq, Eq, Hash)]
struct SeriesKey {
    solver: String,
    task: String,
    board: Option<String>,
    machine: Option<Machine>,
    work_unit: Option<String>,
}

impl Report {
    /// Both reports as one. Each series keeps its machine. Two that have the same solver, task, board
    /// and machine become one, unless both ran the same size: runs are never pooled or dropped.
    /// A different board with a name that is taken gets a prime after it.
    #[must_use]
    pub fn joined(mut self, other: Self) -> Self {
        self.climbed &= other.climbed;
        self.runs = self.runs.filter(|_| self.runs == other.runs);
        let mut places: HashMap<SeriesKey, Vec<usize>> = HashMap::new();
        for (place, series) in self.series.iter().enumerate() {
            places.entry(series.job()).or_default().push(place);
        }
        let earlier = self.series.clone();
        for mut series in other.series {
            while earlier.iter().any(|known| known.is_on_another_board_named_like(&series)) {
                series.board = series.board.map(|name| name + "′");
            }
            let machine = series.machine.take().unwrap_or_else(|| other.machine.clone());
            series.machine = (machine != self.machine).then_some(machine);
            let alike = places.entry(series.job()).or_default();
            if alike.iter().any(|&place| self.series[place] == series) {
                continue;
            }
            match alike.iter().find(|&&place| self.series[place].can_take(&series)) {
                Some(&place) => self.series[place].take(series),
                None => {
                    alike.push(self.series.len());
                    self.series.push(series);
                }
            }
        }
        self
    }
}

impl Series {
    fn job(&self) -> SeriesKey {
        SeriesKey {
            solver: self.solver.clone(),
            task: self.task.clone(),
            board: self.board.clone(),
            machine: self.machine.clone(),
            work_unit: self.work_unit.clone(),
        }
    }

    fn can_take(&self, other: &Self) -> bool {
        let both_ran = |&n: &usize| self.has_run(n) && other.has_run(n);
        // A fault ends a series, so nothing may come after it.
        let has_fault = self.fault().or(other.fault()).is_some();
        let is_other_board = self.board.is_some() && self.sizes() != other.sizes();
        !has_fault && !is_other_board && !other.sizes().iter().any(both_ran)
    }

    fn has_run(&self, n: usize) -> bool {
        !matches!(self.verdict_at(n), Status::NotTried | Status::Unsupported)
    }

    fn take(&mut self, mut other: Self) {
        self.move_end_to_misses();
        other.move_end_to_misses();
        self.misses.retain(|miss| !other.has_run(miss.n));
        other.misses.retain(|miss| !self.has_run(miss.n));
        self.points.append(&mut other.points);
        self.points.sort_by_key(|point| point.n);
        self.misses.append(&mut other.misses);
        self.misses.sort_by_key(|miss| miss.n);
        self.convergence.append(&mut other.convergence);
        self.convergence.sort_by_key(|curve| curve.n);
        self.random |= other.random;
        self.startup_seconds = self.startup_seconds.or(other.startup_seconds);
    }

    /// The end must be the largest size, and after a join it may not be.
    fn move_end_to_misses(&mut self) {
        let Some(n) = self.end.as_ref().map(|end| end.n) else { return };
        if self.misses_at(n).next().is_none() {
            let verdict = self.verdict_at(n);
            self.misses.push(Miss { seconds: self.waited_seconds, ..Miss::unrun(n, verdict) });
        }
        self.end = None;
        self.end_seed = None;
        self.waited_seconds = 0.0;
    }
}
