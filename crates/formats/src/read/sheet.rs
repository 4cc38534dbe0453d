//! Everything that a text holds: its boards, and the lines between them.

use nqueens_core::{Board, Square};

use super::numbers::HOLE;
use super::pieces::{self, Kind, Piece};
use super::text::{LARGEST_INPUT, Source, quote};
use super::{Dialect, ReadError, csplib, fen, grids, json, lists, numbers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A puzzle to solve.
    Board,
    /// Answers to verify.
    Placements,
    /// What a program printed.
    Output,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A queen in every row.
    Columns(Vec<u32>),
    Squares {
        size: usize,
        queens: Vec<Square>,
        blocked: Vec<Square>,
    },
    Board(Box<Board>),
}

impl Shape {
    pub(super) fn queens(size: usize, queens: Vec<Square>) -> Self {
        Self::Squares { size, queens, blocked: Vec::new() }
    }
}

#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// Each with the text at which it starts.
    pub(super) shapes: Vec<(&'a str, Shape)>,
    /// Lines of words, and lone numbers.
    pub(super) prose: Vec<&'a str>,
    /// Whether there are brackets with nothing in them.
    pub(super) has_empty_list: bool,
    /// A count that JSON gives.
    pub(super) count: Option<u128>,
}

pub(super) struct Reader<'a> {
    pub(super) source: Source<'a>,
    pub(super) dialect: Dialect,
    pub(super) purpose: Purpose,
    /// The size, if it is known beforehand.
    pub(super) size: Option<usize>,
    pub(super) notes: Vec<String>,
}

pub(super) fn within_limit(bytes: &[u8]) -> Result<&[u8], ReadError> {
    if bytes.len() > LARGEST_INPUT {
        return Err(ReadError::new(format!(
            "the input is larger than {} MiB",
            LARGEST_INPUT >> 20
        )));
    }
    Ok(bytes)
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        text: &'a str,
        dialect: Dialect,
        purpose: Purpose,
        size: Option<usize>,
    ) -> Self {
        Self { source: Source(text), dialect, purpose, size, notes: Vec::new() }
    }

    pub(super) fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.into());
        }
    }

    pub(super) fn read(&mut self) -> Result<Sheet<'a>, ReadError> {
        if let Some(object) = json::find(self.source.0) {
            return json::read(self, object);
        }
        if csplib::is_instance(self.source.0) {
            self.expect(false, self.source.0, "a CSPLib instance")?;
            let board = Shape::Board(Box::new(csplib::read(self.source)?));
            return Ok(Sheet { shapes: vec![(self.source.0, board)], ..Sheet::default() });
        }
        self.read_pieces(pieces::cut(self.source, self.size)?)
    }

    pub(super) fn read_pieces(
        &mut self,
        mut pieces: Vec<Piece<'a>>,
    ) -> Result<Sheet<'a>, ReadError> {
        let mut sheet = Sheet::default();
        self.unwrap_uva_table(&mut pieces);
        for (at, grid) in grids::take(self, &mut pieces)? {
            self.expect(self.dialect.is_for_grids(), at, "a grid")?;
            sheet.shapes.push((at, grids::shape(self, at, &grid)?));
        }
        let (mut lists, mut lone, mut header) = (Vec::new(), Vec::new(), None);
        for piece in pieces {
            let (at, labelled) = (piece.data, piece.is_labelled());
            match piece.kind {
                Kind::Row(_) => {}
                Kind::Numbers(list) if list.is_empty() => sheet.has_empty_list |= piece.bracketed,
                Kind::Numbers(list) if list.len() == 1 => {
                    if lists.is_empty() && !labelled {
                        header = Some(list[0]);
                    }
                    lone.push((piece.whole, list[0], piece.bracketed, labelled));
                }
                Kind::Numbers(list) => {
                    self.expect(self.dialect.base().is_some(), at, "a list of numbers")?;
                    lists.push((at, list));
                }
                Kind::Fen => {
                    self.expect(false, at, "FEN")?;
                    let (size, queens) = fen::read(self.source, fen::field(at).unwrap_or(at))?;
                    sheet.shapes.push((at, Shape::queens(size, queens)));
                }
                Kind::ChessSquares(squares) if squares.len() > 1 || self.size.is_some() => {
                    self.expect(false, at, "a list of chess squares")?;
                    sheet.shapes.push((at, self.chess_squares(at, &squares)?));
                }
                Kind::ChessSquares(_) | Kind::Text => {
                    let inner = numbers::tokens(at)
                        .find(|token| piece.bracketed && numbers::number(token).is_none());
                    if let Some(token) = inner.or(numbers::slip(at)) {
                        return Err(self
                            .source
                            .error(token, format!("{} is no row or column number", quote(token))));
                    }
                    sheet.prose.push(piece.whole);
                }
            }
        }
        if lists.is_empty() && sheet.shapes.is_empty() && !self.dialect.is_for_pairs() {
            lists = self.lone_numbers_as_lists(&mut lone);
            header = None;
        }
        sheet.prose.extend(lone.iter().map(|lone| lone.0));
        if !lists.is_empty() || self.dialect.is_for_pairs() {
            sheet.shapes.extend(lists::shapes(self, lists, header)?);
        }
        sheet.shapes.sort_by_key(|(at, _)| self.source.offset(at));
        sheet.prose.sort_by_key(|line| self.source.offset(line));
        Ok(sheet)
    }

    /// A dialect that does not describe the text must not be passed over.
    fn expect(&self, fits: bool, at: &str, found: &str) -> Result<(), ReadError> {
        if fits || self.dialect == Dialect::Auto {
            return Ok(());
        }
        Err(self.source.error(
            at,
            format!(
                "this is {found}, which the dialect `{}` does not describe",
                self.dialect.name()
            ),
        ))
    }

    /// In a text with nothing else, lone numbers are a placement for n = 1, or one written downwards.
    /// Each has its line, its value, and whether it is in brackets and labelled.
    fn lone_numbers_as_lists(
        &mut self,
        lone: &mut Vec<(&'a str, u32, bool, bool)>,
    ) -> Vec<lists::List<'a>> {
        if self.purpose == Purpose::Output {
            if self.size != Some(1) {
                return Vec::new();
            }
            let could_be = |&(line, number, ..): &(&str, u32, bool, bool)| {
                number <= 1 && !super::output::names_a_total(line)
            };
            let has_brackets = lone.iter().any(|lone| lone.2);
            let mut found: Vec<_> =
                lone.extract_if(.., |lone| could_be(lone) && lone.2 == has_brackets).collect();
            // A last bare 1 after a placement is the total.
            if found.len() > 1 && !has_brackets {
                lone.extend(found.pop_if(|last| last.1 == 1));
            }
            return found.into_iter().map(|(line, number, ..)| (line, vec![number])).collect();
        }
        let bare: Vec<_> = lone.extract_if(.., |lone| !lone.3).collect();
        let list: Vec<_> = bare.iter().map(|lone| lone.1).collect();
        if list.len() > 1 {
            self.note("the numbers, one to a line, are read as one list");
        }
        // A lone number above 1 is a size or a count, and no placement.
        let is_placement = |list: &Vec<u32>| list.len() > 1 || list[0] <= 1 || list[0] == HOLE;
        bare.first()
            .map(|first| (first.0, list))
            .filter(|(_, list)| is_placement(list))
            .into_iter()
            .collect()
    }

    /// The answer to UVa 750 is a table: a heading, then a serial number and each column's row.
    fn unwrap_uva_table(&mut self, pieces: &mut Vec<Piece<'a>>) {
        if self.purpose != Purpose::Board
            && pieces.iter().any(|piece| piece.whole.trim_start().starts_with("SOLN"))
        {
            self.dialect = Dialect::Columns1;
            pieces.retain(|piece| !piece.whole.trim_start().starts_with('#'));
            for piece in pieces {
                if let Kind::Numbers(list) = &mut piece.kind {
                    list.drain(..list.len().min(1));
                }
            }
        }
    }

    fn chess_squares(&self, at: &str, squares: &[(usize, usize)]) -> Result<Shape, ReadError> {
        let whole_board = (self.purpose != Purpose::Board).then_some(squares.len());
        let size = self.size.or(whole_board).ok_or_else(|| {
            self.source.error(at, "chess squares do not give the size of the board; give N")
        })?;
        let square = |&(file, rank): &(usize, usize)| {
            (file < size && rank < size).then(|| Square::new(size - 1 - rank, file))
        };
        let queens = squares.iter().map(square).collect::<Option<_>>();
        Ok(Shape::queens(
            size,
            queens.ok_or_else(|| {
                self.source.error(at, format!("a square here is off a board of size {size}"))
            })?,
        ))
    }
}
