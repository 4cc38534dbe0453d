//! Starts a process for each measurement, and reads its result.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use nqueens_checkerboard::Checkerboard;
use nqueens_checkerboard::backend::Backend;
use nqueens_compare::AsSolver;
use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Solver, Task};
use nqueens_programs::Program;
use tempfile::NamedTempFile;

use super::{BoardFile, allocator};
use crate::exit::{CommandResult, Failure};
use crate::launcher;

pub(crate) const COMMAND: &str = "gauge";
const TICK: Duration = Duration::from_millis(1);
/// For a process to start and end, beyond the limit for its run.
const START_UP: Duration = Duration::from_secs(5);
/// glibc keeps freed blocks of up to 8 MiB, so that they can be counted after the run.
const KEEP_FREED_MEMORY: &str =
    "glibc.malloc.trim_threshold=0x800000:glibc.malloc.mmap_threshold=0x800000";

pub(crate) struct MemoryMeter<'a> {
    launcher: PathBuf,
    programs: &'a [Arc<Program>],
    boards: &'a [BoardFile],
    forced: Option<Checkerboard>,
}

impl<'a> MemoryMeter<'a> {
    pub(crate) fn new(
        programs: &'a [Arc<Program>],
        boards: &'a [BoardFile],
        forced: Option<Checkerboard>,
    ) -> CommandResult<Self> {
        let (_, counted) = allocator::peak_of(|| black_box(Box::new(0_u64)));
        if counted == 0 {
            return Err(Failure::error("--show memory needs the allocator of the nqueens command"));
        }
        Ok(Self { launcher: launcher::program()?, programs, boards, forced })
    }

    /// The peak in bytes; `None` if the run fails or is late.
    pub(crate) fn peak(
        &self,
        solver: &Arc<dyn Solver>,
        task: Task,
        board: &Board,
        trial: &Trial,
    ) -> Option<u64> {
        let name = solver.info().name;
        let mut trial = trial.clone();
        trial.timeout = trial.timeout.saturating_add(START_UP);
        let digits = match self.programs.iter().find(|program| program.name() == name) {
            Some(program) => self.of_program(program, task, board, &trial),
            None => self.of_solver(&name, task, board, &trial),
        };
        digits?.trim().parse().ok()
    }

    fn of_program(
        &self,
        program: &Program,
        task: Task,
        board: &Board,
        trial: &Trial,
    ) -> Option<String> {
        let result = NamedTempFile::new().ok()?;
        let words = [self.launcher.to_str()?, COMMAND, "program", result.path().to_str()?, "--"];
        let launcher = words.map(String::from).into();
        let launched = AsSolver::shared(Arc::new(program.launched_by(launcher)));
        let is_right = trial.run(&launched, task, board).verdict == Verdict::Agreed;
        fs::read_to_string(result).ok().filter(|_| is_right)
    }

    fn of_solver(&self, name: &str, task: Task, board: &Board, trial: &Trial) -> Option<String> {
        let forced = self.forced.filter(|forced| forced.info().name == name);
        let file = self
            .boards
            .iter()
            .find(|file| file.board.clone().with_queens(board.queens()) == *board);
        let copy = file.map(BoardFile::copy).transpose().ok()?;
        let mut command = Command::new(&self.launcher);
        command
            .args([COMMAND, "solver", name, task.name()])
            .args([board.size().to_string(), trial.threads.to_string(), trial.seed.to_string()])
            .args(["--queens", &board.queens().to_string()])
            .args(forced.map(|forced| forced.code_path()));
        if let Some((file, copy)) = file.zip(copy.as_ref()) {
            command.arg("--board").arg(copy.path()).args(["--dialect", &file.dialect.to_string()]);
        }
        let mut child = command
            .env("GLIBC_TUNABLES", KEEP_FREED_MEMORY)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        let start = Instant::now();
        while child.try_wait().is_ok_and(|status| status.is_none()) {
            if start.elapsed() > trial.timeout || trial.interrupt.is_cancelled() {
                drop(child.kill());
            }
            thread::sleep(TICK);
        }
        String::from_utf8(child.wait_with_output().ok()?.stdout).ok()
    }
}
