use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use nqueens_marking::{
    Assignment, EXAMPLE, OutFolder, Platform, Records, Roll, Roster, Sandboxes, mark,
};
use nqueens_programs::SandboxError;
use nqueens_render::{Style, plain_text};

use crate::exit::{CommandResult, Failure};
use crate::options::{all_cores, usable_threads, values};
use crate::watch::{JobKind, Watch};
use crate::{console, files};

const GRADEBOOK: &str = "marks.csv";

const EXAMPLES: &str = "\
Each hand-in is confined: it can read the system, and write only in a folder of its own.

Examples:
  nqueens mark --example > assignment.toml
  nqueens mark assignment.toml submissions.zip --out marks
  nqueens mark assignment.toml late.py --single --out marks
  nqueens mark assignment.toml submissions.zip --out marks --roster grades.csv --column 'Lab 3'";

/// Mark a class, from the download to the gradebook
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct MarkCommand {
    /// How the programs are called, and the tests with their points
    #[arg(value_name = "ASSIGNMENT.toml", required_unless_present = "example")]
    assignment: Option<PathBuf>,
    /// A folder or a zip of hand-ins, or a download from Canvas, Moodle or Gradescope
    #[arg(required_unless_present = "example")]
    path: Option<PathBuf>,
    /// PATH is one hand-in
    #[arg(long)]
    single: bool,
    /// How the class is laid out, where that is in doubt
    #[arg(long)]
    #[arg(hide_short_help = true)]
    platform: Option<Platform>,
    /// Also write marks.csv there, and a page for each student. Marks that are there already are kept
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Canvas's exported gradebook or Moodle's grading worksheet, to fill in as import.csv in --out
    #[arg(long, value_name = "FILE", requires = "out")]
    roster: Option<PathBuf>,
    /// The roster's column for this assignment
    #[arg(long, value_name = "NAME", default_value = "Grade", requires = "roster")]
    #[arg(hide_short_help = true)]
    column: String,
    /// Replace files in --out that were changed, or that nqueens did not write
    #[arg(long, requires = "out")]
    #[arg(hide_short_help = true)]
    force: bool,
    /// Run the hand-ins with your own rights
    #[arg(long)]
    unconfined: bool,
    /// How to print the result
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    export: MarkExport,
    /// The same as --export json
    #[arg(long, conflicts_with = "export")]
    json: bool,
    /// Mark up to K hand-ins at once [default: all cores]
    #[arg(long, value_name = "K", value_parser = values::threads)]
    #[arg(hide_short_help = true)]
    threads: Option<usize>,
    /// Print a commented assignment
    #[arg(long, exclusive = true)]
    example: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MarkExport {
    Table,
    Markdown,
    Csv,
    Json,
    Junit,
    Gradescope,
}

fn at<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::error(format!("{}: {error}", path.display()))
}

impl MarkCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Some((assignment_path, path)) = self.assignment.as_deref().zip(self.path.as_deref())
        else {
            return console::print(EXAMPLE);
        };
        let assignment = Assignment::read(assignment_path).map_err(at(assignment_path))?;
        let mut roll = self.roll(&assignment, path)?;
        let sandboxes = self.sandboxes(&assignment, path)?;
        let _lock = self.out.as_deref().map(|out| self.prepare(out, path)).transpose()?;
        self.say_how_it_was_read(path, &roll);
        let open = |out| {
            OutFolder::open(out, &assignment, &mut roll, self.roster.is_some(), self.force)
                .map_err(at(out))
        };
        let out_folder = self.out.as_deref().map(open).transpose()?;
        let read = |path| Roster::read(&files::read(path)?, &self.column, &roll).map_err(at(path));
        let roster = self.roster.as_deref().map(read).transpose()?;
        let maximum = roster.iter().filter_map(|roster| roster.other_maximum(&assignment));
        sandboxes
            .warnings()
            .iter()
            .cloned()
            .chain(assignment.unmarkable_sizes())
            .chain(maximum)
            .for_each(warn);

        nqueens_programs::adopt_orphans();
        let watch = Watch::start(JobKind::Careful, None)?;
        let threads = self.threads.map_or_else(all_cores, usable_threads);
        let records =
            mark(&assignment, &roll, &sandboxes, threads, watch.cancel(), watch.progress());
        watch.check()?;
        drop(watch);
        let whole_class = out_folder
            .as_ref()
            .map_or_else(|| records.clone(), |folder| folder.whole_class(&records, &assignment));
        let kept = whole_class.names().len() - records.names().len();
        let is_unknown = |name: &&str| whole_class.names().all(|known| known != *name);
        for name in assignment.special_names().filter(is_unknown).filter(|_| !self.single) {
            warn(format!("the assignment has keys for {name:?}, and no hand-in has that name"));
        }
        // An output that fails must not lose the marks, so both are tried.
        let printed = self.print(&records);
        if let Some((folder, out)) = out_folder.zip(self.out.as_deref()) {
            if kept > 0 {
                note(format!("the gradebook also has {kept} that were marked earlier"));
            }
            if folder.has_stale_import() {
                warn(
                    "import.csv is from an earlier marking; give --roster to bring it up to date"
                        .into(),
                );
            }
            roster
                .iter()
                .flat_map(|roster| roster.remarks(&whole_class))
                .for_each(|remark| console::say(plain_text(&remark)));
            for (path, bytes) in folder.files(whole_class, roster.as_ref()).map_err(at(out))? {
                files::write(&path, bytes)?;
            }
        }
        printed
    }

    fn roll(&self, assignment: &Assignment, path: &Path) -> CommandResult<Roll> {
        if self.single {
            return Roll::single(path, self.platform).map_err(at(path));
        }
        let teachers: Vec<_> =
            assignment.own_files().iter().chain(&self.out).chain(&self.roster).cloned().collect();
        let roll = Roll::read(path, self.platform, &teachers).map_err(at(path))?;
        if self.export == MarkExport::Gradescope && roll.names().len() > 1 {
            return Err(Failure::error("--export gradescope is for one hand-in; give --single"));
        }
        Ok(roll)
    }

    fn say_how_it_was_read(&self, path: &Path, roll: &Roll) {
        if !self.single {
            note(format!("{} is {roll}", path.display()));
        }
        if !roll.passed_over().is_empty() {
            note(format!("passed over, as nobody's work: {}", roll.passed_over().join(", ")));
        }
    }

    fn sandboxes(&self, assignment: &Assignment, class: &Path) -> CommandResult<Sandboxes> {
        if self.unconfined {
            return Ok(Sandboxes::default());
        }
        let private: Vec<_> =
            self.out.iter().chain(&self.roster).cloned().chain([class.into()]).collect();
        Sandboxes::new(assignment, &private).map_err(|error| match error {
            SandboxError::Unavailable => Failure::error(format!(
                "{error}. Add --unconfined to run the hand-ins with your own rights, best in a container or a virtual machine"
            )),
            SandboxError::HoldsPrivate(..) => Failure::error(format!("readable: {error}")),
        })
    }

    /// Makes the folder before any work is done, and locks it against a second marking where the
    /// system can. It may lie beside the hand-ins, but in none of them.
    fn prepare(&self, out: &Path, class: &Path) -> CommandResult<Option<File>> {
        let class = class.canonicalize().map_err(at(class))?;
        let whole = std::path::absolute(out).map_err(at(out))?;
        let existing =
            whole.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
        let is_our_own = existing.parent() == Some(&class) && whole.join(GRADEBOOK).is_file();
        let is_new =
            existing == class && !whole.exists() && whole.parent().is_some_and(Path::exists);
        let is_beside = !self.single && (is_our_own || is_new);
        if existing.starts_with(&class) && !is_beside {
            return Err(at(out)(
                "it lies among the hand-ins, which are never changed; give --out a new folder",
            ));
        }
        fs::create_dir_all(out).map_err(at(out))?;
        tempfile::tempfile_in(out).map_err(at(out))?;
        let folder = File::open(out).ok();
        match folder.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => {
                Err(at(out)("another marking is writing there; wait until it has ended"))
            }
            _ => Ok(folder),
        }
    }

    fn print(&self, marks: &Records) -> CommandResult {
        console::print(match if self.json { MarkExport::Json } else { self.export } {
            MarkExport::Table => marks.render(console::table_style()),
            MarkExport::Markdown => marks.render(Style::Markdown),
            MarkExport::Csv => marks.to_csv(),
            MarkExport::Json => marks.to_json() + "\n",
            MarkExport::Junit => marks.to_junit() + "\n",
            MarkExport::Gradescope => marks.to_gradescope().unwrap_or_default() + "\n",
        })
    }
}

fn note(text: String) {
    console::say(format!("note: {}", plain_text(&text)));
}

fn warn(text: String) {
    console::say(format!("warning: {}", plain_text(&text)));
}
