use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use nqueens_compare::Style;
use nqueens_marking::{Assignment, Class, EXAMPLE, Marks, mark};

use crate::exit::{Exit, Failure, Outcome};
use crate::files::Paths;
use crate::options::{all_cores, usable_threads, values};
use crate::watch::{Kind, Watch};
use crate::{console, files};

const GRADEBOOK: &str = "marks.csv";

const EXAMPLES: &str = "\
This is no sandbox: the hand-ins run with your rights.

Examples:
  nqueens mark --example > assignment.toml
  nqueens mark assignment.toml submissions.zip --out marks
  nqueens mark assignment.toml submission --single --export gradescope";

/// Mark a class, from the download to the gradebook
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Mark {
    /// How the programs are called, and the tests with their points
    #[arg(value_name = "ASSIGNMENT.toml", required_unless_present = "example")]
    assignment: Option<PathBuf>,
    /// A folder or a zip of hand-ins, or a download from Canvas, Moodle or Gradescope
    #[arg(required_unless_present = "example")]
    path: Option<PathBuf>,
    /// PATH is one hand-in
    #[arg(long)]
    single: bool,
    /// Also write marks.csv there, and a page of feedback for each hand-in
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    export: Export,
    /// The same as --export json
    #[arg(long, conflicts_with = "export")]
    json: bool,
    /// Mark up to K hand-ins at once [default: all cores]
    #[arg(long, value_name = "K", value_parser = values::threads)]
    threads: Option<usize>,
    /// Print a commented assignment
    #[arg(long, exclusive = true)]
    example: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Export {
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

impl Mark {
    pub(crate) fn run(self) -> Outcome {
        let Some((assignment_path, path)) = self.assignment.as_deref().zip(self.path.as_deref())
        else {
            return console::print(EXAMPLE);
        };
        let assignment = Assignment::read(assignment_path).map_err(at(assignment_path))?;
        // The class may be unpacked into a temporary folder, which Ctrl-C must not leave behind.
        let watch = Watch::start(Kind::Careful, None)?;
        let class = self.class(&assignment, path)?;
        if let Some(out) = &self.out {
            self.prepare(out, path, &assignment)?;
        }
        let threads = self.threads.map_or_else(all_cores, usable_threads);
        let marks = mark(&assignment, &class, threads, watch.cancel(), watch.progress());
        watch.check()?;
        drop(watch);
        // An output that fails must not lose the marks, so both are tried.
        let written = self.out.as_deref().map_or(Ok(Exit::Done), |out| write(out, &marks));
        self.print(&marks).and(written)
    }

    fn class(&self, assignment: &Assignment, path: &Path) -> Outcome<Class> {
        if self.single {
            return Class::single(path).map_err(at(path));
        }
        let others: Vec<_> = assignment.own_files().iter().chain(&self.out).cloned().collect();
        let class = Class::open(path, &others).map_err(at(path))?;
        if self.export == Export::Gradescope && class.names().len() > 1 {
            return Err(Failure::error("--export gradescope is for one hand-in; give --single"));
        }
        for name in
            assignment.special_names().filter(|&name| class.names().all(|known| known != name))
        {
            console::say(format!(
                "warning: the assignment has keys for {name:?}, and no hand-in has that name"
            ));
        }
        Ok(class)
    }

    /// Makes the folder before any work is done. It may lie beside the hand-ins, but in none of them.
    fn prepare(&self, out: &Path, class: &Path, assignment: &Assignment) -> Outcome<()> {
        let class = class.canonicalize().map_err(at(class))?;
        let whole = std::path::absolute(out).map_err(at(out))?;
        let existing =
            whole.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
        let is_our_own = existing.parent() == Some(&class) && whole.join(GRADEBOOK).is_file();
        let is_beside = !self.single
            && (is_our_own
                || existing == class
                    && !whole.exists()
                    && whole.parent().is_some_and(Path::exists));
        if existing.starts_with(&class) && !is_beside {
            return Err(at(out)(
                "it lies among the hand-ins, which are never changed; give --out a new folder",
            ));
        }
        fs::create_dir_all(out).map_err(at(out))?;
        Paths::default()
            .reads("the assignment", assignment.own_files())
            .writes("--out", [out.join(GRADEBOOK)])
            .check()
    }

    fn print(&self, marks: &Marks) -> Outcome {
        console::print(match if self.json { Export::Json } else { self.export } {
            Export::Table => marks.render(console::table_style()),
            Export::Markdown => marks.render(Style::Markdown),
            Export::Csv => marks.to_csv(),
            Export::Json => marks.to_json() + "\n",
            Export::Junit => marks.to_junit() + "\n",
            Export::Gradescope => marks.to_gradescope().unwrap_or_default() + "\n",
        })
    }
}

fn write(out: &Path, marks: &Marks) -> Outcome {
    files::write(&out.join(GRADEBOOK), marks.to_csv())?;
    marks
        .feedback()
        .into_iter()
        .try_fold(Exit::Done, |_, (name, page)| files::write(&out.join(name), page))
}
