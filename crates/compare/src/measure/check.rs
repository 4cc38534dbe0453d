use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use nqueens_conformance::{Fault, Key, Stopwatch, Trial, Verdict, random_board, telling_seeds};
use nqueens_core::{Board, Info, Progress, Solver, Task, in_parallel};

use super::user_code::{BoardResult, UserCode};
use crate::records::agreement::{Agreement, CheckedJob};
use crate::records::sizes::Sizes;

/// With no sizes given, a solver stops after a board that took this long.
const QUICK: Duration = Duration::from_millis(80);
const LARGEST_SEARCH: usize = 32;
/// One past n = 9, where the judges' tests stop.
const PROGRAM_SIZES: RangeInclusive<usize> = 1..=10;
/// A solver that only finds one solution does the sizes up to this, while its allowance lasts.
const EVERY_SIZE_TO: usize = 2000;
const ALLOWANCE: Duration = Duration::from_millis(400);
/// A solver that is practical at this size needs no allowance, and goes on to the huge sizes.
const NEAR_LINEAR: usize = 100_000_000;
/// Between them they meet every case of a construction that depends on n mod 6.
const HUGE_SIZES: [usize; 6] = [10_001, 100_002, 100_003, 1_000_002, 1_000_004, 1_000_005];
const RANDOM_SIZES: RangeInclusive<usize> = 4..=8;
const RANDOM_BOARDS: u64 = 6;

/// What to check. Every answer is held to the verifier and the published counts, so solvers that
/// pass agree with each other on the very set of solutions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// The sizes. With none, each solver goes as far as it quickly can.
    pub sizes: Option<Sizes>,
    /// The tasks. If there is just one, a solver that cannot do it is listed as unsupported.
    pub tasks: Vec<Task>,
    /// Whether to try seeded random boards too, on the solvers that take them.
    pub random_boards: bool,
    /// Whether a random solver need only do what it can: it is not tried beyond its practical
    /// size, and to give up leaves nothing undecided. With no sizes given, that is always so.
    pub excuse_random: bool,
    /// The time limit, threads and seed for each solver and size.
    pub trial: Trial,
}

impl Default for Check {
    fn default() -> Self {
        let mut trial = Trial::default();
        trial.timeout = Duration::from_secs(30);
        Self {
            sizes: None,
            tasks: Task::EVERY.to_vec(),
            random_boards: true,
            excuse_random: false,
            trial,
        }
    }
}

/// A board of a check, with its seed if it is a random one.
struct SeededBoard {
    board: Board,
    seed: Option<u64>,
}

impl Check {
    /// Runs the check. `progress` gets the share done.
    pub fn run(&self, solvers: &[Arc<dyn Solver>], progress: &mut dyn FnMut(f64)) -> Agreement {
        let order = solvers.iter().map(|solver| solver.info().name).collect();
        let mut agreement = Agreement { order, ..Agreement::default() };
        let jobs: Vec<_> = self
            .tasks
            .iter()
            .flat_map(|&task| solvers.iter().map(move |solver| (task, solver)))
            .collect();
        for (done, &(task, solver)) in jobs.iter().enumerate() {
            progress(done as f64 / jobs.len() as f64);
            let info = solver.info();
            let mut marked = Vec::new();
            if info.can(task) || self.tasks.len() == 1 {
                marked.extend(self.plain_boards(solver, task));
            }
            if info.can(task) && info.constrained_boards && self.random_boards {
                marked.extend(self.constrained_boards(solver, task));
            }
            agreement.cells.extend(cells(&info.name, task.name(), marked));
            agreement.families.extend(info.family.map(|family| (info.name.clone(), family)));
            if self.excuses(&info) {
                agreement.excused.insert(info.name);
            }
        }
        agreement
    }

    /// Checks programs or functions, each on its own task, and `at_once` of them at a time. With no
    /// sizes given it takes [`program_sizes`](Self::program_sizes).
    pub fn run_programs(
        &self,
        programs: &[Arc<dyn UserCode>],
        at_once: usize,
        progress: &Progress,
    ) -> Agreement {
        let sizes = self.sizes.clone().unwrap_or_else(Self::program_sizes);
        let done = AtomicUsize::new(0);
        let examine = |program: &Arc<dyn UserCode>| {
            let mut asked: Vec<_> = sizes.every().filter_map(SeededBoard::plain).collect();
            if program.info().constrained_boards && self.random_boards {
                asked.extend(self.boards_for_programs(&sizes));
            }
            let boards: Vec<_> = asked.iter().map(|asked| asked.board.clone()).collect();
            let jobs = programs.len() * boards.len();
            let tick = || progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
            let examination = program.examine(&boards, &self.trial, &tick);
            let mut results: Vec<_> = asked.into_iter().zip(examination.results).collect();
            results.extend(
                examination
                    .own_size
                    .and_then(|(size, verdict)| Some((SeededBoard::plain(size)?, verdict.into()))),
            );
            results.sort_by_key(|(asked, _)| (asked.seed.is_some(), asked.board.size()));
            (results, examination.remarks)
        };
        let mut agreement = Agreement::default();
        for (program, (results, mut remarks)) in
            programs.iter().zip(in_parallel(programs, at_once, examine))
        {
            let name = program.info().name;
            let (marked, details): (Vec<_>, Vec<_>) = results
                .into_iter()
                .map(|(asked, result)| ((asked, result.verdict.clone()), result))
                .unzip();
            for (mut cell, result) in
                cells(&name, program.rules().task.name(), marked).into_iter().zip(details)
            {
                let BoardResult { verdict, time, given, evidence, hint } = result;
                if let Some(first) = cell.findings.first_mut() {
                    first.message =
                        given.map_or(String::new(), |given| given + ", ") + &first.message;
                    (first.evidence, first.hint) = (evidence, hint.map(String::from));
                } else if cell.board_seed.is_none() && verdict == Verdict::Agreed {
                    remarks.times.insert(cell.n, time);
                }
                agreement.cells.push(cell);
            }
            agreement.order.push(name.clone());
            agreement.programs.insert(name, remarks);
        }
        agreement
    }

    /// The sizes for programs where none are given.
    pub fn program_sizes() -> Sizes {
        PROGRAM_SIZES.into()
    }

    fn excuses(&self, info: &Info) -> bool {
        info.random && (self.excuse_random || self.sizes.is_none())
    }

    fn verdict(&self, solver: &Arc<dyn Solver>, task: Task, board: &Board) -> Verdict {
        let outcome = self.trial.run(solver, task, board);
        if outcome.gave_up_after.is_some() { Verdict::GaveUp } else { outcome.verdict }
    }

    fn plain_boards(&self, solver: &Arc<dyn Solver>, task: Task) -> Vec<(SeededBoard, Verdict)> {
        match &self.sizes {
            Some(sizes) => self.given_sizes(solver, task, sizes),
            None => self.quick_sizes(solver, task),
        }
    }

    fn given_sizes(
        &self,
        solver: &Arc<dyn Solver>,
        task: Task,
        sizes: &Sizes,
    ) -> Vec<(SeededBoard, Verdict)> {
        let info = solver.info();
        let is_excused = self.excuses(&info);
        let mut marked = Vec::new();
        let mut late_in_a_row = 0;
        for question in sizes.every().filter_map(SeededBoard::plain) {
            let board = &question.board;
            let verdict = match info.admits(task, board) {
                Ok(()) if let Err(reason) = Key::new(task, board) => {
                    Verdict::NotTried(format!("n = {} cannot be marked: {reason}", board.size()))
                }
                Ok(()) if late_in_a_row >= 2 => {
                    Verdict::NotTried("two smaller sizes ran out of time".into())
                }
                Ok(()) if is_excused && info.practical(task) < Some(board.size()) => {
                    Verdict::NotTried("it seldom solves a board of this size".into())
                }
                _ => {
                    let verdict = self.verdict(solver, task, board);
                    late_in_a_row =
                        if verdict == Verdict::OutOfTime { late_in_a_row + 1 } else { 0 };
                    verdict
                }
            };
            if self.trial.interrupt.is_cancelled() {
                break;
            }
            marked.push((question, verdict));
        }
        marked
    }

    /// From n = 0, as far as the solver quickly can.
    fn quick_sizes(&self, solver: &Arc<dyn Solver>, task: Task) -> Vec<(SeededBoard, Verdict)> {
        let info = solver.info();
        let practical = info.practical(task).unwrap_or(0);
        let only_finds_one = !info.can(Task::All) && !info.can(Task::Count);
        let is_near_linear = only_finds_one && practical >= NEAR_LINEAR;
        let largest = practical.min(if only_finds_one { EVERY_SIZE_TO } else { LARGEST_SEARCH });
        let sizes = (0..=largest).chain(HUGE_SIZES.into_iter().filter(|_| is_near_linear));
        let mut marked = Vec::new();
        let start = Stopwatch::start();
        for question in sizes.filter_map(SeededBoard::plain) {
            let board_start = Stopwatch::start();
            let verdict = self.verdict(solver, task, &question.board);
            let is_slow = match only_finds_one {
                true => !is_near_linear && start.elapsed() > ALLOWANCE,
                false => board_start.elapsed() > QUICK,
            };
            let is_last = verdict == Verdict::OutOfTime || is_slow && question.board.size() >= 8;
            if self.trial.interrupt.is_cancelled() {
                break;
            }
            marked.push((question, verdict));
            if is_last {
                break;
            }
        }
        marked
    }

    fn constrained_boards(
        &self,
        solver: &Arc<dyn Solver>,
        task: Task,
    ) -> Vec<(SeededBoard, Verdict)> {
        let sizes = RANDOM_SIZES
            .filter(|size| self.sizes.as_ref().is_none_or(|sizes| sizes.contains(*size)));
        let first_seed = self.trial.seed.wrapping_mul(RANDOM_BOARDS);
        let seeds = || (0..RANDOM_BOARDS).map(|index| first_seed.wrapping_add(index));
        let mut marked = Vec::new();
        for question in
            sizes.flat_map(|size| seeds().filter_map(move |seed| SeededBoard::random(size, seed)))
        {
            let verdict = self.verdict(solver, task, &question.board);
            let is_late = verdict == Verdict::OutOfTime;
            marked.push((question, verdict));
            if is_late {
                break;
            }
        }
        marked
    }

    /// A program that asks for boards always gets some, even if none of its sizes suits them.
    fn boards_for_programs(&self, sizes: &Sizes) -> Vec<SeededBoard> {
        let any_suits = RANDOM_SIZES.into_iter().any(|size| sizes.contains(size));
        let of_size = |size| {
            let seeds = telling_seeds(size, self.trial.seed).into_iter();
            seeds.filter_map(move |seed| SeededBoard::random(size, seed))
        };
        RANDOM_SIZES.filter(|&size| !any_suits || sizes.contains(size)).flat_map(of_size).collect()
    }
}

impl SeededBoard {
    fn plain(size: usize) -> Option<Self> {
        Some(Self { board: Board::new(size).ok()?, seed: None })
    }

    fn random(size: usize, seed: u64) -> Option<Self> {
        Some(Self { board: random_board(size, seed).ok()?, seed: Some(seed) })
    }
}

fn cells(solver: &str, task: &str, mut marked: Vec<(SeededBoard, Verdict)>) -> Vec<CheckedJob> {
    drop_chance_hints(marked.iter_mut().map(|(_, verdict)| verdict));
    let cell = |(question, verdict): (SeededBoard, Verdict)| {
        let mut cell = CheckedJob::new(solver, task, question.board.size(), &verdict);
        cell.board_seed = question.seed;
        cell
    };
    marked.into_iter().map(cell).collect()
}

/// A hint at what a wrong count is the right answer to stays only if it fits every wrong answer.
fn drop_chance_hints<'a>(verdicts: impl Iterator<Item = &'a mut Verdict>) {
    let mut hints: Vec<&mut Option<&str>> = Vec::new();
    let mut all_have_one = true;
    for verdict in verdicts {
        let Verdict::Disagreed(faults) = verdict else { continue };
        let hint = faults.iter_mut().find_map(|fault| match fault {
            Fault::Count { hint, .. } => Some(hint),
            _ => None,
        });
        all_have_one &= hint.is_some();
        hints.extend(hint);
    }
    if !all_have_one || hints.windows(2).any(|pair| pair[0] != pair[1]) {
        hints.into_iter().for_each(|hint| *hint = None);
    }
}
