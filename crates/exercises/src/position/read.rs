//! Whatever a file holds, as positions.
//!
//! The reader of answers takes many placements, but drops blocked squares. The reader of boards keeps
//! those, but takes one board. So the first finds the placements, and the second looks at each again.

use std::ops::Range;

use nqueens_core::Board;
use nqueens_formats::{Noted, Placements, ReadQueens, Reader, decode};

use super::Position;
use crate::error::Result;
use nqueens_render::board::{Medium, every_square};

/// What a text shows.
#[derive(Clone, Debug, Default)]
pub struct Positions {
    /// At least one.
    pub positions: Vec<Position>,
    /// Each choice that the text left open, as a sentence.
    pub notes: Vec<String>,
}

impl Positions {
    /// Reads the placements that `verify` reads, and the boards that `--board` reads.
    /// With a `question`, they are answers to that board.
    pub fn read(bytes: &[u8], reader: &Reader, question: Option<&Board>) -> Result<Self> {
        let text = decode(bytes);
        let as_board = |lines: Range<usize>| {
            let lines = text.lines().take(lines.end).skip(lines.start);
            reader.board(Vec::from_iter(lines).join("\n").as_bytes(), None).ok()
        };
        let mut read = Self::default();
        let answers = match reader.placements_and_steps(bytes) {
            Ok(answers) => answers,
            Err(error) => {
                read.add_board(as_board(0..usize::MAX).ok_or(error)?, question)?;
                return Ok(read);
            }
        };
        let found = placements(&answers.value, question)?;
        for (index, (line, queens)) in found.iter().enumerate() {
            let start = if index == 0 { 0 } else { line - 1 };
            let end = found.get(index + 1).map_or(usize::MAX, |(next_line, _)| next_line - 1);
            if let Some(board) = as_board(start..end).filter(|board| shows_more(board, queens)) {
                read.add_board(board, question)?;
            } else {
                let position =
                    Position::new(question.unwrap_or(&queens.board()), queens.squares())?;
                read.add(position, &answers.notes);
            }
        }
        Ok(read)
    }

    fn add_board(&mut self, read: Noted<Board>, question: Option<&Board>) -> Result<()> {
        let drawn = &read.value;
        Medium::Text.admits(drawn.size(), 1)?;
        // Its queens are what is shown, and may move like any others.
        let blocked = every_square(drawn.size()).filter(|&square| drawn.is_blocked(square));
        let own = Board::new(drawn.size())?.with_queens(drawn.queens()).with_blocked(blocked)?;
        let position = Position::new(question.unwrap_or(&own), drawn.fixed().iter().copied())?;
        self.add(position, &read.notes);
        Ok(())
    }

    fn add(&mut self, position: Position, notes: &[String]) {
        self.positions.push(position);
        for note in notes {
            if !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
    }
}

/// Each with its line. A mere list of squares has the size of the question, or else enough to hold it.
fn placements(answers: &Placements, question: Option<&Board>) -> Result<Vec<(usize, ReadQueens)>> {
    Medium::Text
        .admits(answers.iter().next().map_or(0, |(_, first)| first.size()), answers.count())?;
    let extent = |queens: ReadQueens| {
        let lines = queens.squares().map(|queen| queen.row.max(queen.column).saturating_add(1));
        lines.max().filter(|&extent| queens.columns().is_none() && extent > queens.size())
    };
    let found: Vec<_> =
        match (question, answers.iter().filter_map(|(_, queens)| extent(queens)).max()) {
            (Some(board), _) => answers.iter_on(board).collect(),
            (None, Some(extent)) => answers.iter_on(&Board::new(extent)?).collect(),
            (None, None) => answers.iter().collect(),
        };
    let sizes = found.iter().map(|(_, queens)| queens.size()).chain(question.map(Board::size));
    Medium::Text.admits(sizes.max().unwrap_or(0), found.len())?;
    Ok(found)
}

/// Whether it has blocked squares. A mark that may as well be a queen is one, if each row has one.
fn shows_more(board: &Noted<Board>, answer: &ReadQueens) -> bool {
    let is_in_doubt = board.value.fixed().is_empty() && !board.notes.is_empty();
    board.value.has_blocks() && !(is_in_doubt && answer.columns().is_some())
}
