//! Marks a class: an [`Assignment`] says how each program is called and what each test is worth, a
//! [`Class`] is the hand-ins under their students' names, and [`mark`] checks each on each test. The
//! gradebook, the feedback, JUnit and Gradescope's file are views of those [`Marks`].
//!
//! This is no sandbox: compilers and programs run with the rights of the caller.

mod assignment;
mod class;
mod marks;
mod platforms;
mod views;

pub use assignment::{Assignment, AssignmentError, EXAMPLE};
pub use class::{Class, ClassError};
pub use marks::{Marks, mark};
