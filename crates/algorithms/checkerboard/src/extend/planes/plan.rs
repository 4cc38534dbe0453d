//! Every extension of one colour that has an entry, as a tree of first queens with endings below.
//!
//! The endings are listed once. Each first queen then drops those that she attacks from her
//! parent's list.

use std::ops::Range;

use nqueens_vectors::Kernel;

use super::placements::{
    COLUMN_BITS, FEWEST_ENDING_ROWS, FREE, HEAD, MOST_ENDING_ROWS, MOST_ROWS, PartialPlacements,
    Queen, TAIL, TAIL_ROWS, USED,
};
use super::store::Store;
use crate::geometry::{Colour, ODD, Set, members};
use crate::worker::table::Entries;

/// Some first queens, perhaps none.
pub(super) struct PlanNode {
    /// The squares that they leave free in each row.
    pub(super) free: [Set; MOST_ROWS],
    pub(super) next: Next,
}

pub(super) enum Next {
    /// Each column in which the queen of this row leads to an ending.
    Queens { row: usize, children: Vec<(usize, PlanNode)> },
    /// The places in the store of the heads of its endings.
    Endings(Range<usize>),
}

#[derive(Default)]
pub(super) struct Plan {
    /// The board's row for each of the plan's: those of the tail, those of the head, then those of
    /// the first queens, the very first last. If there are too few for an ending, `None` makes up
    /// the number. Such a row has one square, which lies in no line.
    pub(super) rows: Vec<Option<usize>>,
    pub(super) ending_rows: usize,
    /// `None` if there is no extension.
    pub(super) root: Option<PlanNode>,
    pub(super) store: Store,
    /// By the number of rows that their placements have.
    lists: Vec<PartialPlacements>,
}

impl Plan {
    /// Lists the extensions whose most central queen stands in one of `first_columns`.
    pub(super) fn make<const N: usize>(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour<'_>,
        entries: &Entries,
        first_columns: Set,
    ) {
        self.rows.clear();
        self.rows.extend(colour.rows_of_extensions().into_iter().rev().map(Some));
        debug_assert!(self.rows.len() <= MOST_ROWS);
        let mut free = [1; MOST_ROWS];
        for (free, row) in free.iter_mut().zip(self.rows.iter().flatten()) {
            *free = colour.grid.open[*row][ODD];
        }
        if let Some(first) = self.rows.len().checked_sub(1) {
            free[first] &= first_columns;
        }
        self.rows.resize(self.rows.len().max(FEWEST_ENDING_ROWS), None);
        self.ending_rows = ending_rows(self.rows.len());
        self.lists.resize_with(MOST_ROWS + 1, PartialPlacements::default);
        self.store.clear();
        self.list_endings(kernel, &free);
        self.root = self.node(kernel, entries, self.ending_rows, free);
    }

    /// Takes over the room for making plans from one that is put aside.
    pub(super) fn take_room_from(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.lists, &mut other.lists);
    }

    pub(super) fn bytes(&self) -> usize {
        self.store.bytes() + self.lists.iter().map(PartialPlacements::bytes).sum::<usize>()
    }

    /// The row that the lists fill at this turn: first those of the ending, then the others in the
    /// order of the tree.
    fn row_at(&self, turn: usize) -> usize {
        match turn.checked_sub(self.ending_rows) {
            None => turn,
            Some(depth) => self.rows.len() - 1 - depth,
        }
    }

    /// The squares of the `other` row that a queen attacks.
    fn attacks(&self, row: usize, column: usize, other: usize) -> Set {
        let (Some(row), Some(other)) = (self.rows[row], self.rows[other]) else { return 0 };
        // Rows and odd columns come in steps of two, so half the distance is the shift.
        let shift = row.abs_diff(other) / 2;
        let square: Set = 1 << column;
        square | square << shift | square >> shift
    }

    /// Adds to the next list those placements of this turn's list that a queen in `column` fits.
    fn add_queen<const N: usize>(&mut self, kernel: impl Kernel<N>, turn: usize, column: usize) {
        let row = self.row_at(turn);
        let mut queen = Queen {
            square: 1 << column,
            adds: [0; FREE],
            attacks: [0; MOST_ROWS],
            later_rows: self.rows.len() - 1 - turn,
        };
        if row < TAIL_ROWS {
            queen.adds[TAIL] = (column << (COLUMN_BITS * row)) as u16;
        } else if row < self.ending_rows {
            queen.adds[HEAD] = (column << (COLUMN_BITS * (row - TAIL_ROWS))) as u16;
        }
        if self.rows[row].is_some() {
            queen.adds[USED] = queen.square;
        }
        for later in 0..queen.later_rows {
            queen.attacks[later] = self.attacks(row, column, self.row_at(turn + 1 + later));
        }
        let [list, longer, ..] = &mut self.lists[turn..] else {
            unreachable!("each turn has a list")
        };
        list.extend(kernel, &queen, longer);
    }

    /// Lists every ending, a row at a time. The rows of the head come last, so the list is sorted
    /// by head.
    fn list_endings<const N: usize>(&mut self, kernel: impl Kernel<N>, free: &[Set; MOST_ROWS]) {
        let by_turn: [Set; MOST_ROWS] =
            std::array::from_fn(
                |turn| {
                    if turn < self.rows.len() { free[self.row_at(turn)] } else { 0 }
                },
            );
        self.lists[0].begin::<N>(by_turn.into_iter().take(self.rows.len()));
        for (turn, &columns) in free.iter().enumerate().take(self.ending_rows) {
            self.lists[turn + 1].len = 0;
            for column in members(columns) {
                self.add_queen(kernel, turn, column);
            }
        }
    }

    /// The node whose endings are in this turn's list; `None` if none of them has an entry.
    fn node<const N: usize>(
        &mut self,
        kernel: impl Kernel<N>,
        entries: &Entries,
        turn: usize,
        free: [Set; MOST_ROWS],
    ) -> Option<PlanNode> {
        if turn == self.rows.len() {
            let heads = self.store.add(kernel, &mut self.lists[turn], entries);
            return (!heads.is_empty()).then_some(PlanNode { free, next: Next::Endings(heads) });
        }
        let row = self.row_at(turn);
        let mut children = Vec::new();
        for column in members(free[row]) {
            self.lists[turn + 1].len = 0;
            self.add_queen(kernel, turn, column);
            let mut left = free;
            for (other, left) in left.iter_mut().enumerate().take(row) {
                *left &= !self.attacks(row, column, other);
            }
            children
                .extend(self.node(kernel, entries, turn + 1, left).map(|child| (column, child)));
        }
        (!children.is_empty()).then_some(PlanNode { free, next: Next::Queens { row, children } })
    }
}

/// How many of so many rows make the ending. One more sieve pays only if the planes are deep, and
/// they are deep where the rows are many.
fn ending_rows(rows: usize) -> usize {
    let is_shallow = rows <= MOST_ENDING_ROWS + 1;
    if is_shallow { rows.min(MOST_ENDING_ROWS) } else { FEWEST_ENDING_ROWS }
}
