//! Shell completions and the man page, made from the same definitions as `--help`.

use std::fs;
use std::path::PathBuf;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::console;
use crate::exit::{Exit, Failure, Outcome};

/// Print completions for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(nqueens completions bash)")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nqueens", &mut script);
        console::print(script)
    }
}

/// Print the man page
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens man | man -l -\n  nqueens man --dir ~/.local/share/man/man1"
)]
pub(crate) struct Man {
    /// Write it into DIR, with a page for each command
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Man {
    pub(crate) fn run(self) -> Outcome {
        let Some(folder) = self.dir else {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command()).render(&mut page)?;
            return console::print(page);
        };
        fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .map(|()| Exit::Done)
            .map_err(|error| Failure::error(format!("{}: {error}", folder.display())))
    }
}
