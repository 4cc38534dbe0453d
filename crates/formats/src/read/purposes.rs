//! A sheet as a puzzle, or as answers to verify.

use nqueens_core::{Board, BoardError, Flaw, Square, first_attack, verify};

use super::sheet::{Purpose, Reader, Shape, within_limit};
use super::text::{decode, quote};
use super::{Dialect, Noted, ReadError};

/// Queens as a file gives them: any number, on any squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    size: usize,
    /// The column of each row, or else the squares, if some row has no queen or several.
    layout: Result<Vec<u32>, Vec<Square>>,
}

impl Queens {
    pub(super) fn new(shape: Shape) -> Self {
        let (size, mut queens) = match shape {
            Shape::Columns(columns) => return Self { size: columns.len(), layout: Ok(columns) },
            Shape::Squares { size, queens, .. } => (size, queens),
            Shape::Board(board) => (board.size(), board.fixed().to_vec()),
        };
        queens.sort_unstable();
        let one_a_row =
            queens.len() == size && queens.iter().enumerate().all(|(row, queen)| queen.row == row);
        let layout = if one_a_row {
            Ok(queens.iter().map(|queen| queen.column as u32).collect())
        } else {
            Err(queens)
        };
        Self { size, layout }
    }

    /// The size of their board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The placement, if every row has one queen.
    pub fn columns(&self) -> Option<&[u32]> {
        self.layout.as_deref().ok()
    }

    /// Whether they solve `board`.
    pub fn verify(&self, board: &Board) -> Result<(), Flaw> {
        let queens = match &self.layout {
            Ok(columns) => return verify(board, columns),
            Err(queens) => queens,
        };
        let off_board = queens.iter().find(|queen| queen.row.max(queen.column) >= board.size());
        let flaw = off_board
            .map(|&queen| Flaw::OffBoard(queen))
            .or_else(|| first_attack(queens).map(Flaw::Attack));
        Err(flaw.unwrap_or(Flaw::Queens { expected: board.size(), found: queens.len() }))
    }
}

/// Reads one board, with queens placed, squares blocked, or both. `size` is what the user says that
/// n is: a text that gives no size needs it, and one that gives another is refused.
pub fn read_board(
    bytes: &[u8],
    dialect: Dialect,
    size: Option<usize>,
) -> Result<Noted<Board>, ReadError> {
    let text = decode(within_limit(bytes)?);
    let mut reader = Reader::new(&text, dialect, Purpose::Board, size);
    let sheet = reader.read()?;
    let (source, nothing) = (reader.source, nothing_in(&reader, &sheet.prose, "board"));
    let mut shapes = sheet.shapes.into_iter();
    let (at, shape) = shapes.next().ok_or(nothing)?;
    if let Some((second, _)) = shapes.next() {
        return Err(source.error(second, "a second board starts here; give one at a time"));
    }
    let board = board_of(shape).map_err(|error| source.error(at, error.to_string()))?;
    if let Some(size) = size.filter(|&size| size != board.size()) {
        return Err(
            source.error(at, format!("this board has size {}, and N is {size}", board.size()))
        );
    }
    Ok(Noted { value: board, notes: reader.notes })
}

fn board_of(shape: Shape) -> Result<Board, BoardError> {
    match shape {
        Shape::Columns(columns) => {
            let queens =
                columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize));
            Board::new(columns.len())?.with_fixed(queens)
        }
        Shape::Squares { size, queens, blocked } => {
            Board::new(size)?.with_fixed(queens)?.with_blocked(blocked)
        }
        Shape::Board(board) => Ok(*board),
    }
}

/// Reads one placement or many, each with the line on which it starts.
pub fn read_placements(
    bytes: &[u8],
    dialect: Dialect,
) -> Result<Noted<Vec<(usize, Queens)>>, ReadError> {
    let text = decode(within_limit(bytes)?);
    let mut reader = Reader::new(&text, dialect, Purpose::Placements, None);
    let mut sheet = reader.read()?;
    if sheet.shapes.is_empty() && is_empty_board(&text) {
        sheet.shapes.push((&text, Shape::Columns(Vec::new())));
    } else if sheet.shapes.is_empty() {
        return Err(nothing_in(&reader, &sheet.prose, "placement"));
    }
    let (mut line, mut counted_to) = (1, 0);
    let numbered = sheet.shapes.into_iter().map(|(at, shape)| {
        let offset = reader.source.offset(at);
        line += text[std::mem::replace(&mut counted_to, offset)..offset].matches('\n').count();
        (line, Queens::new(shape))
    });
    Ok(Noted { value: numbered.collect(), notes: reader.notes })
}

/// Whether this is how one of our formats writes the solution for n = 0.
pub(super) fn is_empty_board(text: &str) -> bool {
    let text_has = |part| text.starts_with('{') && text.contains(part);
    text == "\n"
        || matches!(text.trim(), "()" | "[[]]")
        || text_has("\"solution\":[]")
        || text_has("\"solutions\":[[]]")
}

pub(super) fn nothing_in(reader: &Reader<'_>, prose: &[&str], wanted: &str) -> ReadError {
    match prose.first() {
        Some(line) => reader
            .source
            .error(line, format!("found no {wanted}, only text such as {}", quote(line))),
        None => ReadError::new(format!("found no {wanted}")),
    }
}
