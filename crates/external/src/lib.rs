//! A program in any language, as an N-Queens solver.
//!
//! A [`Program`] is started once for each question, with no shell in between. Its [`Convention`] says
//! how it is asked: unless that says otherwise, it gets n on stdin and in place of any `{n}` among its
//! arguments. [`nqueens_judge`] gives the verdicts on what it prints.
//!
//! [`examine`] marks programs from all their runs at once, and tries the changes that might settle
//! what it could not judge. A program is also a [`Solver`](nqueens_core::Solver), so it can be timed
//! like any other. A [`Workshop`] builds one from source.
//!
//! This is no sandbox: a program runs with the rights of its caller.

mod call;
mod command_line;
mod convention;
mod examination;
mod family;
mod hearing;
mod needs;
mod process;
mod program;
mod question;
mod remedy;
mod returned;
mod solver;
mod stderr;
mod suspension;
mod template;
mod workshop;

pub use convention::{Convention, ConventionError};
pub use examination::examine;
pub use hearing::Standing;
pub use nqueens_conformance::{Examination, Mark};
pub use nqueens_judge::{Change, Duty, redraw};
pub use program::{Maker, NotRunnable, Program};
pub use returned::{ANSWER_FOLLOWS, CALL_FOLLOWS};
#[cfg(unix)]
pub use suspension::while_suspended;
pub use workshop::{BuildError, Workshop};
