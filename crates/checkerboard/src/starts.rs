//! Lists a colour's placements in the even columns, and turns the list into planes.

use nqueens_core::{Cancel, Error};

use crate::block::Block;
use crate::geometry::{Colour, Set, members};
use crate::lanes::Lanes;

/// A list is made for at most this many rows at once, which bounds its memory.
const ROWS_PER_SLICE: usize = 9;

/// The starts for each set of even columns. Plane 0 marks the slots that hold a start, and each
/// diagonal has a plane of the starts that use it.
#[derive(Debug)]
pub(crate) struct Starts<const N: usize> {
    pub(crate) blocks: Vec<Block<N>>,
}

/// Into how many slices the starts on these rows are cut: one for each way to give columns to the
/// first few rows.
pub(crate) fn slices(rows: Set) -> usize {
    (ROWS_PER_SLICE + 1..=rows.count_ones() as usize).product()
}

/// The plane of the diagonal at this bit of [`Colour::diagonals`].
pub(crate) fn diagonal_plane(size: usize, bit: usize) -> usize {
    1 + bit / 32 * size + bit % 32
}

impl<const N: usize> Starts<N> {
    pub(crate) fn new(
        colour: &Colour,
        column_sets: &[Set],
        slice: usize,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let squares = |&row| {
            std::array::from_fn(|index| colour.diagonals(row, (2 * index).min(colour.size - 1)))
        };
        let rows: Vec<[u64; 16]> = colour.rows_of_starts().iter().map(squares).collect();
        let mut lists = [const { Vec::new() }; N];
        let mut blocks = Vec::new();
        for sets in column_sets.chunks(N) {
            lists.iter_mut().for_each(Vec::clear);
            for (list, &columns) in lists.iter_mut().zip(sets) {
                cancel.check()?;
                list_slice(&rows, columns, slice, list);
            }
            blocks.push(planes(colour.size, &lists));
        }
        Ok(Self { blocks })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.blocks.iter().map(Block::bytes).sum()
    }
}

fn list_slice(mut rows: &[[u64; 16]], mut columns: Set, mut slice: usize, list: &mut Vec<u64>) {
    let mut used = 0;
    while rows.len() > ROWS_PER_SLICE {
        let Some(column) = members(columns).nth(slice % rows.len()) else { return };
        if used & rows[0][column] != 0 {
            return;
        }
        used |= rows[0][column];
        columns ^= 1 << column;
        slice /= rows.len();
        rows = &rows[1..];
    }
    list_all(rows, columns, used, list);
}

/// Lists every way to give `columns` to `rows`, each as the diagonals that it uses.
fn list_all(rows: &[[u64; 16]], columns: Set, used: u64, list: &mut Vec<u64>) {
    match rows {
        [] => list.push(used),
        // Most nodes are in the last three rows. Trying all six ways beats branching on each.
        [top, middle, bottom] => {
            let (left, right) = (columns.trailing_zeros() as usize, columns.ilog2() as usize);
            let centre = (columns ^ 1 << left).trailing_zeros() as usize;
            let (mut found, mut count) = ([0; 6], 0);
            for [a, b, c] in [[left, centre, right], [centre, right, left], [right, left, centre]] {
                for (b, c) in [(b, c), (c, b)] {
                    let (a, b, c) = (top[a], middle[b], bottom[c]);
                    found[count] = used | a | b | c;
                    count += usize::from(used & a | (used | a) & b | (used | a | b) & c == 0);
                }
            }
            list.extend(found);
            list.truncate(list.len() + count - found.len());
        }
        [row, later @ ..] => {
            let free = members(columns)
                .fold(0, |free, column| free | Set::from(used & row[column] == 0) << column);
            for column in members(free) {
                list_all(later, columns ^ 1 << column, used | row[column], list);
            }
        }
    }
}

/// Turns each lane's list on its side, sixteen starts and sixteen diagonals at a time.
pub(crate) fn planes<const N: usize>(size: usize, lists: &[Vec<u64>; N]) -> Block<N> {
    let depth = lists.iter().map(Vec::len).max().unwrap_or(0).div_ceil(16);
    let mut block = Block::default();
    for (layer, vectors) in
        block.reshape(1 + 2 * size, depth).chunks_exact_mut(1 + 2 * size).enumerate()
    {
        let mut quarters = [[Lanes::ZERO; 16]; 4];
        for (lane, list) in lists.iter().enumerate() {
            for (slot, &start) in list.iter().skip(16 * layer).take(16).enumerate() {
                vectors[0].0[lane] |= 1 << slot;
                for (index, quarter) in quarters.iter_mut().enumerate() {
                    quarter[slot].0[lane] = (start >> (16 * index)) as u16;
                }
            }
        }
        quarters.iter_mut().for_each(transpose);
        for (bit, &vector) in
            quarters.as_flattened().iter().enumerate().filter(|(bit, _)| bit % 32 < size)
        {
            vectors[diagonal_plane(size, bit)] = vector;
        }
    }
    block
}

/// Transposes a 16 × 16 matrix of bits in every lane, by swapping ever smaller corners.
fn transpose<const N: usize>(rows: &mut [Lanes<N>; 16]) {
    for (width, low_bits) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for row in (0..16).filter(|row| row & width == 0) {
            let change = (rows[row] >> width as u32 ^ rows[row | width]) & Lanes([low_bits; N]);
            rows[row] = rows[row] ^ change << width as u32;
            rows[row | width] = rows[row | width] ^ change;
        }
    }
}
