//! The playground: the page of `nqueens report`, with the solvers running in the reader's browser.
//! `cargo xtask playground` builds it.
//!
//! The page's scripts ask for all that needs a solver. Compiled to WebAssembly, this crate gives each
//! question its [`answer`]. Compiled for the builder's machine, it writes the [`page`].

#[cfg(target_family = "wasm")]
mod boundary;
mod counting;
mod host;
mod output;
#[cfg(not(target_family = "wasm"))]
mod page;
mod question;
mod recording;
mod timing;

pub use host::Host;
#[cfg(not(target_family = "wasm"))]
pub use page::page;
pub use question::answer;

/// The largest board that the page draws. On a larger one the queens of a race are specks.
const LARGEST: usize = 32;

/// The page shows an error as its words, and tells no kinds apart.
type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
