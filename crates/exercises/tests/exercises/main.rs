//! Each exercise, held to a naive oracle that shares no code with it.

mod oracle;
mod sample;
