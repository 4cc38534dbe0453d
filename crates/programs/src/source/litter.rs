//! What lies in a hand-in, and is no part of its program.

use super::entry::Entry;

/// Folders and files that systems, editors and builds leave.
const NAMES: &str = "__MACOSX __pycache__ node_modules venv site-packages target CMakeFiles cmake-build-debug \
    Thumbs.db desktop.ini rust-toolchain rust-toolchain.toml";
const ENDINGS_OF_BUILDS: &str = "o obj class pyc exe pdb ilk dSYM";
const ENDINGS_OF_DOCUMENTS: &str = "pdf doc docx odt ppt pptx xls xlsx png jpg jpeg gif mp4 mov";

fn ends_in(name: &str, endings: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| {
        endings.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
    })
}

/// Whether a file or folder is hidden, or was left by a system, an editor or a build.
pub fn is_litter(entry: &Entry) -> bool {
    let name = &entry.name;
    let has_litter_name = name.starts_with('.')
        || name.ends_with('~')
        || NAMES.split_whitespace().any(|known| known == name);
    has_litter_name || entry.is_build_product()
}

impl Entry {
    /// Whether a compiler has made it.
    pub fn is_build_product(&self) -> bool {
        ends_in(&self.name, ENDINGS_OF_BUILDS) && (!self.is_folder() || ends_in(&self.name, "dSYM"))
    }
}

/// Whether it is for people to read.
pub(crate) fn is_document(name: &str) -> bool {
    ends_in(name, ENDINGS_OF_DOCUMENTS)
}

/// Whether it is a program that was compiled for Linux or macOS. `make` would take it for its work.
pub(crate) fn is_compiled(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"\xcf\xfa\xed\xfe")
}
