use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use nqueens_conformance::{
    Examinee, Fault, Mark, Stopwatch, Trial, Verdict, random_board, telling_seeds,
};
use nqueens_core::{Board, Info, Progress, Solver, Task};

use crate::records::agreement::{Agreement, Cell, Remarks};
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
    pub sizes: Option<RangeInclusive<usize>>,
    /// Sizes that need not follow each other. They take the place of `sizes`.
    pub listed_sizes: Option<Sizes>,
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
        Self {
            sizes: None,
            listed_sizes: None,
            tasks: Task::EVERY.to_vec(),
            random_boards: true,
            excuse_random: false,
            trial: Trial::default(),
        }
    }
}

/// A board of a check, with its seed if it is a random one.
struct Question {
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
            agreement.cells.extend(cells(&info.name, task, marked));
            agreement.families.extend(info.family.map(|family| (info.name.clone(), family)));
            if self.excuses(&info) {
                agreement.excused.insert(info.name);
            }
        }
        agreement
    }

    /// Checks programs, each on its own task, and as many at once as there are threads. Unlike
    /// [`run`](Self::run), it reads each in the light of all its runs, and says what would settle its faults.
    /// With no sizes given it takes [`program_sizes`](Self::program_sizes).
    pub fn run_programs(&self, programs: &[Arc<impl Examinee>], progress: &Progress) -> Agreement {
        let sizes = self.asked_for().unwrap_or_else(Self::program_sizes);
        let plain = sizes.every().filter_map(Question::plain);
        let takes_boards = programs.iter().any(|program| program.info().constrained_boards);
        let random = (takes_boards && self.random_boards).then(|| self.boards_for_programs(&sizes));
        let (boards, seeds): (Vec<_>, Vec<_>) = plain
            .chain(random.unwrap_or_default())
            .map(|question| (question.board, question.seed))
            .unzip();

        let mut agreement = Agreement::default();
        let examinations = Examinee::examine_all(programs, &boards, &self.trial, progress);
        for (program, examination) in programs.iter().zip(examinations) {
            let info = program.info();
            let mut remarks = Remarks::of(&examination);
            let asked = boards
                .iter()
                .zip(&seeds)
                .map(|(board, &seed)| Question { board: board.clone(), seed });
            let mut marks: Vec<(Question, Mark)> = asked.zip(examination.marks).collect();
            marks.retain(|(question, _)| question.seed.is_none() || info.constrained_boards);
            marks.extend(
                examination.own_size.and_then(|(size, mark)| Some((Question::plain(size)?, mark))),
            );
            marks.sort_by_key(|(question, _)| (question.seed.is_some(), question.board.size()));
            let mut marked = Vec::new();
            let mut givens = Vec::new();
            for (question, mark) in marks {
                if question.seed.is_none() && mark.verdict == Verdict::Agreed {
                    remarks.times.insert(question.board.size(), mark.time);
                }
                marked.push((question, mark.verdict));
                givens.push(mark.given);
            }
            for (mut cell, given) in cells(&info.name, Task::All, marked).into_iter().zip(givens) {
                cell.task = examination.task.into();
                if let Some((first, given)) = cell.findings.first_mut().zip(given) {
                    first.message = format!("{given}, {}", first.message);
                }
                agreement.cells.push(cell);
            }
            agreement.order.push(info.name.clone());
            agreement.programs.insert(info.name, remarks);
        }
        agreement
    }

    /// The sizes for programs where none are given.
    pub fn program_sizes() -> Sizes {
        PROGRAM_SIZES.into()
    }

    fn asked_for(&self) -> Option<Sizes> {
        self.listed_sizes.clone().or_else(|| self.sizes.clone().map(Sizes::from))
    }

    fn excuses(&self, info: &Info) -> bool {
        info.random && (self.excuse_random || self.asked_for().is_none())
    }

    fn verdict(&self, solver: &Arc<dyn Solver>, task: Task, board: &Board) -> Verdict {
        let outcome = self.trial.run(solver, task, board);
        if outcome.gave_up_after.is_some() { Verdict::GaveUp } else { outcome.verdict }
    }

    fn plain_boards(&self, solver: &Arc<dyn Solver>, task: Task) -> Vec<(Question, Verdict)> {
        match self.asked_for() {
            Some(sizes) => self.given_sizes(solver, task, &sizes),
            None => self.quick_sizes(solver, task),
        }
    }

    fn given_sizes(
        &self,
        solver: &Arc<dyn Solver>,
        task: Task,
        sizes: &Sizes,
    ) -> Vec<(Question, Verdict)> {
        let info = solver.info();
        let is_excused = self.excuses(&info);
        let mut marked = Vec::new();
        let mut late_in_a_row = 0;
        for question in sizes.every().filter_map(Question::plain) {
            let board = &question.board;
            let verdict = match info.admits(task, board) {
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
    fn quick_sizes(&self, solver: &Arc<dyn Solver>, task: Task) -> Vec<(Question, Verdict)> {
        let info = solver.info();
        let practical = info.practical(task).unwrap_or(0);
        let only_finds_one = !info.can(Task::All) && !info.can(Task::Count);
        let is_near_linear = only_finds_one && practical >= NEAR_LINEAR;
        let largest = practical.min(if only_finds_one { EVERY_SIZE_TO } else { LARGEST_SEARCH });
        let sizes = (0..=largest).chain(HUGE_SIZES.into_iter().filter(|_| is_near_linear));
        let mut marked = Vec::new();
        let start = Stopwatch::start();
        for question in sizes.filter_map(Question::plain) {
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

    fn constrained_boards(&self, solver: &Arc<dyn Solver>, task: Task) -> Vec<(Question, Verdict)> {
        let sizes =
            RANDOM_SIZES.filter(|size| self.asked_for().is_none_or(|sizes| sizes.contains(*size)));
        let first_seed = self.trial.seed.wrapping_mul(RANDOM_BOARDS);
        let seeds = || (0..RANDOM_BOARDS).map(|index| first_seed.wrapping_add(index));
        let mut marked = Vec::new();
        for question in
            sizes.flat_map(|size| seeds().filter_map(move |seed| Question::random(size, seed)))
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
    fn boards_for_programs(&self, sizes: &Sizes) -> Vec<Question> {
        let any_suits = RANDOM_SIZES.into_iter().any(|size| sizes.contains(size));
        let of_size = |size| {
            let seeds = telling_seeds(size, self.trial.seed).into_iter();
            seeds.filter_map(move |seed| Question::random(size, seed))
        };
        RANDOM_SIZES.filter(|&size| !any_suits || sizes.contains(size)).flat_map(of_size).collect()
    }
}

impl Question {
    fn plain(size: usize) -> Option<Self> {
        Some(Self { board: Board::new(size).ok()?, seed: None })
    }

    fn random(size: usize, seed: u64) -> Option<Self> {
        Some(Self { board: random_board(size, seed).ok()?, seed: Some(seed) })
    }
}

fn cells(solver: &str, task: Task, mut marked: Vec<(Question, Verdict)>) -> Vec<Cell> {
    drop_chance_hints(marked.iter_mut().map(|(_, verdict)| verdict));
    let cell = |(question, verdict): (Question, Verdict)| {
        let mut cell = Cell::new(solver, task, question.board.size(), verdict);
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
