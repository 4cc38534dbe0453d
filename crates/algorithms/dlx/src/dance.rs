//! Knuth's Algorithm X, a queen at a time.

use nqueens_core::{Board, Error, Line, Openings, Solver, Square, Step, Task, Unsupported};

use crate::Dlx;
use crate::links::Links;

/// Keeps the links under 100 MB.
const MOST_SQUARES: usize = 1 << 20;

/// The search of one board, which its caller takes forward step by step.
pub struct Dance {
    links: Links,
    squares: Vec<Square>,
    columns: Vec<u32>,
    /// One for each queen that stands.
    choices: Vec<ChosenItem>,
    /// Whether the queens that stand have been followed up, so that the last must move on.
    must_back_up: bool,
}

/// What one step of a [`Dance`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DlxTurn {
    /// It placed a queen.
    Placed,
    /// The queens that stand are a solution.
    Solved,
    /// It has tried everything.
    Ended,
}

/// A row or a column, and which of its squares has the queen.
struct ChosenItem {
    item: u32,
    node: u32,
    squares: u32,
    squares_before: u32,
}

impl Dance {
    /// Links the open squares of a board, if `dlx` takes it.
    pub fn new(board: &Board) -> Result<Self, Error> {
        Dlx.info().admits(Task::All, board)?;
        let squares: Vec<_> = Openings::new(board).squares().take(MOST_SQUARES + 1).collect();
        if squares.len() > MOST_SQUARES {
            return Err(
                Unsupported::Other(format!("link more than {MOST_SQUARES} open squares")).into()
            );
        }
        let size = board.size();
        let pipe = |index| to_pipe_order(index, size);
        let items = |&Square { row, column }: &Square| {
            [2 * pipe(row), 2 * pipe(column) + 1, 2 * size + row + column, 5 * size + row - column]
        };
        Ok(Self {
            links: Links::new(2 * size, 6 * size, squares.iter().map(items)),
            squares,
            columns: vec![0; size],
            choices: Vec::new(),
            must_back_up: board.contradicts_itself(),
        })
    }

    /// Goes on to the next queen or solution, and tells `report` each step on the way.
    #[inline]
    pub fn turn(&mut self, mut report: impl FnMut(Step)) -> DlxTurn {
        if !self.must_back_up {
            let Some(item) = self.links.shortest_item() else {
                self.must_back_up = true;
                return DlxTurn::Solved;
            };
            report(self.reason_for(item));
            let squares = self.links.length(item);
            if squares > 0 {
                self.links.cover(item);
                let node = self.links.below(item);
                return self.put(ChosenItem { item, node, squares, squares_before: 0 }, report);
            }
        }
        self.must_back_up = true;
        while let Some(choice) = self.choices.pop() {
            self.links.uncover_others(choice.node);
            report(Step::Lift(self.squares[self.links.option(choice.node)]));
            let node = self.links.below(choice.node);
            if node != choice.item {
                let squares_before = choice.squares_before + 1;
                return self.put(ChosenItem { node, squares_before, ..choice }, report);
            }
            self.links.uncover(choice.item);
        }
        DlxTurn::Ended
    }

    /// The column of each row's queen, after [`DlxTurn::Solved`].
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The share of the search that is done, if each square of a line leads to as much work.
    pub fn share_done(&self) -> f64 {
        self.choices.iter().rev().fold(0.0, |share, choice| {
            (share + f64::from(choice.squares_before)) / f64::from(choice.squares)
        })
    }

    #[inline]
    fn put(&mut self, choice: ChosenItem, mut report: impl FnMut(Step)) -> DlxTurn {
        let square = self.squares[self.links.option(choice.node)];
        self.links.cover_others(choice.node);
        self.columns[square.row] = square.column as u32;
        self.choices.push(choice);
        self.must_back_up = false;
        report(Step::Try(square));
        report(Step::Place(square));
        DlxTurn::Placed
    }

    /// What it means on the board that this item has the fewest options.
    #[inline]
    fn reason_for(&self, item: u32) -> Step {
        let line = if item.is_multiple_of(2) { Line::Row } else { Line::Column };
        let index = from_pipe_order(item as usize / 2, self.columns.len());
        match self.links.length(item) as usize {
            0 => Step::DeadEnd { line, index },
            choices => Step::Choose { line, index, choices },
        }
    }
}

/// Ties go to the first item, so rows and columns are numbered from the middle outwards, which
/// Knuth calls organ-pipe order.
fn to_pipe_order(index: usize, size: usize) -> usize {
    let middle = size / 2;
    if index < middle { 2 * (middle - index) - 1 } else { 2 * (index - middle) }
}

fn from_pipe_order(place: usize, size: usize) -> usize {
    let middle = size / 2;
    if place.is_multiple_of(2) { middle + place / 2 } else { middle - place.div_ceil(2) }
}
