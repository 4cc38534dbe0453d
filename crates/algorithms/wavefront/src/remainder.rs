//! The last few rows of a board, and the columns that are left for them, packed into 16 bits.

/// The largest n: a row of the board is one word.
pub(crate) const LARGEST: usize = u64::BITS as usize;

/// A row of a remainder is one lane of a vector.
pub(crate) const MOST_ROWS: usize = u16::BITS as usize;

/// The bits that say which column of a remainder is meant: its *rank*, from the left.
pub(crate) const RANK_BITS: usize = MOST_ROWS.ilog2() as usize;

/// The rank of the column that has this bit. Each bit moves other four bits of a de Bruijn sequence
/// to the top, and unlike finding the bit's place, every instruction set can do that in all lanes.
#[inline(always)]
pub(crate) const fn rank_of(bit: u16) -> u16 {
    const SEQUENCE: u16 = 0x09af;
    bit.wrapping_mul(SEQUENCE) >> (MOST_ROWS - RANK_BITS)
}

/// The bit for the column of each rank.
const BITS: [u16; MOST_ROWS] = {
    let mut bits = [0; MOST_ROWS];
    let mut place = 0;
    while place < MOST_ROWS {
        bits[rank_of(1 << place) as usize] = 1 << place;
        place += 1;
    }
    bits
};

/// A way to fill a remainder: the rank of each row's queen, the top row's in the highest bits.
/// So keys have the order of the list.
pub(crate) type RemainderKey = u64;

/// Something for each row or column of a remainder.
type Each<T> = [T; MOST_ROWS];

/// As many rows as columns. The rows are counted from the bottom, since the top one is filled first.
pub(crate) struct Remainder {
    pub(crate) len: usize,
    /// The number of each row on the board.
    rows: Each<u8>,
    /// The number on the board of the column of each rank.
    columns: Each<u8>,
    /// The open squares of each row.
    pub(crate) open: Each<u16>,
    /// Only those for the distances between its rows are of use.
    attacks: [Each<u16>; LARGEST],
}

impl Remainder {
    pub(crate) const EMPTY: Self =
        Self { len: 0, rows: [0; _], columns: [0; _], open: [0; _], attacks: [[0; _]; _] };

    /// Becomes the remainder with these rows and their open squares, which lie in just these columns.
    pub(crate) fn set(&mut self, rows: &[u8], open: &Each<u64>, columns: u64) {
        debug_assert_eq!(rows.len(), columns.count_ones() as usize);
        self.len = rows.len();
        self.rows[..rows.len()].copy_from_slice(rows);
        // The bit for each column of the board, with a board's width of none on either side.
        let mut bits = [0; 3 * LARGEST];
        for (rank, column) in members(columns).enumerate() {
            self.columns[rank] = column as u8;
            bits[LARGEST + column] = BITS[rank];
        }
        self.open = open.map(|open| members(open).map(|column| bits[LARGEST + column]).sum());
        let all_rows = rows.iter().fold(0_u64, |all, row| all | 1 << row);
        let distances = rows.iter().fold(0, |distances, row| distances | all_rows >> row);
        for distance in members(distances) {
            self.attacks[distance] = std::array::from_fn(|rank| {
                let column = LARGEST + usize::from(self.columns[rank]) % LARGEST;
                BITS[rank] | bits[column - distance] | bits[column + distance]
            });
        }
    }

    /// How far apart two rows are on the board.
    #[inline(always)]
    pub(crate) fn distance(&self, row: usize, other: usize) -> usize {
        self.rows[row].abs_diff(self.rows[other]).into()
    }

    /// For a queen of each rank, the squares that she attacks in a row at this distance.
    #[inline(always)]
    pub(crate) fn attacks(&self, distance: usize) -> &Each<u16> {
        &self.attacks[distance % LARGEST]
    }

    /// Writes the columns of a key's queens into their rows of a placement.
    #[inline]
    pub(crate) fn fill_in(&self, mut key: RemainderKey, placement: &mut [u8]) {
        for &row in &self.rows[..self.len] {
            placement[usize::from(row)] = self.columns[key as usize % MOST_ROWS];
            key >>= RANK_BITS;
        }
    }
}

/// The positions of the bits that are set, lowest first.
pub(crate) fn members(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
