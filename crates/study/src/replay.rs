//! A solver's steps, followed on a board.

use std::ops::ControlFlow;

use nqueens_core::{Attack, Board, Context, Error, Observer, Solver, Square, Step, Task, Work};

use crate::event::{Event, Obstacle};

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

/// What is left to a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    /// It has its queen, in this column.
    Queen(usize),
    /// It has no queen yet, and she could go in these columns.
    Safe(Vec<usize>),
}

impl Domain {
    /// `None` if the row has its queen.
    pub(crate) fn safe_columns(&self) -> Option<&[usize]> {
        match self {
            Self::Queen(_) => None,
            Self::Safe(columns) => Some(columns),
        }
    }
}

/// The board as a solver's steps leave it.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    board: &'a Board,
    queens: Vec<Square>,
    /// The squares that have lost their support, each with the number of queens that stood then.
    struck: Vec<(Square, usize)>,
    steps: u64,
    totals: Work,
    pairs: usize,
    counted: u64,
    is_repairing: bool,
}

impl<'a> Replay<'a> {
    /// Before the first step. A solver places the fixed queens too.
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            queens: Vec::new(),
            struck: Vec::new(),
            steps: 0,
            totals: Work::default(),
            pairs: 0,
            counted: 0,
            is_repairing: false,
        }
    }

    /// Takes the next step.
    pub fn apply(&mut self, step: Step) -> Event {
        let mut obstacle = None;
        let mut pairs_if_taken = None;
        match step {
            Step::Place(square) => self.place(square),
            Step::Lift(square) => self.lift(square),
            Step::Try(square) => obstacle = self.obstacle_to(square),
            Step::Test => obstacle = nqueens_core::first_attack(&self.queens).map(Obstacle::Attack),
            Step::Strike { square, .. } => self.struck.push((square, self.queens.len())),
            Step::Solution => self.counted += 1,
            // The solution itself has been counted already.
            Step::Weigh { solutions } => {
                self.counted = self.counted.saturating_add(solutions).saturating_sub(1);
            }
            Step::Start | Step::Individual { .. } => self.is_repairing = true,
            Step::Move { from, to, .. } => pairs_if_taken = Some(self.pairs_after(&[from], &[to])),
            Step::Swap { first, second, .. } => {
                let swapped =
                    [Square::new(first.row, second.column), Square::new(second.row, first.column)];
                pairs_if_taken = Some(self.pairs_after(&[first, second], &swapped));
            }
            _ => {}
        }
        self.steps += u64::from(!step.is_reason());
        self.totals.step(step);
        Event {
            number: self.steps,
            step,
            obstacle,
            totals: self.totals,
            pairs: self.pairs,
            pairs_if_taken,
            counted: self.counted,
        }
    }

    fn place(&mut self, square: Square) {
        self.pairs += self.attackers(square).count();
        self.queens.push(square);
    }

    fn lift(&mut self, square: Square) {
        if let Some(index) = self.queens.iter().position(|&queen| queen == square) {
            self.pairs = self.pairs.saturating_sub(self.attackers(square).count());
            self.queens.remove(index);
            self.struck.retain(|&(_, queens)| queens <= self.queens.len());
        }
    }

    /// The attacking pairs that there would be with these queens lifted and those placed.
    fn pairs_after(&self, lifted: &[Square], placed: &[Square]) -> usize {
        let mut trial = self.clone();
        lifted.iter().for_each(|&queen| trial.lift(queen));
        placed.iter().for_each(|&queen| trial.place(queen));
        trial.pairs
    }

    /// The queens on other squares that share a line with this one.
    pub fn attackers(&self, square: Square) -> impl Iterator<Item = Square> {
        let others = self.queens.iter().copied().filter(move |&queen| queen != square);
        others.filter(move |&queen| Attack::between(queen, square).is_some())
    }

    /// Whether a queen could go on this square.
    pub fn is_safe(&self, square: Square) -> bool {
        self.obstacle_to(square).is_none() && self.struck.iter().all(|&(at, _)| at != square)
    }

    /// What each row has left, as forward checking keeps it.
    pub fn domains(&self) -> Vec<Domain> {
        let lines = 0..self.board.size();
        let domain = |row| match self.queens.iter().find(|queen| queen.row == row) {
            Some(queen) => Domain::Queen(queen.column),
            None => Domain::Safe(
                lines.clone().filter(|&column| self.is_safe(Square::new(row, column))).collect(),
            ),
        };
        lines.clone().map(domain).collect()
    }

    /// Whether the search has turned out to work on full boards with attacks on them. Then the
    /// [attacking pairs](Event::pairs) show its progress, and queens placed and lifted do not.
    pub fn is_repairing(&self) -> bool {
        self.is_repairing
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
