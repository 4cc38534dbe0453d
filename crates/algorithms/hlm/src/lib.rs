#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_hlm::{Case, Construction};
//!
//! let board = Construction::new(10).expect("n is at least 4");
//! assert_eq!(board.case(), Case::A);
//! assert_eq!(board.placement().to_vec(), [1, 3, 5, 7, 9, 0, 2, 4, 6, 8]);
//! ```

use nqueens_core::{Board, Context, Error, Family, Info, Placement, Solver, Square, Step, Task};

/// One of the two patterns for an even size 2m.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// The odd columns, then the even ones. For m mod 3 ≠ 1.
    A,
    /// A staircase from the middle that wraps round, and its half turn. For m mod 3 ≠ 0.
    B,
}

impl Case {
    /// The placement that this pattern gives, whether or not it applies to the size. Where it does
    /// not, two queens share a diagonal. The size is at most [`Board::MAX_SIZE`].
    pub fn pattern(self, size: usize) -> Placement {
        Construction { size, case: self }.placement()
    }
}

/// The solution for one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Construction {
    size: usize,
    case: Case,
}

impl Construction {
    /// Case A where it applies, else case B; `None` for n = 2 and 3, and above [`Board::MAX_SIZE`].
    pub fn new(size: usize) -> Option<Self> {
        Self::with_case(size, Case::A).or(Self::with_case(size, Case::B))
    }

    /// That case, if it applies to this size (for an odd size, to the size less one).
    pub fn with_case(size: usize, case: Case) -> Option<Self> {
        let half = size / 2;
        let applies = match case {
            Case::A => half % 3 != 1,
            Case::B => !half.is_multiple_of(3) && half >= 2,
        };
        (applies && size <= Board::MAX_SIZE).then_some(Self { size, case })
    }

    /// The pattern in use.
    pub fn case(self) -> Case {
        self.case
    }

    /// The solution, as a formula.
    pub fn placement(self) -> Placement {
        Placement::from_fn(self.size, move |row| self.column(row) as u32)
    }

    fn column(self, row: usize) -> usize {
        let half = self.size / 2;
        let even = 2 * half;
        let staircase = |row| (2 * row + half - 1) % even;
        match self.case {
            _ if row == even => row,
            Case::A if row < half => 2 * row + 1,
            Case::A => 2 * (row - half),
            Case::B if row < half => staircase(row),
            Case::B => even - 1 - staircase(even - 1 - row),
        }
    }
}

/// The `hlm` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hlm;

impl Solver for Hlm {
    fn info(&self) -> Info {
        Info::new("hlm")
            .about("a formula for each row", "Hoffman, Loessi and Moore 1969")
            .in_family(Family::Founding)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::One, Board::MAX_SIZE)
            .works_in("queens")
            .traceable()
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.info().admits(Task::One, board)?;
        // The two sizes that no case covers are the two that have no solution.
        let Some(construction) = Construction::new(board.size()) else { return Ok(None) };
        if context.is_observed() {
            for row in 0..board.size() {
                context.cancel().check()?;
                let square = Square::new(row, construction.column(row));
                context.step(Step::Try(square));
                context.step(Step::Place(square));
            }
            context.step(Step::Solution);
        }
        Ok(Some(construction.placement()))
    }
}
