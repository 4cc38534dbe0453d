//! Put n queens on an n × n board so that none attacks another. This crate does what the `nqueens`
//! command does, with the same defaults. Each result serializes as that command's JSON.
//!
//! A *placement* is the column of each row's queen, from 0. A *solution* is a valid placement.
//!
//! # Count, list and find
//!
//! ```
//! use nqueens_lab::{Board, Job, Square, solver};
//!
//! assert_eq!(Job::new(12)?.count()?.count, 14_200);
//!
//! let board = Board::new(8)?.with_fixed([Square::new(3, 3)])?;
//! assert_eq!(Job::on(board).with_solver(solver("dlx")?).count()?.count, 8);
//!
//! # #[cfg(feature = "system")]
//! for solution in Job::new(20)?.all()?.iter()?.take(3) {
//!     println!("{:?}", solution?); // in order, and only as far as you read
//! }
//!
//! let found = Job::new(1000)?.with_seed(1).one()?;
//! assert_eq!(found.solution.unwrap().rows(), 1000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Verify
//!
//! ```
//! use nqueens_lab::{Board, Reader, Task, attacking_pairs, judge_output, verify};
//!
//! let board = Board::new(4)?;
//! assert!(verify(&board, &[1, 3, 0, 2]).is_valid());
//! assert_eq!(attacking_pairs(&[0, 1, 2, 3])?, 6);
//!
//! // What somebody's program has printed, in any usual layout.
//! let ruling = judge_output(Task::All, &board, b"Solution 1: 2 4 1 3\n", &Reader::default());
//! assert_eq!(ruling.findings[0].witness, Some(vec![2, 0, 3, 1]));
//! # Ok::<(), nqueens_lab::Error>(())
//! ```
//!
//! # Trace
//!
//! ```
//! use std::ops::ControlFlow;
//! use nqueens_lab::{Job, Task};
//!
//! let trace = Job::new(4)?.trace().with_task(Task::One).with_domains(true);
//! trace.each(|step| {
//!     println!("{step}");
//!     ControlFlow::Continue(())
//! })?;
//! assert!(trace.working()?.to_markdown().contains("dead end"));
//! # Ok::<(), nqueens_lab::Error>(())
//! ```
//!
//! # Check and compare
//!
//! ```
//! # #[cfg(feature = "system")] {
//! use nqueens_lab::{Bench, Check, Measure, Function, Style, Task, solvers};
//!
//! let guess = Function::new("guess", Task::Count, |n| n / 2);
//! let checked = Check::of(guess).run()?;
//! assert!(!checked.passed());
//! println!("{checked}"); // where it is wrong first, with a witness if there is one
//!
//! let mut bench = Bench::of(solvers(&["dlx", "bitmask"])?);
//! bench.sizes = Some((6..=8).into());
//! println!("{}", bench.run()?.overview(&[Measure::Time]).render(Style::Markdown));
//! # }
//! # Ok::<(), nqueens_lab::Error>(())
//! ```
//!
//! # Exercises
//!
//! ```
//! use nqueens_lab::{Clues, Job, Medium, Monitor, Position, puzzles};
//!
//! let position = Position::of_placement(&[4, 5, 6, 3, 4, 5, 6, 5])?.with_moves()?;
//! assert_eq!(position.pairs, 17);
//! let picture = position.sheet().render(Medium::Svg)?;
//!
//! assert_eq!(Job::new(8)?.map()?.squares[0], [4, 8, 16, 18, 18, 16, 8, 4]);
//! let fair = Job::new(12)?.with_seed(7).sample(100)?;
//! let for_a_class = puzzles(8, Clues::Queens, 1..=30, 7, &Monitor::default())?;
//! # Ok::<(), nqueens_lab::Error>(())
//! ```
//!
//! # Features
//!
//! | all on by default | gives | needs |
//! |---|---|---|
//! | `sat` | the solver `sat` | a C++ compiler |
//! | `system` | `Check`, `Bench`, `Function` and `Listing::iter` | threads and a clock |
//! | `programs` | programs in any language as entrants | processes |
//!
//! With none of them, all the rest works in WebAssembly, on one thread.

#[cfg(feature = "system")]
mod compare;
mod error;
#[cfg(feature = "system")]
mod function;
mod job;
mod monitor;
mod output;
mod solvers;
mod verify;

pub use nqueens_core::{Board, Flaw, Info, Placement, Solver, Square, Step, Task};
pub use nqueens_exercises::{Clues, Map, Medium, Position, Puzzles, Sample};
pub use nqueens_formats::{Dialect, Format, Ignore, Reader};
#[cfg(feature = "programs")]
pub use nqueens_programs::Program;
#[cfg(feature = "system")]
pub use {
    compare::{Bench, Check, Checked, Entrants},
    function::Function,
    job::Solutions,
    nqueens_compare::{Measure, NamedBoard, Report, Sizes, Status, Style},
    solvers::solvers,
};

pub use error::Error;
pub use job::{Found, Job, Listing, Total, Trace, puzzles};
pub use monitor::{Monitor, Note};
pub use output::{OutputVerdict, judge_output};
pub use solvers::{Description, solver};
pub use verify::{Verification, attacking_pairs, verify, verify_all, verify_squares};

/// The crates that you need to write a [`Solver`] and to test it.
pub mod parts {
    pub use nqueens_conformance as conformance;
    pub use nqueens_core as core;
}
