//! Shell completions and the man page, made from the same definitions as `--help`.

use std::fs;
use std::path::PathBuf;

use clap::{Args, Command, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::files::{self, Paths};

/// Print completions for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  source <(nqueens completions bash)")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> CommandResult {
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
    pub(crate) fn run(self) -> CommandResult {
        let Some(folder) = self.dir else {
            return console::print(render(&clap_mangen::Man::new(Cli::command()))?);
        };
        fs::create_dir_all(&folder)
            .map_err(|error| Failure::error(format!("{}: {error}", folder.display())))?;
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        let pages = pages(&command);
        let paths: Vec<_> = pages.iter().map(|page| folder.join(page.get_filename())).collect();
        Paths::default().writes("--dir", &paths).check()?;
        for (page, path) in pages.iter().zip(&paths) {
            files::write(path, render(page)?)?;
        }
        Ok(Exit::Done)
    }
}

/// The page of a command, and those of all its subcommands.
fn pages(command: &Command) -> Vec<clap_mangen::Man> {
    let below = command.get_subcommands().flat_map(pages);
    below.chain([clap_mangen::Man::new(command.clone())]).collect()
}

fn render(page: &clap_mangen::Man) -> CommandResult<Vec<u8>> {
    let mut text = Vec::new();
    page.render(&mut text)?;
    Ok(text)
}
