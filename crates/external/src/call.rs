//! One run of a program: its words, its input and its files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use nqueens_core::{Board, Cancel, Square, Task};
use nqueens_formats::LARGEST_INPUT;
use nqueens_judge::{Ending, Run, TELLING_SIZE};
use tempfile::{NamedTempFile, TempDir, TempPath};

use crate::process::{Finished, Job};
use crate::program::{Body, Program, Start};
use crate::question::Question;
use crate::{returned, stderr, template};

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) program: &'a Program,
    pub(crate) question: &'a Question,
    pub(crate) limit: Duration,
    pub(crate) cancel: &'a Cancel,
    /// What it gets beyond its convention, to see whether it wants more.
    pub(crate) surplus: Surplus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Surplus {
    None,
    /// Its stdin stays open.
    Patience,
    /// So it does, after some more lines.
    Lines,
    Arguments,
}

impl Call<'_> {
    /// The run, and the time that it took.
    pub(crate) fn make(&self) -> (Run, Duration) {
        let program = self.program;
        let edited = program.edited_for(self.question.board.size());
        let finished = match &edited.as_ref().unwrap_or(program).body {
            Body::Runs(start) => self.start(start).unwrap_or_else(|error| {
                Ending::Hindered(format!("its files cannot be used: {error}")).into()
            }),
            Body::Broken(reason) => Ending::Failed(reason.clone()).into(),
            Body::Untried(reason) => Ending::Hindered(reason.clone()).into(),
        };
        let mut run = Run::printing(self.question.board.clone(), finished.stdout);
        run.placement.clone_from(&self.question.placement);
        run.ending = finished.ending;
        run.stderr = finished.stderr;
        if run.ending == Ending::OutOfTime && self.surplus == Surplus::None {
            program.history().stopped_stderr = stderr::end(&run.stderr);
        }
        if program.has_driver && program.convention.output_file.is_none() {
            returned::keep_answer(&mut run, program.convention.prints);
        }
        (run, finished.time)
    }

    fn start(&self, start: &Start) -> io::Result<Finished> {
        /// Programs with no folder of their own would use each other's files.
        static OUR_FOLDER: Mutex<()> = Mutex::new(());
        let Self { program, question, surplus, .. } = *self;
        let convention = &program.convention;
        let size = question.board.size();
        let grid = program.takes(&["board"]).then(|| grid_file(&question.board)).transpose()?;
        let fill = |text: &str| {
            template::fill(text, |name| match name {
                "board" => Some(grid.as_ref()?.to_string_lossy().into()),
                name => question.value_of(name),
            })
        };
        let mut words = [&program.launcher[..], &start.fixed].concat();
        words.extend(start.templates.iter().chain(program.arguments()).map(|word| fill(word)));
        let mut stdin = fill(program.input());
        match surplus {
            Surplus::Arguments => words.extend(vec![size.to_string(); 3]),
            Surplus::Lines => stdin += &"1\n".repeat(8),
            _ => {}
        }

        let folder = start.folder.as_deref().map(TempDir::path);
        let has_files = convention.input_file.is_some() || convention.output_file.is_some();
        let _alone = (has_files && folder.is_none())
            .then(|| OUR_FOLDER.lock().unwrap_or_else(PoisonError::into_inner));
        let claim = |name: &Option<String>| {
            name.as_deref().map(|name| Scratch::claim(folder, &fill(name))).transpose()
        };
        let input = claim(&convention.input_file)?;
        let output = claim(&convention.output_file)?;
        input.as_ref().map_or(Ok(()), |input| fs::write(&input.0, &stdin))?;

        let most_output = most_output(program.duty.task(), size);
        let job = Job {
            words: &words,
            folder,
            stdin: &stdin,
            keeps_stdin_open: matches!(surplus, Surplus::Patience | Surplus::Lines),
            most_megabytes: convention.memory,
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
            if output.0.is_file() {
                File::open(&output.0)?
                    .take(most_output as u64 + 1)
                    .read_to_end(&mut finished.stdout)?;
            } else if size >= TELLING_SIZE {
                let name = output.0.file_name().unwrap_or_default();
                finished.ending = Ending::Hindered(format!("it wrote no file {}", name.display()));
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
}

impl Drop for Scratch {
    fn drop(&mut self) {
        drop(fs::remove_file(&self.0));
    }
}

/// A line for each row, with `Q` for a fixed queen, `#` for a blocked square and `.` for a free one.
fn grid_file(board: &Board) -> io::Result<TempPath> {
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
    let mut file = NamedTempFile::with_suffix(".txt")?;
    file.write_all(grid.as_bytes())?;
    Ok(file.into_temp_path())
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
