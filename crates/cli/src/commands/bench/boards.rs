//! The files that `--board` names.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use clap::Args;
use nqueens_compare::Sizes;
use nqueens_formats::Dialect;

use crate::exit::{CommandResult, Failure};
use crate::files;
use crate::memory::BoardFile;
use crate::options::values;

#[derive(Args)]
pub(super) struct BoardArguments {
    /// Boards with queens placed or squares blocked, in place of sizes; `-` is stdin
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "from")]
    pub(super) board: Vec<PathBuf>,
    /// Read the boards in this layout, as --input-format does elsewhere
    #[arg(long, value_name = "DIALECT", requires = "board", hide_possible_values = true)]
    #[arg(value_parser = values::dialect())]
    #[arg(hide_short_help = true)]
    board_format: Option<Dialect>,
}

impl BoardArguments {
    /// Each file once. One size may be given, for files that state none.
    pub(super) fn read(&self, sizes: Option<&Sizes>) -> CommandResult<Vec<BoardFile>> {
        let mut sizes = sizes.into_iter().flat_map(Sizes::every);
        let size = sizes.next();
        if sizes.next().is_some() && !self.board.is_empty() {
            return Err(Failure::error(
                "--board takes the place of sizes; give at most one, for files that state none",
            ));
        }
        let mut seen = HashSet::new();
        let mut paths = files::expand(&self.board);
        paths.retain(|path| seen.insert(path.clone()));
        let mut bearers: HashMap<_, usize> = HashMap::new();
        for path in &paths {
            *bearers.entry(path.file_name()).or_default() += 1;
        }
        let read = |path: &PathBuf| {
            let name = path.file_name().filter(|&name| bearers[&Some(name)] == 1);
            let name = name.map_or(path.as_path(), Path::new).display().to_string();
            BoardFile::read(name, path, self.board_format.unwrap_or_default(), size)
        };
        paths.iter().map(read).collect()
    }
}
