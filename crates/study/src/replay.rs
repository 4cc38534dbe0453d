//! A solver's steps, followed on a board.

use std::fmt;
use std::ops::ControlFlow;

use nqueens_core::{Attack, Board, Context, Error, Observer, Solver, Square, Step, Task, Work};

/// Has `solver` do `task` for the sake of the context's observer, and drops the answer.
pub fn search(
    solver: &dyn Solver,
    task: Task,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<(), Error> {
    match task {
        Task::One => solver.one(board, context).map(drop),
        Task::All => solver.all(board, context, &mut |_| ControlFlow::Continue(())),
        _ => solver.count(board, context).map(drop),
    }
}

/// What is wrong with a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A queen, the `first`, attacks the square that was tried or another queen.
    Attack(Attack),
    /// The square is blocked.
    Blocked,
}

/// A step, with what the board adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Its number, from 1.
    pub number: u64,
    /// What the solver did.
    pub step: Step,
    /// For a candidate, what is wrong with it.
    pub obstacle: Option<Obstacle>,
    /// The totals, this step included.
    pub totals: Work,
}

impl Event {
    /// One word for the kind of step.
    pub fn kind(&self) -> &'static str {
        match self.step {
            Step::Try(_) => "try",
            Step::Test => "test",
            Step::Place(_) => "place",
            Step::Lift(_) => "lift",
            Step::Solution => "solution",
            _ => "work",
        }
    }

    /// The square that the step is about.
    pub fn square(&self) -> Option<Square> {
        match self.step {
            Step::Try(square) | Step::Place(square) | Step::Lift(square) => Some(square),
            _ => None,
        }
    }

    /// The attack that rules the candidate out.
    pub fn attack(&self) -> Option<Attack> {
        match self.obstacle? {
            Obstacle::Attack(attack) => Some(attack),
            Obstacle::Blocked => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind())?;
        self.square().map_or(Ok(()), |square| write!(f, " {square}"))?;
        match (self.step, self.obstacle) {
            (Step::Solution, _) => write!(f, " {}", self.totals.solutions),
            (Step::Test, Some(Obstacle::Attack(attack))) => write!(f, ": {attack}"),
            (_, Some(Obstacle::Attack(Attack { first, line, .. }))) => {
                write!(f, ": attacked by {first} along a {line}")
            }
            (_, Some(Obstacle::Blocked)) => f.write_str(": blocked"),
            (_, None) => Ok(()),
        }
    }
}

/// The board as a solver's steps leave it.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    board: &'a Board,
    queens: Vec<Square>,
    steps: u64,
    totals: Work,
}

impl<'a> Replay<'a> {
    /// Before the first step. A solver places the fixed queens too.
    pub fn new(board: &'a Board) -> Self {
        Self { board, queens: Vec::new(), steps: 0, totals: Work::default() }
    }

    /// Takes the next step.
    pub fn apply(&mut self, step: Step) -> Event {
        let mut obstacle = None;
        match step {
            Step::Place(square) => self.queens.push(square),
            Step::Lift(square) => self.queens.retain(|&queen| queen != square),
            Step::Try(square) => obstacle = self.obstacle_to(square),
            Step::Test => obstacle = nqueens_core::first_attack(&self.queens).map(Obstacle::Attack),
            _ => {}
        }
        self.steps += 1;
        self.totals.step(step);
        Event { number: self.steps, step, obstacle, totals: self.totals }
    }

    /// A fixed queen attacks from the start, even before the search reaches her row.
    fn obstacle_to(&self, square: Square) -> Option<Obstacle> {
        let waiting = self.board.fixed().iter().filter(|&&queen| queen != square);
        let attack =
            self.queens.iter().chain(waiting).find_map(|&queen| Attack::between(queen, square));
        attack.map(Obstacle::Attack).or(self.board.is_blocked(square).then_some(Obstacle::Blocked))
    }

    /// The board that is being solved.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The queens that stand, oldest first.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }
}
