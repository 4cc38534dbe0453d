//! Each exercise, held to a naive oracle that shares no code with it.

mod map;
mod oracle;
mod position;
mod puzzles;
mod sample;
