//! From what people hand in to programs. A whole program runs as it is. A function gets a driver,
//! and if need be the imports that LeetCode's files take for granted.

mod build_folder;
mod builder;
mod call;
mod choice;
mod definitions;
mod entry;
mod error;
mod file;
mod fixed_size;
mod hand_in;
mod language;
mod languages;
mod litter;
mod notebook;
mod recipe;
mod rejection;
mod suggestions;

use std::path::Path;

pub(crate) use build_folder::Folder;
pub use builder::Builder;
pub(crate) use choice::has_main_name;
pub use entry::Entry;
pub use error::SourceError;
pub use hand_in::HandIn;
pub use language::Language;
pub(crate) use languages::toolchain_paths;
pub use litter::is_litter;

/// Whether the file is named like a source file or a notebook that we can build.
pub fn is_source_file(path: &Path) -> bool {
    languages::of(&path.to_string_lossy(), "").is_some()
}

/// Whether it is named like that, or like a zip.
pub fn is_hand_in_file(path: &Path) -> bool {
    is_source_file(path)
        || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}
