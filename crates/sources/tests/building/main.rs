//! From what people hand in to a verdict. The tests that need real compilers are ignored by default.

mod bench;
mod functions;
mod programs;
mod zips;
