use crate::Square;

/// One of the eight ways to turn or mirror a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// 90° clockwise.
    QuarterTurn,
    /// 180°.
    HalfTurn,
    /// 270° clockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    MirrorColumns,
    /// Top and bottom change places.
    MirrorRows,
    /// Rows become columns: a mirror along `╲`.
    Transpose,
    /// A mirror along `╱`.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where a square of a board of this size goes.
    #[inline]
    pub fn square(self, Square { row, column }: Square, size: usize) -> Square {
        let flip = |index| size - 1 - index;
        match self {
            Self::Identity => Square::new(row, column),
            Self::QuarterTurn => Square::new(column, flip(row)),
            Self::HalfTurn => Square::new(flip(row), flip(column)),
            Self::ThreeQuarterTurn => Square::new(flip(column), row),
            Self::MirrorColumns => Square::new(row, flip(column)),
            Self::MirrorRows => Square::new(flip(row), column),
            Self::Transpose => Square::new(column, row),
            Self::AntiTranspose => Square::new(flip(column), flip(row)),
        }
    }

    /// The image of a placement that has one queen in each column, as every solution has.
    /// For any other placement the result means nothing.
    pub fn placement(self, columns: &[u32]) -> Vec<u32> {
        let size = columns.len();
        let mut image = vec![0; size];
        for (row, &column) in columns.iter().enumerate() {
            if (column as usize) < size {
                let moved = self.square(Square::new(row, column as usize), size);
                image[moved.row] = moved.column as u32;
            }
        }
        image
    }
}

/// The different images of a solution, in lexicographic order: 1, 2, 4 or 8 of them.
pub fn orbit(columns: &[u32]) -> Vec<Vec<u32>> {
    let mut images = Symmetry::ALL.map(|symmetry| symmetry.placement(columns)).to_vec();
    images.sort_unstable();
    images.dedup();
    images
}

/// Whether no image of a solution comes before it in lexicographic order.
pub fn is_least_of_class(columns: &[u32]) -> bool {
    Symmetry::ALL[1..].iter().all(|symmetry| *columns <= *symmetry.placement(columns))
}
