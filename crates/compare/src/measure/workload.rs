//! The boards that a benchmark runs on.

use nqueens_core::{Board, Info, Square, Task, Unsupported};
use nqueens_render::counted;

use crate::Sizes;

/// The boards that a benchmark runs on.
#[derive(Clone, Debug, Default)]
pub enum Workload {
    /// Plain boards from n = 4 up. Each solver goes on until its share of the budget is spent.
    #[default]
    Growing,
    /// Plain boards of these sizes.
    Sizes(Sizes),
    /// Any boards. Each placement is verified, and the answers are checked against each other.
    Boards(Vec<NamedBoard>),
}

/// A board to time the solvers on, with its name in tables and records.
#[derive(Clone, Debug)]
pub struct NamedBoard {
    pub(super) name: String,
    pub(super) board: Board,
}

impl NamedBoard {
    /// Two boards of one benchmark need different names.
    pub fn new(name: impl Into<String>, board: Board) -> Self {
        Self { name: name.into(), board }
    }

    /// A checksum of what is on the board. It tells two boards of one name apart in saved results.
    pub(super) fn checksum(&self) -> String {
        /// Beyond this n, looking at every square would take too long.
        const MOST_ROWS_READ: usize = 4096;
        let board = &self.board;
        let mut checksum = crc32fast::Hasher::new();
        let mut add = |number: usize| checksum.update(&(number as u64).to_le_bytes());
        let fixed = board.fixed().iter().flat_map(|queen| [queen.row, queen.column]);
        [board.size(), board.queens(), board.fixed().len()]
            .into_iter()
            .chain(fixed)
            .for_each(&mut add);
        let lines = 0..if board.has_blocks() { board.size().min(MOST_ROWS_READ) } else { 0 };
        for row in lines.clone() {
            let blocked = lines.clone().filter(|&column| board.is_blocked(Square { row, column }));
            blocked.for_each(|column| add(row * MOST_ROWS_READ + column));
        }
        format!("{:08x}", checksum.finalize())
    }
}

impl Workload {
    pub(super) fn boards(&self) -> &[NamedBoard] {
        if let Self::Boards(boards) = self { boards } else { &[] }
    }

    /// The same boards, with so many queens to place in all. Each size becomes a board of its own,
    /// since no published count says what is right there.
    #[must_use]
    pub fn with_queens(self, queens: usize) -> Self {
        /// With no sizes given, so many are timed, from the smallest that has a row to spare.
        const USUAL_SIZES: usize = 4;
        let plain = |sizes: Sizes| -> Vec<_> {
            let named =
                |size| Some(NamedBoard::new(format!("{size}×{size}"), Board::new(size).ok()?));
            sizes.ladder().map_while(named).collect()
        };
        let first = queens.clamp(3, Board::MAX_SIZE) + 1;
        let boards = match self {
            Self::Growing => plain((first..=first + USUAL_SIZES - 1).into()),
            Self::Sizes(sizes) => plain(sizes),
            Self::Boards(boards) => boards,
        };
        let with_queens = |NamedBoard { name, board }| {
            NamedBoard::new(
                format!("{name}, {}", counted(queens as u64, "queen")),
                board.with_queens(queens),
            )
        };
        Self::Boards(boards.into_iter().map(with_queens).collect())
    }

    /// Whether a solver can do this task on any of the boards, and if not, why.
    pub fn admits(&self, info: &Info, task: Task) -> Result<(), Unsupported> {
        let outcomes = self.boards().iter().map(|named| info.admits(task, &named.board));
        let on_plain_boards = || info.can(task).then_some(()).ok_or(Unsupported::Task(task));
        outcomes.reduce(|first, next| next.or(first)).unwrap_or_else(on_plain_boards)
    }
}
