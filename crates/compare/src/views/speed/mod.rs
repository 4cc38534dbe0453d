//! A [`Report`](crate::Report) for people and spreadsheets to read.

mod baseline;
mod boards;
mod cells;
pub(crate) mod chart;
mod columns;
mod conclusion;
mod convergence;
mod export;
mod extras;
mod grids;
mod headline;
mod key;
pub(crate) mod measure;
pub(crate) mod names;
mod origins;
pub(crate) mod overview;
pub(crate) mod rows;
mod scores;
mod seeds;
mod sweeps;
mod threads;
mod warnings;
