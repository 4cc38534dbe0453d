//! What a program is asked about one board.

use nqueens_conformance::{Key, LARGEST_SET, Trial, placements_to_validate, telling_squares};
use nqueens_core::Board;
use nqueens_judge::{Ending, Execution};

use super::UserCode;

/// What one run is given.
#[derive(Clone, Debug)]
pub struct Question {
    /// The board.
    pub board: Board,
    /// The placement that it is to validate.
    pub placement: Option<Vec<u32>>,
    /// For its random choices.
    pub seed: u64,
    /// How many threads it may use.
    pub threads: usize,
}

impl Question {
    /// The questions that stand for a board, or why the board cannot be marked.
    pub(super) fn about(
        code: &dyn UserCode,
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
        let questions: Vec<_> = match code.rules().task.task() {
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
                code.info().admits(task, board).map_err(|reason| reason.to_string())?;
                let boards = match code.takes_a_queen() && board.is_plain() {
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
        let runs = code.repeats();
        let repeated = |question: Self| {
            (0..runs)
                .map(move |run| Self { seed: question.seed.wrapping_add(run), ..question.clone() })
        };
        Ok(questions.into_iter().flat_map(repeated).collect())
    }

    /// The run for this question that ended in this way, with no output yet.
    pub fn ended(&self, ending: Ending) -> Execution {
        let placement = self.placement.clone();
        Execution { placement, ending, ..Execution::printing(self.board.clone(), "") }
    }
}
