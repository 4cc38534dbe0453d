//! The user's programs, in the three ways to give them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::{ArgGroup, Args};
use nqueens_core::in_parallel;
use nqueens_core::{Cancel, Progress};
use nqueens_judge::{NotTriedReason, ProgramTask};
use nqueens_programs::{Builder, HandIn, Program, ProgramOptions, Repeats, Sandbox};

use super::command::{self, NamedCommand};
use crate::exit::{CommandResult, Failure};
use crate::{console, files};

const HEADING: &str = "Your own programs (unless confined, they run with your rights)";
// Clap takes `{n}` for a line break, so a code that resets the style parts it. Clap removes the code
// wherever it is not writing to a terminal.
const PROGRAM_HELP: &str = "A program and its arguments. It gets n on stdin and in place of {\x1b[0mn}, \
    a seed in place of {seed}, the path of a grid with fixed queens and blocked squares in place of {board}, \
    and the path of the board's formula in place of {cnf}";

#[derive(Args)]
#[command(group = ArgGroup::new("programs").multiple(true).args(["program", "named_programs", "source"]))]
pub(super) struct Given {
    /// Hand-ins to build and run: source files, folders, notebooks or zips, in Python, C, C++, Java, JavaScript or Rust
    #[arg(long, value_name = "PATH", num_args = 1.., help_heading = HEADING)]
    source: Vec<PathBuf>,
    /// A program and its name; may be repeated. COMMAND is split into words as a shell would
    #[arg(long = "program", value_name = "NAME=COMMAND", value_parser = command::named, help_heading = HEADING)]
    named_programs: Vec<NamedCommand>,
    /// What to call the program after `--` in tables
    #[arg(long, requires = "program", help_heading = HEADING)]
    name: Option<String>,
    #[arg(last = true, help = PROGRAM_HELP, help_heading = HEADING)]
    program: Vec<String>,
    #[command(flatten)]
    options: ProgramOptions,
}

/// How source files are built.
pub(crate) struct BuildSettings<'a> {
    pub(crate) threads: usize,
    pub(crate) interrupt: &'a Cancel,
    pub(crate) progress: &'a Progress,
    /// How often `check` asks each question.
    pub(crate) runs: Option<Repeats>,
    pub(crate) is_confined: bool,
}

impl Given {
    pub(super) fn is_empty(&self) -> bool {
        self.source.is_empty() && self.commands().next().is_none()
    }

    pub(super) fn files(&self) -> Vec<PathBuf> {
        let words = self.commands().flatten().map(PathBuf::from);
        words.filter(|path| path.is_file()).chain(files::expand(&self.source)).collect()
    }

    /// Finds what is wrong with the arguments themselves, before anything is built.
    pub(super) fn check(&self) -> CommandResult<()> {
        self.commands().try_for_each(command::check)?;
        let paths = files::expand(&self.source);
        let Some(missing) = paths.iter().find(|path| path.symlink_metadata().is_err()) else {
            return Ok(());
        };
        let name = missing.to_string_lossy();
        let hint = if name.parse::<nqueens_compare::Sizes>().is_ok() {
            "; sizes go before --source"
        } else {
            ""
        };
        Err(Failure::error(format!("--source {name}: there is no such file{hint}")))
    }

    pub(super) fn warn(&self) {
        if let Some(warning) = command::warning(&self.program) {
            console::say(format!("warning: {warning}"));
        }
    }

    pub(super) fn programs(
        &self,
        task: ProgramTask,
        settings: &BuildSettings<'_>,
    ) -> CommandResult<Vec<Arc<Program>>> {
        let options = ProgramOptions { runs: settings.runs, ..self.options.clone() };
        options.objection(task).map_or(Ok(()), |objection| Err(Failure::error(objection)))?;
        if settings.is_confined && self.commands().next().is_some() {
            return Err(Failure::error(
                "--confined is for what --source builds; with --source, --command says how to run it",
            ));
        } else if self.has_formula() && task != nqueens_core::Task::One.into() {
            return Err(Failure::error(
                "a SAT solver finds one solution, so {cnf} is for --task one",
            ));
        }
        let started_by = |words: &[String]| Program::new(words.to_vec(), task, &options);
        let mut programs = Vec::new();
        if !self.program.is_empty() {
            let program = started_by(&self.program)?;
            programs.push(match &self.name {
                Some(name) => program.with_name(name),
                None => program,
            });
        }
        for NamedCommand { name, words } in &self.named_programs {
            programs.push(started_by(words)?.with_name(name));
        }
        refuse_names_of_ours(&programs)?;
        programs.extend(self.built(task, &options, settings)?);
        refuse_equal_names(&programs)?;
        Ok(programs.into_iter().map(Arc::new).collect())
    }

    /// Whether a command has `{cnf}`, and so is a SAT solver's.
    pub(super) fn has_formula(&self) -> bool {
        self.commands().flatten().any(|word| word.contains("{cnf}"))
    }

    fn commands(&self) -> impl Iterator<Item = &[String]> {
        let named = self.named_programs.iter().map(|command| command.words.as_slice());
        [self.program.as_slice()].into_iter().filter(|words| !words.is_empty()).chain(named)
    }

    /// A file that cannot be tried costs only its own row, unless there is no other.
    fn built(
        &self,
        task: ProgramTask,
        options: &ProgramOptions,
        settings: &BuildSettings<'_>,
    ) -> CommandResult<Vec<Program>> {
        let mut paths = files::expand(&self.source);
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(path.clone()));
        let sandbox = settings.is_confined.then(|| Sandbox::new(&[], &paths)).transpose();
        let sandbox =
            sandbox.map_err(|error| Failure::error(format!("--confined: {error}")))?.map(Arc::new);
        sandbox
            .iter()
            .flat_map(|sandbox| sandbox.warnings())
            .for_each(|warning| console::say(format!("warning: {warning}")));
        let done = AtomicUsize::new(0);
        let built = in_parallel(&paths, settings.threads, |path| {
            let builder = HandIn::open(path).and_then(|hand_in| {
                Builder::new(hand_in, &[], sandbox.clone(), settings.interrupt)
            });
            let program = builder.and_then(|builder| builder.program(task, options));
            settings.progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / paths.len() as f64);
            program.map_err(NotTriedReason::from)
        });
        if let ([Err(NotTriedReason { cause, hint })], None) =
            (built.as_slice(), self.commands().next())
        {
            let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
            return Err(Failure::error(format!("--source {}: {cause}{hint}", paths[0].display())));
        }
        let program = |(path, built): (&PathBuf, Result<_, NotTriedReason>)| {
            built.unwrap_or_else(|obstacle| {
                Program::untried(obstacle, task).with_name(path.to_string_lossy())
            })
        };
        Ok(paths.iter().zip(built).map(program).collect())
    }
}

fn refuse_names_of_ours(programs: &[Program]) -> CommandResult<()> {
    let mut names = programs.iter().map(Program::name);
    match names.find(|name| name.trim().is_empty() || nqueens_solvers::named(name).is_ok()) {
        Some(name) => {
            Err(Failure::error(format!("the name {name:?} would not tell it from our solvers")))
        }
        None => Ok(()),
    }
}

fn refuse_equal_names(programs: &[Program]) -> CommandResult<()> {
    let mut seen = HashSet::new();
    let mut names = programs.iter().map(Program::name);
    match names.find(|name| !seen.insert(*name)) {
        Some(name) => Err(Failure::error(format!("two programs are named {name:?}"))),
        None => Ok(()),
    }
}
