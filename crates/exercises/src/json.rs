//! How our JSON documents write their values.

use std::fmt::Display;

use nqueens_core::{Attack, Board, Line, Square};
use serde::{Serialize, Serializer};

use nqueens_render::board::every_square;

/// As a string, since the number may pass 2⁵³.
pub(crate) fn decimal<S: Serializer>(number: impl Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&number)
}

pub(crate) fn decimal_rows<S: Serializer>(rows: &[Vec<u64>], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(rows.iter().map(|row| row.iter().map(u64::to_string).collect::<Vec<_>>()))
}

pub(crate) fn line<S: Serializer>(line: &Line, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(line)
}

pub(crate) fn square<S: Serializer>(square: &Square, out: S) -> Result<S::Ok, S::Error> {
    pair(*square).serialize(out)
}

pub(crate) fn squares<S: Serializer>(squares: &[Square], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(squares.iter().copied().map(pair))
}

/// As `verify` writes one.
pub(crate) fn attacks<S: Serializer>(attacks: &[Attack], out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Written {
        along: String,
        first: [usize; 2],
        second: [usize; 2],
    }
    out.collect_seq(attacks.iter().map(|attack| Written {
        along: attack.line.to_string(),
        first: pair(attack.first),
        second: pair(attack.second),
    }))
}

/// As `--board` reads one.
pub(crate) fn board<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Written {
        n: usize,
        queens: Vec<[usize; 2]>,
        blocked: Vec<[usize; 2]>,
    }
    let queens = board.fixed().iter().copied().map(pair).collect();
    let blocked = every_square(board.size()).filter(|&square| board.is_blocked(square));
    Written { n: board.size(), queens, blocked: blocked.map(pair).collect() }.serialize(out)
}

fn pair(square: Square) -> [usize; 2] {
    [square.row, square.column]
}
