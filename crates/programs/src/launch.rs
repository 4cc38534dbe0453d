//! One run of a program: its words, its input and its files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use nqueens_compare::Question;
use nqueens_core::{Board, Cancel, Square, Task};
use nqueens_formats::LARGEST_INPUT;
use nqueens_judge::{Ending, Execution, SMALLEST_TELLING_SIZE};
use tempfile::TempPath;

use crate::process::{Finished, Invocation};
use crate::program::{Program, Start};
use crate::{returned, sat_solver, template};

/// Tells Python's driver to leave nothing out.
const WHOLE_FILE: &str = "NQUEENS_WHOLE_FILE";

#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    pub(crate) program: &'a Program,
    pub(crate) question: &'a Question,
    pub(crate) limit: Duration,
    pub(crate) cancel: &'a Cancel,
    pub(crate) extra: ExtraInput,
}

/// What a program gets beyond its options, to see whether it wants more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ExtraInput {
    None,
    /// Its stdin stays open.
    OpenInput,
    /// Its stdin has some more lines, and then stays open.
    Lines,
    Arguments,
}

impl Launch<'_> {
    pub(crate) fn run(&self) -> Execution {
        let Self { program, question, .. } = *self;
        let (origin, size) = (&program.origin, question.board.size());
        let builder = origin
            .builder
            .as_ref()
            .filter(|_| origin.is_size_replaced && origin.size_in_source != Some(size));
        let start = match builder
            .map_or_else(|| program.start.clone(), |builder| builder.start_for_size(program, size))
        {
            Ok(start) => start,
            Err(ending) => return question.ended(ending),
        };
        let finished = self.start(&start).unwrap_or_else(|error| {
            Ending::Prevented(format!("its files cannot be used: {error}").into()).into()
        });
        let Finished { ending, stdout, stderr, time } = finished;
        let mut run = Execution { stdout, stderr, time, ..question.ended(ending) };
        if let Some(folder) =
            start.folder.filter(|_| origin.has_driver && program.options.output_file.is_none())
        {
            folder.note_alteration(returned::separate(&mut run, program.options.marks_printing()));
        }
        if program.is_sat_solver() {
            sat_solver::read_answer(&mut run);
        }
        let builder = origin.builder.as_ref().filter(|_| run.ending != Ending::Exited(0));
        if let Some(obstacle) = builder.and_then(|builder| builder.name_in_other_case(&run.stderr))
        {
            run.ending = Ending::Prevented(obstacle);
        }
        run
    }

    fn start(&self, start: &Start) -> io::Result<Finished> {
        /// Programs with no folder of their own would use each other's files.
        static OUR_FOLDER: Mutex<()> = Mutex::new(());
        let Self { program, question, extra, .. } = *self;
        let options = &program.options;
        let size = question.board.size();
        let folder = start.folder.as_deref().map(|folder| folder.path());
        let file_for = |name, ending, text: fn(&Board) -> io::Result<Vec<u8>>| {
            program
                .takes(&[name])
                .then(|| temporary_file(folder, ending, &text(&question.board)?))
                .transpose()
        };
        let grid = file_for("board", ".txt", grid_text)?;
        let formula = file_for("cnf", ".cnf", sat_solver::formula)?;
        let fill = |text: &str| {
            template::fill(text, |name| match name {
                "board" => Some(grid.as_ref()?.to_string_lossy().into()),
                "cnf" => Some(formula.as_ref()?.to_string_lossy().into()),
                name => value_of(question, name),
            })
        };
        let mut words = [&program.launcher[..], &start.fixed].concat();
        words.extend(start.templates.iter().chain(program.arguments()).map(|word| fill(word)));
        let mut stdin = fill(program.input());
        match extra {
            ExtraInput::Arguments => words.extend(vec![size.to_string(); 3]),
            ExtraInput::Lines => stdin += &"1\n".repeat(8),
            _ => {}
        }

        let has_files = options.input_file.is_some() || options.output_file.is_some();
        let _alone = (has_files && folder.is_none())
            .then(|| OUR_FOLDER.lock().unwrap_or_else(PoisonError::into_inner));
        let claim = |name: Option<&String>| {
            name.map(|name| Scratch::claim(folder, &fill(name))).transpose()
        };
        let input = claim(options.input_file.as_deref())?;
        let output = claim(options.output_file.as_deref())?;
        input.as_ref().map_or(Ok(()), |input| fs::write(&input.0, &stdin))?;

        let most_output = most_output(program.task.task(), size);
        let job = Invocation {
            words: &words,
            folder: start.folder.as_deref(),
            variable: program.origin.is_run_whole.then_some(WHOLE_FILE),
            stdin: &stdin,
            keeps_stdin_open: matches!(extra, ExtraInput::OpenInput | ExtraInput::Lines),
            most_megabytes: options.memory.map(|most| most.0),
            most_output,
            limit: self.limit,
            cancel: self.cancel,
        };
        let mut finished = job.run();
        if let Some(folder) = folder {
            // Our copy's path says nothing to a student.
            finished.stderr = finished.stderr.replace(&*folder.join("").to_string_lossy(), "");
        }
        if let Some(output) = output.filter(|_| finished.ending == Ending::Exited(0)) {
            finished.stdout.clear();
            if output.is_ordinary_file(folder) {
                File::open(&output.0)?
                    .take(most_output as u64 + 1)
                    .read_to_end(&mut finished.stdout)?;
            } else if size >= SMALLEST_TELLING_SIZE {
                let name = output.0.file_name().unwrap_or_default();
                finished.ending =
                    Ending::Prevented(format!("it wrote no file {}", name.display()).into());
            }
            if finished.stdout.len() > most_output {
                finished.ending = Ending::Flooded(most_output);
            }
        }
        Ok(finished)
    }
}

/// A file of one run, which is removed afterwards.
struct Scratch(PathBuf);

impl Scratch {
    /// In our copy an old file of that name gives way. In the user's folder it must not.
    fn claim(copy: Option<&Path>, name: &str) -> io::Result<Self> {
        let path = copy.unwrap_or(Path::new("")).join(name);
        if copy.is_some_and(|copy| leads_through_link(&path, copy)) {
            return Err(io::Error::other(format!("the way to {name} is a link")));
        }
        match (path.symlink_metadata(), copy) {
            (Ok(_), Some(_)) => fs::remove_file(&path)?,
            (Ok(_), None) => {
                return Err(io::Error::other(format!("{name} is there already; move it away")));
            }
            (Err(_), Some(_)) => path.parent().map_or(Ok(()), fs::create_dir_all)?,
            (Err(_), None) => {}
        }
        Ok(Self(path))
    }

    /// A confined program must not have us read, through a link, what it cannot read itself.
    fn is_ordinary_file(&self, copy: Option<&Path>) -> bool {
        self.0.symlink_metadata().is_ok_and(|file| file.is_file())
            && !copy.is_some_and(|copy| leads_through_link(&self.0, copy))
    }
}

fn leads_through_link(path: &Path, copy: &Path) -> bool {
    path.ancestors().skip(1).take_while(|&folder| folder != copy).any(Path::is_symlink)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !self.0.parent().is_some_and(Path::is_symlink) {
            drop(fs::remove_file(&self.0));
        }
    }
}

/// A line for each row, with `Q` for a fixed queen, `#` for a blocked square and `.` for a free one.
fn grid_text(board: &Board) -> io::Result<Vec<u8>> {
    let mut grid = String::new();
    for row in 0..board.size() {
        for square in (0..board.size()).map(|column| Square::new(row, column)) {
            grid.push(match (board.fixed().contains(&square), board.is_blocked(square)) {
                (true, true) => return Err(io::Error::other("a queen is on a blocked square")),
                (true, false) => 'Q',
                (false, true) => '#',
                (false, false) => '.',
            });
        }
        grid.push('\n');
    }
    Ok(grid.into())
}

/// It lies in the program's own folder, if it has one.
fn temporary_file(folder: Option<&Path>, ending: &str, text: &[u8]) -> io::Result<TempPath> {
    let folder = folder.map_or_else(std::env::temp_dir, PathBuf::from);
    let mut file = tempfile::Builder::new().suffix(ending).tempfile_in(folder)?;
    file.write_all(text)?;
    Ok(file.into_temp_path())
}

/// The value of a placeholder that names no file.
fn value_of(question: &Question, name: &str) -> Option<String> {
    let base = usize::from(name.ends_with('1'));
    let queen = question.board.fixed().first();
    match name.trim_end_matches('1') {
        "n" if base == 0 => Some(question.board.size().to_string()),
        "seed" => Some(question.seed.to_string()),
        "threads" => Some(question.threads.to_string()),
        "row" => Some((queen?.row + base).to_string()),
        "column" => Some((queen?.column + base).to_string()),
        "placement" => {
            let columns = question.placement.as_ref()?.iter();
            Some(
                Vec::from_iter(columns.map(|&column| (column as usize + base).to_string()))
                    .join(" "),
            )
        }
        _ => None,
    }
}

/// More output than this is a flood.
fn most_output(task: Option<Task>, size: usize) -> usize {
    const BYTES_FOR_A_SQUARE: usize = 16;
    const BYTES_OF_PROSE: usize = 16 << 20;
    /// Up to here, a program that is asked for one solution may well show them all.
    const LARGEST_SHOWN_WHOLE: usize = 12;
    const MOST_SHOWN_FOR_ONE: usize = 20_000;
    // This is far above the number of solutions.
    let all_boards = 5_usize.saturating_pow(size.min(99) as u32) / 500 + 1;
    let boards = match task {
        Some(Task::One) if size > LARGEST_SHOWN_WHOLE => 1,
        Some(Task::One) => all_boards.min(MOST_SHOWN_FOR_ONE),
        _ => all_boards,
    };
    let grid = size.saturating_mul(size).saturating_mul(BYTES_FOR_A_SQUARE);
    boards.saturating_mul(grid).saturating_add(BYTES_OF_PROSE).min(LARGEST_INPUT)
}
