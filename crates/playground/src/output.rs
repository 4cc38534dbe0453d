//! The verdict on what a reader's program has printed, with the boards to draw beside it.

use nqueens_lab::{Board, Dialect, Ignore, Position, Reader, Ruling, Square, Task};
use serde::{Deserialize, Serialize};

use crate::question::{Sketch, task};
use crate::{Fallible, LARGEST};

/// An option that is empty is not set.
#[derive(Deserialize)]
pub(crate) struct Output {
    text: String,
    board: Sketch,
    #[serde(deserialize_with = "task")]
    task: Task,
    input_format: String,
    ignore: String,
    queen: String,
}

#[derive(Serialize)]
pub(crate) struct Judged {
    #[serde(flatten)]
    ruling: Ruling,
    /// The witness of each finding, if it has one.
    witnesses: Vec<Option<Position>>,
    /// The first placement in the text, on a board of its own size.
    first: Option<Position>,
}

impl Output {
    pub(crate) fn judge(&self) -> Fallible<Judged> {
        let board = self.board.board()?;
        let reader = self.reader()?;
        let ruling = reader.judge(self.task, &board, self.text.as_bytes());
        let witnesses = ruling.findings.iter().map(|finding| on(&board, finding.witness.as_ref()?));
        Ok(Judged { witnesses: witnesses.collect(), ruling, first: self.first(&reader) })
    }

    fn reader(&self) -> Fallible<Reader> {
        let given = |option: &String| Some(option.clone()).filter(|value| !value.is_empty());
        let mut reader = Reader::default();
        if let Some(name) = given(&self.input_format) {
            reader.dialect = Dialect::named(&name).ok_or(format!("there is no layout {name:?}"))?;
        }
        reader.ignore = Ignore::new(given(&self.ignore))?;
        reader.queen = given(&self.queen);
        Ok(reader)
    }

    fn first(&self, reader: &Reader) -> Option<Position> {
        let placements = reader.placements(self.text.as_bytes()).ok()?.value;
        let (_, queens) = placements.iter().next()?;
        if queens.size() > LARGEST {
            return None;
        }
        Position::new(&queens.board(), queens.squares()).ok()
    }
}

fn on(board: &Board, columns: &[u32]) -> Option<Position> {
    let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize));
    Position::new(board, queens).ok()
}
