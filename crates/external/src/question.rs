//! What a program is asked about one board.

use nqueens_conformance::{Key, LARGEST_SET, Trial, placements_to_validate, telling_squares};
use nqueens_core::{Board, Square};

use crate::program::Program;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) board: Board,
    /// The one that it is to validate.
    pub(crate) placement: Option<Vec<u32>>,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
}

impl Question {
    /// The questions that stand for a board, or why it cannot be marked.
    pub(crate) fn about(
        program: &Program,
        board: &Board,
        trial: &Trial,
    ) -> Result<Vec<Self>, String> {
        let size = board.size();
        let plain = Self {
            board: board.clone(),
            placement: None,
            seed: trial.seed,
            threads: trial.threads,
        };
        let questions: Vec<_> = match program.duty.task() {
            None if size > LARGEST_SET || board.is_constrained() => {
                return Err(format!(
                    "placements to validate go up to n = {LARGEST_SET}, on the plain board"
                ));
            }
            None => {
                let placements = placements_to_validate(size, trial.seed).into_iter();
                placements
                    .map(|columns| Self { placement: Some(columns), ..plain.clone() })
                    .collect()
            }
            Some(task) => {
                program.describe().admits(task, board).map_err(|reason| reason.to_string())?;
                let boards = match program.takes_a_queen() && board.is_plain() {
                    true => telling_squares(size, trial.seed)
                        .into_iter()
                        .flat_map(|queen| board.clone().with_fixed([queen]))
                        .collect(),
                    false => vec![board.clone()],
                };
                Key::new(task, boards.first().ok_or("no queen can be fixed on this board")?)?;
                boards.into_iter().map(|board| Self { board, ..plain.clone() }).collect()
            }
        };
        let runs = program.convention.runs.unwrap_or(1);
        let repeated = |question: Self| {
            (0..runs)
                .map(move |run| Self { seed: question.seed.wrapping_add(run), ..question.clone() })
        };
        Ok(questions.into_iter().flat_map(repeated).collect())
    }

    /// The value of a placeholder other than `{board}`.
    pub(crate) fn value_of(&self, name: &str) -> Option<String> {
        let base = usize::from(name.ends_with('1'));
        let queen = |part: fn(&Square) -> usize| {
            Some((part(self.board.fixed().first()?) + base).to_string())
        };
        match name.trim_end_matches('1') {
            "n" if base == 0 => Some(self.board.size().to_string()),
            "seed" => Some(self.seed.to_string()),
            "threads" => Some(self.threads.to_string()),
            "row" => queen(|queen| queen.row),
            "column" => queen(|queen| queen.column),
            "placement" => {
                let columns = self
                    .placement
                    .as_ref()?
                    .iter()
                    .map(|&column| (column as usize + base).to_string());
                Some(columns.collect::<Vec<_>>().join(" "))
            }
            _ => None,
        }
    }
}
