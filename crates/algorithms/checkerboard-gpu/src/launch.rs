//! Turns a unit into the kernel's input, and the kernel's sums into the unit's count.

use nqueens_checkerboard::{Colour, DARK, EVEN, Folding, LIGHT, ODD, Reading, Unit};
use nqueens_checkerboard_gpu_kernel::{
    ColourRows, ColumnChoice, ENTRY_LIMIT, LevelFields, MOST_ROWS, PairWeights, Parameters,
    RowChoice, SMALLEST_STACK, Sum, table_entries,
};
use nqueens_core::Error;

/// Below this n, a table is too small to have a pair of entries for each set of inner columns.
const SMALLEST_FOLDED: usize = 4;

/// The input of one launch, which counts one unit. It has a task for each choice of rows with each
/// choice of columns.
pub(crate) struct KernelLaunch {
    pub(crate) parameters: Parameters,
    pub(crate) rows: Vec<RowChoice>,
    pub(crate) columns: Vec<ColumnChoice>,
    pub(crate) pair_weights: Vec<PairWeights>,
    row_weights: Vec<u16>,
}

impl KernelLaunch {
    /// With `fold`, the unit is folded if its board allows that. The table is then twice as large.
    pub(crate) fn new(unit: &Unit<'_>, fold: bool) -> Self {
        let folding = Folding::new(unit, fold && unit.grid.rows >= SMALLEST_FOLDED);
        let grid = folding.grid();
        let [light, dark] = unit.colours(&grid, unit.odd_rows.start);
        let (writer, reader) =
            if light.queens() >= dark.queens() { (LIGHT, DARK) } else { (DARK, LIGHT) };
        let row_choice = |odd_place| {
            let colours = unit.colours(&grid, odd_place);
            RowChoice { writer: rows_of(&colours[writer]), reader: rows_of(&colours[reader]) }
        };
        let column_choice = |served| {
            let weights = weight_classes(folding).map(|(reading, odd_ties)| {
                let weight = u32::from(folding.weight(served, reading, odd_ties));
                weight << (4 * weight_number(reading, odd_ties))
            });
            ColumnChoice {
                writer: folding.even_columns(served, writer),
                reader: folding.even_columns(served, reader),
                weights: weights.sum(),
            }
        };
        let odd_width = grid.odd_width() as u32;
        let beyond_half = light.queens().max(dark.queens()).saturating_sub(unit.grid.odd_width());
        let searches = folding.searches(unit.even_columns.clone(), |_, _| false);
        Self {
            parameters: Parameters {
                odd_width,
                complement: unit.grid.empty_columns[ODD].into(),
                edges: if folding.is_folded() { 1 | 1 << (odd_width - 1) } else { 0 },
                stack_capacity: stack_capacity(beyond_half as u32),
                entry_limit: ENTRY_LIMIT,
            },
            rows: unit.odd_rows.clone().map(row_choice).collect(),
            columns: searches.into_iter().map(column_choice).collect(),
            pair_weights: pair_weights(folding, writer, odd_width),
            row_weights: unit.odd_rows.clone().map(|place| unit.weight_of_rows(place)).collect(),
        }
    }

    /// How many sums the kernel adds to.
    pub(crate) fn sums(&self) -> usize {
        Sum::COUNT * self.rows.len()
    }

    /// The unit's count, or `None` if a number may have overflowed.
    pub(crate) fn count(&self, sums: &[u64]) -> Result<Option<u128>, Error> {
        let mut total = 0;
        for (sums, &weight) in sums.chunks(Sum::COUNT).zip(&self.row_weights) {
            let sum = |which: Sum| u128::from(sums[which as usize]);
            if sum(Sum::Finished) != self.columns.len() as u128 {
                return Err(Error::Failed("the card left some of its tasks unfinished".into()));
            } else if sum(Sum::Overflows) != 0 {
                return Ok(None);
            }
            total += u128::from(weight) * ((sum(Sum::High) << 32) + sum(Sum::Low));
        }
        Ok(Some(total))
    }
}

/// The more queens a colour has, the more of its boards are in the first rows. A stack that is too
/// small for them still gives the right count, but slowly.
fn stack_capacity(queens_beyond_half: u32) -> u32 {
    SMALLEST_STACK + 8 + 16 * queens_beyond_half.min(8)
}

fn rows_of(colour: &Colour<'_>) -> ColourRows {
    let (starts, extensions) = (colour.rows_of_starts(), colour.rows_of_extensions());
    let in_even_columns = starts.iter().map(|&row| (row, EVEN));
    let rows = in_even_columns.chain(extensions.iter().map(|&row| (row, ODD)));
    let mut levels = [LevelFields::default(); MOST_ROWS];
    levels[starts.len()].begins_odd_columns = true;
    let mut before = (0, 0);
    for (level, (row, parity)) in levels.iter_mut().zip(rows) {
        let (rising, falling) = colour.grid.diagonal_numbers(row, parity);
        level.open = colour.grid.open[row][parity];
        level.shifts = [rising.wrapping_sub(before.0), falling.wrapping_sub(before.1)];
        before = (rising, falling);
    }
    ColourRows {
        levels: levels.map(LevelFields::packed),
        start_rows: starts.len() as u32,
        extension_rows: extensions.len() as u32,
    }
}

/// Each reading, with the Co that do not tie with Re and with those that do.
fn weight_classes(folding: Folding<'_>) -> impl Iterator<Item = (Reading, bool)> {
    folding.readings().iter().flat_map(|&reading| [(reading, false), (reading, true)])
}

/// Which of a task's weights is for this class. The number 0 is for the Co outside the unit.
fn weight_number(reading: Reading, odd_ties: bool) -> u16 {
    1 + 2 * reading as u16 + u16::from(odd_ties)
}

/// Moves each count of the writer, with its weight, to the entry that the reader will look up.
///
/// Unfolded, that is the entry that the count is in. Folded, the two may differ in the first column,
/// and so are still in one pair. A reader that uses neither edge then gets the sum of both readings.
fn pair_weights(folding: Folding<'_>, writer: usize, odd_width: u32) -> Vec<PairWeights> {
    let entries = table_entries(odd_width) as usize;
    let complement = folding.unit.grid.empty_columns[ODD];
    let mut pairs = vec![PairWeights::default(); entries / 2];
    for &reading in folding.readings() {
        for (places, odd_ties) in folding.unit.odd_columns_by_tie() {
            for place in places {
                let written = folding.odd_columns(place, writer, reading);
                let read = folding.odd_columns(place, 1 - writer, reading) ^ complement;
                let [from, to] = [written, read].map(|set| usize::from(set) % entries);
                debug_assert!(from / 2 == to / 2 && from <= to);
                pairs[from / 2].set(from % 2, to % 2, weight_number(reading, odd_ties));
            }
        }
    }
    pairs
}
