//! Builds, confines and runs other people's N-Queens programs.
//!
//! A [`Program`] is started once for each question, with no shell in between. Its
//! [`ProgramOptions`] say how it is asked: unless they say otherwise, it gets n on stdin and in place
//! of any `{n}` among its arguments. [`nqueens_judge`] gives the verdicts.
//!
//! A [`HandIn`] is a name and some files, in Python, C, C++, Java, JavaScript or Rust. A [`Builder`]
//! copies those into temporary folders and makes programs of them there, with the tools on `PATH`.
//! Compilers and programs have the rights of the caller, unless the builder is given a [`Sandbox`].

mod examination;
mod launch;
mod needs;
mod options;
mod process;
mod program;
mod remedy;
mod returned;
mod sat_solver;
mod source;
mod template;

pub use options::{Parsed, ProgramOptions, Repeats, dialect_parser, format_parser};
#[cfg(unix)]
pub use process::while_suspended;
pub use process::{Sandbox, SandboxError, adopt_orphans};
pub use program::{NotRunnable, Program};
pub use source::{
    Builder, Entry, HandIn, Language, SourceError, is_hand_in_file, is_litter, is_source_file,
};
