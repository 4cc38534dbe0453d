//! Shows why the algorithms differ. Everything here is drawn from the solvers' own steps and from
//! measurements; no algorithm is written a second time.
//!
//! A [`SearchTrace`] is a search to be watched, line by line or as a table of [`Working`]. A [`Replay`]
//! follows its steps on a board, and a [`Tree`] and a [`Profile`] give its shape. [`page`] puts it
//! all in one HTML file, with a benchmark. All but the page works in WebAssembly.
//!
//! ```
//! use nqueens_core::{Board, Context, Solver};
//! use nqueens_study::Profile;
//!
//! let mut profile = Profile::default();
//! let mut context = Context::default().with_observer(&mut profile);
//! nqueens_row_wise::RowWise.count(&Board::new(4)?, &mut context)?;
//! assert_eq!(profile.nodes()?, [1, 4, 6, 4, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod odds;
mod recording;
mod repairs;
mod replay;
mod trace;
mod tree;
mod tree_svg;
mod words;

// It shows measurements, which need an operating system.
#[cfg(not(target_family = "wasm"))]
mod page;

pub use event::{Event, Obstacle};
pub use odds::{Chances, Odds, OddsError};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use page::{Edition, live_page};
#[cfg(not(target_family = "wasm"))]
pub use page::{PageError, page};
pub use recording::{Excerpt, Recording, RecordingKind};
pub use replay::{Domain, Replay, search};
pub use trace::{SearchTrace, TraceError, TraceLine, Working};
pub use tree::{Level, Profile, Tree, TreeError};
