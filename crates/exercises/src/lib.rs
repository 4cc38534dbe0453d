//! Questions to set on N-Queens boards, and the answers to check them by.
//!
//! | | is |
//! |---|---|
//! | [`Position`] | any queens on a board, with their attacks and what each move would leave |
//! | [`Puzzles`] | boards that have exactly one solution, and no clue to spare; a [`Hint`] helps with one |
//! | [`Map`] | the number of solutions through each square |
//! | [`Sample`] | solutions drawn uniformly |
//!
//! Each serializes as the JSON of its command, and the first three draw themselves on a [`Sheet`].
//! A [`Context`](nqueens_core::Context) gives the seed and the threads, and can stop the work. A seed
//! gives the same result on any platform, on any number of threads, and in every release.
//!
//! ```
//! use nqueens_core::Context;
//! use nqueens_exercises::{Clues, Medium, Position, Puzzles};
//!
//! assert_eq!(Position::of_placement(&[4, 5, 6, 3, 4, 5, 6, 5])?.pairs, 17);
//!
//! let for_a_class = Puzzles::make(8, Clues::Queens, 1..=30, &Context::default().with_seed(7))?;
//! assert!(for_a_class.sheet().render(Medium::Svg)?.contains("Puzzle 30"));
//! # Ok::<(), nqueens_exercises::ExerciseError>(())
//! ```

mod error;
mod json;
mod map;
mod position;
mod puzzles;
mod sample;
mod solutions;

pub use error::ExerciseError;
pub use map::Map;
pub use nqueens_render::board::{Medium, Sheet};
pub use position::{Moves, Position, Positions};
pub use puzzles::{Clues, Hint, Puzzle, Puzzles};
pub use sample::Sample;
