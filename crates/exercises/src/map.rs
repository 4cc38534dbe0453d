//! The solutions through each square, from one pass over all of them or from a count for each square.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use nqueens_core::{Board, Context, Solver, Square, Symmetry, Task};
use serde::Serialize;

use crate::error::{ExerciseError, Result};
use crate::{json, solutions};
use nqueens_render::board::{Diagram, Ground, Mark, Medium, Sheet, TextLayout, every_square};

/// At these sizes, a count for each square of an empty board is quicker than one list.
const COUNTED_SIZES: RangeInclusive<usize> = 17..=32;

/// How many solutions of a board have a queen on each square. Its JSON is that of a count, and `map`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Map {
    /// All the solutions. Each row and each column adds up to this.
    #[serde(serialize_with = "json::decimal")]
    pub count: u64,
    /// Row by row.
    #[serde(rename = "map", serialize_with = "json::decimal_rows")]
    pub squares: Vec<Vec<u64>>,
    n: usize,
    queens: usize,
    /// Who listed or counted the solutions.
    pub solver: String,
    unique: bool,
    #[serde(skip)]
    board: Board,
}

impl Map {
    /// The map of a board, by the solver that should make it soonest.
    pub fn of(board: &Board, context: &mut Context<'_>) -> Result<Self> {
        Self::by(&*Self::default_solver(board, context)?, board, context)
    }

    /// The solver that [`of`](Self::of) takes.
    pub fn default_solver(board: &Board, context: &Context<'_>) -> Result<Arc<dyn Solver>> {
        if board.is_plain() && COUNTED_SIZES.contains(&board.size()) {
            return solutions::counter(board, context);
        }
        solutions::lister(board, context)
    }

    /// The same by this solver. One that cannot list must be able to count with fixed queens.
    pub fn by(solver: &dyn Solver, board: &Board, context: &mut Context<'_>) -> Result<Self> {
        let size = board.size();
        Medium::Text.admits(size, 1)?;
        let info = solver.info();
        let (count, squares) = match info.can(Task::All) {
            true => by_listing(solver, board, context),
            false => by_counting(solver, board, context),
        }?;
        let board = board.clone();
        Ok(Self { count, squares, n: size, queens: size, solver: info.name, unique: false, board })
    }

    /// The table of numbers, which is a heat map wherever there is colour.
    pub fn sheet(&self) -> Sheet {
        // A fixed queen is in every solution, and would leave all the other squares cold.
        let is_open = |square: &Square| {
            !self.board.is_blocked(*square) && self.board.fixed().binary_search(square).is_err()
        };
        let number = |square: Square| self.squares[square.row][square.column];
        let open = every_square(self.n).filter(is_open);
        let least = open.clone().map(number).min().unwrap_or(0);
        let range = open.clone().map(number).max().unwrap_or(0) - least;
        let mut diagram = Diagram::of(&self.board);
        for square in every_square(self.n) {
            diagram[square].mark = Mark::Number(number(square));
        }
        for square in open {
            let heat = (number(square) - least) as f64 / range.max(1) as f64;
            diagram[square].ground = Ground::Shade(heat);
        }
        for &queen in self.board.fixed() {
            diagram[queen].ground = Ground::Given;
        }
        Sheet {
            title: format!("Solutions through each square, of {}", self.count),
            preface: Vec::new(),
            diagrams: vec![diagram],
            text_layout: TextLayout::Bare,
        }
    }
}

/// The number of all solutions, and the numbers for the squares, row by row.
type Tally = (u64, Vec<Vec<u64>>);

fn by_listing(solver: &dyn Solver, board: &Board, context: &mut Context<'_>) -> Result<Tally> {
    let mut count = 0;
    let mut squares = vec![vec![0; board.size()]; board.size()];
    let listed = solver.all(board, context, &mut |columns| {
        count += 1;
        for (row, &column) in squares.iter_mut().zip(columns) {
            row[column as usize] += 1;
        }
        ControlFlow::Continue(())
    });
    listed.map_err(|error| ExerciseError::of(solver.info().name, error))?;
    Ok((count, squares))
}

/// Counts the board once for each square, with a queen fixed there. On a symmetric board, a square
/// has the same number as its images, so only about an eighth of the squares need a count.
fn by_counting(solver: &dyn Solver, board: &Board, context: &Context<'_>) -> Result<Tally> {
    let count = |board: &Board| {
        let count = solver.count(board, &mut solutions::part_of(context));
        let count = count.map_err(|error| ExerciseError::of(solver.info().name, error))?;
        u64::try_from(count)
            .map_err(|_| ExerciseError::Limit("a map takes fewer than 2⁶⁴ solutions".into()))
    };
    let size = board.size();
    let symmetries = if board.is_symmetric() { &Symmetry::ALL[..] } else { &[Symmetry::Identity] };
    let images = |square| symmetries.iter().map(move |symmetry| symmetry.square(square, size));
    let is_first_image = |&square: &Square| images(square).all(|image| square <= image);
    let to_count: Vec<_> = every_square(size).filter(is_first_image).collect();
    let total = count(board)?;
    let mut squares = vec![vec![0; size]; size];
    for (done, &square) in to_count.iter().enumerate() {
        context.progress().set(done as f64 / to_count.len() as f64);
        let through = count(&board.clone().with_fixed([square])?)?;
        images(square).for_each(|image| squares[image.row][image.column] = through);
    }
    Ok((total, squares))
}
