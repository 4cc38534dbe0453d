//! Marks a class, in three steps.
//!
//! 1. The [`Roll`] says whose each entry of the class is.
//! 2. [`mark`] checks each hand-in on each test of an [`Assignment`], and gives [`Records`].
//! 3. The gradebook, the students' pages, the filled-in [`Roster`], JUnit and Gradescope's file are
//!    views of the records. An [`OutFolder`] keeps them, and never loses a teacher's edit.

mod assignment;
mod marker;
mod out_folder;
mod platforms;
mod records;
mod roll;
mod roster;
mod views;

pub use assignment::{Assignment, AssignmentError, EXAMPLE};
pub use marker::{Sandboxes, mark};
pub use out_folder::{OutFolder, OutFolderError};
pub use platforms::Platform;
pub use records::Records;
pub use roll::{Roll, RollError};
pub use roster::{Roster, RosterError};
