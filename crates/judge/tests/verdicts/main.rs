//! No wrong answer passes, and no right one is called wrong.

mod advice;
mod cases;
mod endings;
mod oracle;
mod outcome;
mod printer;
mod properties;
mod values;
