//! Text as people and their programs write it.

use std::io::Read;

use nqueens_core::{Board, Task};
use nqueens_exercises::Positions;
use nqueens_formats::{Dialect, Ignore, Noted, Placements, read_board};
use nqueens_judge::{Duty, Rules, Run, judge, redraw};

use crate::Ruling;
use crate::error::Result;

/// How a text is read. The default works its layout out; where a text can mean two things, it
/// refuses or leaves a note.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The layout, as `--input-format` names it.
    pub dialect: Dialect,
    /// The lines of an answer to leave out.
    pub ignore: Ignore,
    /// The mark of a queen in an answer's grids, beside which every other mark is an empty square.
    pub queen: Option<String>,
}

impl Reader {
    /// A board with its fixed queens and blocked squares. `size` is for a text that states none.
    pub fn board(&self, text: &[u8], size: Option<usize>) -> Result<Noted<Board>> {
        Ok(read_board(text, self.dialect, size)?)
    }

    /// One placement or many, for [`verify_all`](crate::verify_all).
    pub fn placements(&self, text: impl Read) -> Result<Noted<Placements>> {
        let Some(mark) = &self.queen else {
            return Ok(Placements::read(text, self.dialect, &self.ignore)?);
        };
        let mut bytes = Vec::new();
        let read = text.take(nqueens_formats::LARGEST_INPUT as u64 + 1).read_to_end(&mut bytes);
        read.map_err(crate::Error::bad_input)?;
        Ok(Placements::read(redraw(&bytes, mark).as_bytes(), self.dialect, &self.ignore)?)
    }

    /// Any placements or a board, solved or not, ready to be drawn. With a `question`, they are
    /// answers to that board.
    pub fn positions(&self, text: &[u8], question: Option<&Board>) -> Result<Positions> {
        let redrawn = self.queen.as_ref().map(|mark| redraw(text, mark));
        let text = redrawn.as_ref().map_or(text, String::as_bytes);
        Ok(Positions::read(text, self.dialect, &self.ignore, question)?)
    }

    /// The verdict on what a program has printed for this task and board, by the judge of
    /// `nqueens check`. Below n = 4 an output shows little of its layout, and is often unreadable.
    pub fn judge(&self, task: Task, board: &Board, output: &[u8]) -> Ruling {
        let mut judgement =
            judge(&self.rules(task.into()), &[Run::printing(board.clone(), output)]);
        Ruling::new(judgement.rulings.remove(0).verdict, judgement.advice)
    }

    pub(crate) fn rules(&self, duty: Duty) -> Rules {
        let mut rules = Rules::new(duty);
        rules.dialect = self.dialect;
        rules.ignore = self.ignore.clone();
        rules.queen.clone_from(&self.queen);
        rules
    }
}
