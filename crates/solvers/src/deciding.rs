//! Decides a board with several solvers at once, on one thread.
//!
//! `dlx` is far ahead on a tight board, but on an open one it may stay for ever below a bad first
//! queen. There `local-search` is done at once, and `sat` takes what lies between. So each of those
//! two in turn is a *rival* of `dlx`: whenever it has done some work, `dlx` does about as much.
//!
//! `dlx` also knows how much of its tree it has searched. If that promises an end, as it does on a
//! tight board, the rivals are held to a small share.
//!
//! Work is counted in steps, each at a fixed price, and never by the clock. So the same call gives
//! the same board. The prices are about the nanoseconds that one CPU took.

use nqueens_core::{Board, Cancel, Context, Error, Placement, Solver, Step};
use nqueens_dlx::{Dance, Dlx, DlxTurn};
use nqueens_local_search::LocalSearch;

use crate::{NoAnswer, SolverAnswer};

/// Before it starts, `dlx` looks at each square of the empty rows. Blocks make that slower.
const LOOK: f64 = 12.0;
const LOOK_AMONG_BLOCKS: f64 = 70.0;
/// Then it links those that are open.
const LINK: f64 = 60.0;
/// It pays one more for each row, since it looks for the tightest line.
const QUEEN_OF_DLX: f64 = 200.0;
const DRAW_OF_LOCAL_SEARCH: f64 = 50.0;
const SWAP_OF_LOCAL_SEARCH: f64 = 700.0;

/// The rivals do this much for each unit of the work of `dlx`.
const MOST_SHARE: f64 = 0.8;
/// That holds until they have had this share of what its whole tree is likely to take.
const SHARE_OF_THE_TREE: f64 = 1.0 / 400.0;
/// Beyond that they do only this much, in case that promise is false.
const LEAST_SHARE: f64 = 1.0 / 16.0;

/// A turn of `dlx` adds this share to its work. Short turns would spoil each other's caches.
const GROWTH: f64 = 1.0 / 16.0;
/// It looks whether to stop after so many queens.
const QUEENS_AT_ONCE: u32 = 16;

type TurnOutcome = Result<Option<Placement>, Error>;

/// A solution, or the proof that there is none. `None` if no solver gave either, since they refused
/// the board or gave up.
pub(crate) fn decide(
    board: &Board,
    context: &Context<'_>,
) -> Option<Result<SolverAnswer, NoAnswer>> {
    let mut race = TurnTaking {
        board,
        context,
        dlx: SearchState::Waiting,
        work_of_dlx: 0.0,
        work_of_rivals: 0.0,
        allowance: work_to_start(board),
    };
    race.with_local_search().or_else(|| race.with_sat()).or_else(|| {
        race.charge_rivals(f64::INFINITY);
        race.answer_of_dlx()
    })
}

struct TurnTaking<'a, 'c> {
    board: &'a Board,
    context: &'a Context<'c>,
    dlx: SearchState,
    work_of_dlx: f64,
    work_of_rivals: f64,
    /// When the rivals have done this much, it is the turn of `dlx`.
    allowance: f64,
}

enum SearchState {
    Waiting,
    Searching(Box<Dance>),
    Done(TurnOutcome),
}

impl TurnTaking<'_, '_> {
    fn with_local_search(&mut self) -> Option<Result<SolverAnswer, NoAnswer>> {
        let stop = Cancel::default();
        let context = Context::default().with_seed(self.context.seed()).with_cancel(stop.clone());
        let board = self.board;
        let mut observer = |step| {
            let work = match step {
                Step::Try(_) => DRAW_OF_LOCAL_SEARCH,
                Step::Swap { .. } => SWAP_OF_LOCAL_SEARCH,
                _ => return,
            };
            if !self.charge_rivals(work) {
                stop.cancel();
            }
        };
        let outcome = LocalSearch.one(board, &mut context.with_observer(&mut observer));
        self.answer_of_dlx().or_else(|| answer(&LocalSearch, outcome))
    }

    #[cfg(feature = "sat")]
    fn with_sat(&mut self) -> Option<Result<SolverAnswer, NoAnswer>> {
        use nqueens_sat::Sat;

        let outcome = Sat.one_with_pauses(self.board, &mut |work| self.charge_rivals(work));
        self.answer_of_dlx().or_else(|| answer(&Sat, outcome))
    }

    #[cfg(not(feature = "sat"))]
    fn with_sat(&mut self) -> Option<Result<SolverAnswer, NoAnswer>> {
        None
    }

    /// Notes some more work of a rival, and gives `dlx` its turn if that has come. Says whether the
    /// rival is to go on.
    fn charge_rivals(&mut self, work: f64) -> bool {
        self.work_of_rivals += work;
        let is_turn = self.work_of_rivals >= self.allowance;
        let goal = if is_turn { self.work_of_rivals * (1.0 + GROWTH) } else { 0.0 };
        while !self.context.cancel().is_cancelled() {
            match &self.dlx {
                SearchState::Done(outcome) => return outcome.is_err(),
                _ if self.allowance >= goal => return true,
                SearchState::Waiting => self.start_dlx(),
                SearchState::Searching(_) => self.search(),
            }
        }
        false
    }

    fn start_dlx(&mut self) {
        self.work_of_dlx = work_to_start(self.board);
        self.dlx = match Dance::new(self.board) {
            Ok(dance) => SearchState::Searching(Box::new(dance)),
            Err(refusal) => SearchState::Done(Err(refusal)),
        };
    }

    fn answer_of_dlx(&self) -> Option<Result<SolverAnswer, NoAnswer>> {
        match &self.dlx {
            SearchState::Done(Ok(found)) => answer(&Dlx, Ok(found.clone())),
            _ => answer(&Dlx, Err(self.context.cancel().check().err()?)),
        }
    }

    fn search(&mut self) {
        let SearchState::Searching(dance) = &mut self.dlx else { return };
        for _ in 0..QUEENS_AT_ONCE {
            let found = match dance.turn(|_| {}) {
                DlxTurn::Placed => continue,
                DlxTurn::Solved => Some(dance.columns().to_vec().into()),
                DlxTurn::Ended => None,
            };
            self.dlx = SearchState::Done(Ok(found));
            return;
        }
        self.work_of_dlx += f64::from(QUEENS_AT_ONCE) * (QUEEN_OF_DLX + self.board.size() as f64);
        let share_done = dance.share_done();
        self.context.progress().set(share_done);
        self.allowance =
            self.work_of_dlx * (SHARE_OF_THE_TREE / share_done).clamp(LEAST_SHARE, MOST_SHARE);
    }
}

fn work_to_start(board: &Board) -> f64 {
    let size = board.size() as f64;
    let empty_rows = board.size().saturating_sub(board.fixed().len()) as f64;
    if board.has_blocks() {
        return empty_rows * size * LOOK_AMONG_BLOCKS;
    }
    // The fixed queens leave about the same share of the diagonals as of the columns.
    let share_open = empty_rows * empty_rows / (size * size).max(1.0);
    empty_rows * size * (LOOK + share_open * LINK)
}

/// `None` if another solver is to be asked.
fn answer(solver: &dyn Solver, outcome: TurnOutcome) -> Option<Result<SolverAnswer, NoAnswer>> {
    Some(SolverAnswer::of(solver, outcome)).filter(crate::choice::is_final)
}

#[cfg(test)]
mod tests {
    use nqueens_conformance::random_board;
    use nqueens_core::{Dice, Square, Task, verify_placement};

    use super::*;
    use crate::Choice;

    /// A board with about this many open squares in each row.
    fn blocked(size: usize, open: usize, seed: u64) -> Board {
        let mut dice = Dice::new(seed);
        let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
        let blocked = squares.filter(|_| dice.below(size) >= open);
        Board::new(size).unwrap().with_blocked(blocked).unwrap()
    }

    fn default_answer(board: &Board, seeded: bool) -> SolverAnswer {
        let choice = Choice::for_job(Task::One, board, seeded).unwrap();
        choice.one(board, &mut Context::default()).unwrap()
    }

    #[test]
    fn the_answer_is_right_and_is_the_one_that_its_solver_gives_alone() {
        let small = (0..300).map(|seed| random_board(seed as usize % 12, seed).unwrap());
        let large =
            [(30, 6), (30, 8), (30, 25), (120, 110)].map(|(size, open)| blocked(size, open, 1));
        for board in small.chain(large) {
            let answer = default_answer(&board, false);
            let alone = |name| crate::named(name).unwrap().one(&board, &mut Context::default());
            assert_eq!(alone(&answer.solver).as_ref(), Ok(&answer.solution), "{board:?}");
            match &answer.solution {
                Some(found) => assert_eq!(verify_placement(&board, found), Ok(())),
                None => assert_eq!(alone("row-wise"), Ok(None)),
            }
        }
    }

    #[test]
    fn each_solver_answers_where_it_is_far_ahead() {
        assert_eq!(default_answer(&blocked(30, 8, 1), false).solver, "dlx");
        assert_eq!(default_answer(&blocked(200, 180, 1), false).solver, "local-search");
    }

    /// The top and the bottom row have only their corners, which all attack each other. Thirty rows in
    /// the middle have two harmless squares each, and `dlx` tries every choice of those first.
    #[cfg(feature = "sat")]
    #[test]
    fn sat_answers_where_dlx_meets_one_dead_end_again_and_again() {
        let size = 100;
        let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
        let is_narrow = |row| row == 0 || row == size - 1 || (35..65).contains(&row);
        let mut open =
            [0, size - 1].map(|row| [0, size - 1].map(|column| Square::new(row, column))).concat();
        for square in squares.clone().filter(|square| is_narrow(square.row)) {
            let (beside, others): (Vec<_>, Vec<_>) =
                open.iter().partition(|other: &&Square| other.row == square.row);
            let is_harmless = |&other| nqueens_core::Attack::between(other, square).is_none();
            if beside.len() < 2 && others.into_iter().all(is_harmless) {
                open.push(square);
            }
        }
        let blocked = squares.filter(|square| is_narrow(square.row) && !open.contains(square));
        let board = Board::new(size).unwrap().with_blocked(blocked).unwrap();
        assert_eq!(
            default_answer(&board, false),
            SolverAnswer { solver: "sat".into(), solution: None }
        );
    }

    #[test]
    fn with_a_seed_the_random_search_runs_to_its_end() {
        let board = blocked(14, 10, 2);
        assert_eq!(default_answer(&board, false).solver, "dlx");
        assert_eq!(default_answer(&board, true).solver, "local-search");
    }

    /// Else the default would go on with a rival long after `dlx` has its answer.
    #[test]
    fn a_rival_stops_as_soon_as_it_is_told() {
        let stop = Cancel::default();
        let mut swaps = 0;
        let mut observer = |step| {
            if let Step::Swap { .. } = step {
                swaps += 1;
                stop.cancel();
            }
        };
        let context = Context::default().with_cancel(stop.clone());
        let outcome =
            LocalSearch.one(&blocked(20, 5, 1), &mut context.with_observer(&mut observer));
        assert_eq!((outcome, swaps), (Err(Error::Stopped), 1));
    }

    #[test]
    fn a_race_can_be_stopped() {
        let context = Context::default();
        context.cancel().cancel();
        let stopped = decide(&blocked(60, 9, 1), &context).unwrap();
        assert_eq!(stopped.unwrap_err().error, Error::Stopped);
    }
}
