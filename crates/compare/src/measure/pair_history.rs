//! How a search brings the attacking pairs down, seen from its steps.

use std::collections::BTreeSet;

use nqueens_core::{Board, Observer, Square, Step, Work};

use crate::Convergence;
use crate::records::statistics::Quartiles;

/// The fewest attacking pairs of one run so far.
///
/// The figure is kept only at amounts of work that have two significant digits. So a run of any
/// length takes a few hundred entries at most, and all runs are known exactly at the same places.
#[derive(Default)]
pub(super) struct PairHistory {
    records: Vec<NewBest>,
    end: u64,
}

struct NewBest {
    work: u64,
    pairs: u64,
}

/// Follows the queens of one run. A queen on a blocked square counts as a pair.
pub(super) struct PairCounter {
    board: Board,
    /// The queens in each row, in each column, and on each rising and each falling diagonal.
    on_line: Vec<u32>,
    queens: usize,
    pairs: u64,
    is_repairing: bool,
    work: Work,
    descent: PairHistory,
}

impl PairCounter {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            on_line: vec![0; 6 * board.size()],
            queens: 0,
            pairs: 0,
            is_repairing: false,
            work: Work::default(),
            descent: PairHistory::default(),
        }
    }

    /// `None` if the search never weighed a full board, as backtracking does not.
    pub(super) fn into_descent(self) -> Option<PairHistory> {
        let descent = PairHistory { end: checkpoint(self.work.tried), ..self.descent };
        (!descent.records.is_empty()).then_some(descent)
    }

    fn lines(&self, Square { row, column }: Square) -> [usize; 4] {
        let size = self.board.size();
        [row, size + column, 2 * size + row + column, 5 * size + row - column]
    }

    fn place(&mut self, queen: Square) {
        for line in self.lines(queen) {
            self.pairs += u64::from(self.on_line[line]);
            self.on_line[line] += 1;
        }
        self.pairs += u64::from(self.board.is_blocked(queen));
        self.queens += 1;
    }

    fn lift(&mut self, queen: Square) {
        for line in self.lines(queen) {
            self.on_line[line] -= 1;
            self.pairs -= u64::from(self.on_line[line]);
        }
        self.pairs -= u64::from(self.board.is_blocked(queen));
        self.queens -= 1;
    }

    fn weigh(&mut self) {
        let records = &mut self.descent.records;
        let is_best = records.last().is_none_or(|best| self.pairs < best.pairs);
        if is_best && self.queens == self.board.size() {
            let work = checkpoint(self.work.tried);
            records.pop_if(|last| last.work == work);
            records.push(NewBest { work, pairs: self.pairs });
        }
    }
}

impl Observer for PairCounter {
    fn step(&mut self, step: Step) {
        self.work.step(step);
        match step {
            Step::Place(queen) => self.place(queen),
            Step::Lift(queen) => self.lift(queen),
            Step::Start => self.is_repairing = true,
            Step::Restart => self.is_repairing = false,
            _ => {}
        }
        if self.is_repairing || step == Step::Test {
            self.weigh();
        }
    }
}

/// Rounds up to two significant digits.
fn checkpoint(work: u64) -> u64 {
    let step = 10_u64.pow(work.max(1).ilog10().saturating_sub(1));
    work.div_ceil(step).saturating_mul(step)
}

impl PairHistory {
    fn pairs_within(&self, work: u64) -> Option<u64> {
        let reached = self.records.partition_point(|record| record.work <= work);
        Some(self.records[..reached].last()?.pairs)
    }
}

/// The runs at one size together, from where each has a full board; `None` if there are none.
pub(super) fn summary(n: usize, runs: &[PairHistory]) -> Option<Convergence> {
    let start = runs.iter().map(|run| run.records[0].work).max()?;
    let end = runs.iter().map(|run| run.end).max()?;
    let changes = runs.iter().flat_map(|run| &run.records).map(|record| record.work);
    let checkpoints: BTreeSet<_> = changes.filter(|&work| work >= start).chain([end]).collect();
    let mut entries: Vec<(u64, Quartiles)> = Vec::new();
    for work in checkpoints {
        let pairs = runs.iter().filter_map(|run| run.pairs_within(work));
        let quartiles = Quartiles::of(pairs.map(|pairs| pairs as f64))?;
        if work == end || entries.last().is_none_or(|(_, last)| *last != quartiles) {
            entries.push((work, quartiles));
        }
    }
    let each = |part: fn(&Quartiles) -> f64| entries.iter().map(|(_, all)| part(all)).collect();
    Some(Convergence {
        n,
        runs: runs.len(),
        work: entries.iter().map(|&(work, _)| work).collect(),
        lower: each(|quartiles| quartiles.lower),
        median: each(|quartiles| quartiles.median),
        upper: each(|quartiles| quartiles.upper),
    })
}

#[test]
fn a_checkpoint_has_two_significant_digits() {
    let works = [0, 7, 99, 100, 101, 995, 1234, u64::MAX];
    assert_eq!(works.map(checkpoint), [0, 7, 99, 100, 110, 1000, 1300, u64::MAX]);
}
