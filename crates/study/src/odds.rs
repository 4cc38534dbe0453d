//! One queen stands on the board, and a second goes on any other square with equal chance.

use std::fmt;

use nqueens_core::{Board, BoardError, Square};
use serde::Serialize;

const LARGEST_MAP: usize = 200;

/// The chance that a second queen is safe, as a fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The numerator.
    pub safe: u128,
    /// The denominator.
    pub out_of: u128,
}

/// Why there are no odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The board has fewer than two squares.
    #[error("a board of size {0} has no square for a second queen")]
    NoSecondSquare(usize),
    /// The board is too large, or lacks the square.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The board is too large for a [`Chances`] with a map.
    #[error("--map draws boards up to n = {LARGEST_MAP}")]
    MapTooLarge,
}

/// What `nqueens odds` prints: as text when it is displayed, and as JSON when it is serialized.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chances {
    at: Option<[usize; 2]>,
    decimal: f64,
    denominator: String,
    fraction: String,
    #[serde(serialize_with = "fractions")]
    map: Option<Vec<Vec<Odds>>>,
    n: usize,
    numerator: String,
}

impl Chances {
    /// With the first queen `at` a square or else anywhere, and perhaps with the chance for each square.
    pub fn new(size: usize, at: Option<Square>, with_map: bool) -> Result<Self, OddsError> {
        let odds = at.map_or_else(|| Odds::anywhere(size), |square| Odds::at(size, square))?;
        if with_map && size > LARGEST_MAP {
            return Err(OddsError::MapTooLarge);
        }
        Ok(Self {
            at: at.map(|at| [at.row, at.column]),
            decimal: odds.decimal(),
            denominator: odds.out_of.to_string(),
            fraction: odds.to_string(),
            map: with_map.then(|| Odds::map(size)).transpose()?,
            n: size,
            numerator: odds.safe.to_string(),
        })
    }
}

fn fractions<S: serde::Serializer>(
    map: &Option<Vec<Vec<Odds>>>,
    out: S,
) -> Result<S::Ok, S::Error> {
    let row = |row: &Vec<Odds>| row.iter().map(Odds::to_string).collect::<Vec<_>>();
    map.as_ref().map(|map| map.iter().map(row).collect::<Vec<_>>()).serialize(out)
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Enough figures that a chance below 1 never reads as 1.
        let figures = 6.max(self.n.ilog10() as usize + 3);
        writeln!(f, "{}\n{:.figures$}", self.fraction, self.decimal)?;
        let Some(map) = &self.map else { return Ok(()) };
        writeln!(f)?;
        let percent = |odds: &Odds| format!("{:4.1}%", 100.0 * odds.decimal());
        map.iter().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(percent).collect::<Vec<_>>().join(" "))
        })
    }
}

impl Odds {
    /// With the first queen on `square`. At d squares from the rim she attacks 3(n − 1) + 2d.
    pub fn at(size: usize, square: Square) -> Result<Self, OddsError> {
        board(size)?.with_fixed([square])?;
        let from_rim = |index: usize| index.min(size - 1 - index);
        let (n, d) = (size as u128, from_rim(square.row).min(from_rim(square.column)) as u128);
        Ok(Self::unless(3 * (n - 1) + 2 * d, n * n - 1))
    }

    /// With the first queen placed at random too: 1 − 2(5n − 1) / (3n(n + 1)).
    pub fn anywhere(size: usize) -> Result<Self, OddsError> {
        let n = board(size)?.size() as u128;
        Ok(Self::unless(2 * (5 * n - 1), 3 * n * (n + 1)))
    }

    /// [`at`](Self::at) for every square, row by row.
    pub fn map(size: usize) -> Result<Vec<Vec<Self>>, OddsError> {
        board(size)?;
        let row = |row| (0..size).map(|column| Self::at(size, Square::new(row, column))).collect();
        (0..size).map(row).collect()
    }

    /// The fraction as a number from 0 to 1.
    pub fn decimal(self) -> f64 {
        self.safe as f64 / self.out_of as f64
    }

    fn unless(attacked: u128, out_of: u128) -> Self {
        let (mut divisor, mut rest) = (out_of, attacked);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { safe: (out_of - attacked) / divisor, out_of: out_of / divisor }
    }
}

fn board(size: usize) -> Result<Board, OddsError> {
    if size < 2 { Err(OddsError::NoSecondSquare(size)) } else { Ok(Board::new(size)?) }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.safe, self.out_of)
    }
}
