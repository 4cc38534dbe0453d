//! From what people hand in to a verdict. The tests that need real compilers are ignored by default.

mod changes;
#[cfg(target_os = "linux")]
mod confinement;
mod functions;
mod harness;
mod programs;
#[cfg(unix)]
mod scripts;
mod zips;
