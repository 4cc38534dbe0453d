//! The search of forward checking, which `arc-consistency` builds on.

use nqueens_core::{
    Board, Flow, Info, Line, Probe, Search, Setting, Settings, Square, Step, share_before,
};

use crate::domains::Domains;

const ORDER: Setting<&str> = Setting::word(
    "order",
    "which row is next: the top one, or the one with fewest squares left",
    &["rows", "fewest"],
);
const VALUES: Setting<&str> = Setting::word(
    "values",
    "which square is next: the leftmost, or the one that takes fewest from the other rows",
    &["columns", "least-constraining"],
);

/// More squares to strike out, once a new queen has struck out those that she attacks.
pub trait Propagation {
    /// Strikes them out. Some row may already have no square left.
    fn propagate<const OBSERVED: bool>(domains: &mut Domains, probe: &mut Probe<'_, OBSERVED>);
}

/// A search that keeps a domain for each row, with the options `order` and `values`.
#[derive(Clone, Debug, Default)]
pub struct LookAhead<P> {
    /// Its options.
    pub settings: Settings,
    /// What it does beyond forward checking.
    pub propagation: P,
}

impl<P> LookAhead<P> {
    /// Whether the next row is the one with fewest squares left.
    pub fn takes_fewest_first(&self) -> bool {
        ORDER.value(&self.settings, 0) == "fewest"
    }

    fn takes_least_constraining(&self) -> bool {
        VALUES.value(&self.settings, 0) == "least-constraining"
    }

    /// Adds what holds for every such search to a solver's description.
    pub fn describe(&self, info: Info) -> Info {
        let info = info
            .with_options([ORDER.describe(), VALUES.describe()], &self.settings)
            .works_in("queens")
            .counts_checks()
            .traceable()
            .constrained_boards();
        let keeps_the_order = !self.takes_fewest_first() && !self.takes_least_constraining();
        if keeps_the_order { info.lexicographic() } else { info }
    }
}

impl<P: Propagation> Search for LookAhead<P> {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let mut search = RowsLeft {
            fewest_first: self.takes_fewest_first(),
            least_constraining: self.takes_least_constraining(),
            domains: Domains::new(board),
            columns: vec![0; board.size()],
            path: Vec::new(),
            probe,
        };
        search.place::<P>()
    }
}

struct RowsLeft<'a, 'p, const OBSERVED: bool> {
    fewest_first: bool,
    least_constraining: bool,
    domains: Domains,
    /// The column of each row's queen.
    columns: Vec<u32>,
    /// The same columns in the order in which they were chosen, to tell the progress by.
    path: Vec<u32>,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> RowsLeft<'_, '_, OBSERVED> {
    /// Backs up if a row has no square left. Otherwise tries each square left in the next row.
    fn place<P: Propagation>(&mut self) -> Flow {
        let Some(tightest) = self.domains.tightest_row() else {
            return self.probe.solution(&self.columns);
        };
        let choices = self.domains.squares_left(tightest);
        if choices == 0 {
            self.probe.step(Step::DeadEnd { line: Line::Row, index: tightest });
            return Flow::Continue(());
        }
        let row = if self.fewest_first {
            self.probe.step(Step::Choose { line: Line::Row, index: tightest, choices });
            tightest
        } else {
            self.path.len()
        };
        if self.least_constraining && self.domains.squares_left(row) > 1 {
            let mut squares: Vec<_> = self.domains.squares(row).collect();
            squares.sort_by_cached_key(|&square| self.domains.would_strike(square, self.probe));
            return squares.into_iter().try_for_each(|square| self.try_queen::<P>(square));
        }
        for column in 0..self.columns.len() {
            if self.domains.has(Square { row, column }) {
                self.try_queen::<P>(Square { row, column })?;
            }
        }
        Flow::Continue(())
    }

    /// Places a queen, searches below her, and lifts her again.
    fn try_queen<P: Propagation>(&mut self, queen: Square) -> Flow {
        self.columns[queen.row] = queen.column as u32;
        self.path.push(queen.column as u32);
        self.probe.step(Step::Try(queen));
        self.probe.step(Step::Place(queen));
        self.probe.poll(|| share_before(&self.path, self.columns.len()))?;
        let struck_before = self.domains.check_forward(queen, self.probe);
        P::propagate(&mut self.domains, self.probe);
        self.place::<P>()?;
        self.domains.undo(queen, struck_before);
        self.path.pop();
        self.probe.step(Step::Lift(queen));
        Flow::Continue(())
    }
}
