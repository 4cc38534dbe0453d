//! The three steps of a task, and the layout of shared memory.
//!
//! Shared memory holds the table, then the levels of each colour, and then each warp's queues and
//! stack.

use crate::input::{ColourRows, ColumnChoice, MOST_ROWS, PairWeights, Parameters, RowChoice, Sum};
use crate::lanes::{WARP, all};
use crate::machine::{ThreadBlock, first, lane};
use crate::stack;
use crate::stages::{self, Direct, FirstStage, LastStage, Leaves, MiddleStage};
use crate::table::{SharedTable, TableReader, TableWriter, table_entries};

/// A colour's levels are followed by a blank level, and by the counter of its tickets.
const LEVELS_BYTES: u32 = 4 * (MOST_ROWS as u32 + 2);
// A queue's top may fall a warp's worth of boards below its bottom, and must not wrap around.
const _: () = assert!(2 * LEVELS_BYTES >= 8 * WARP);

#[inline(always)]
fn warp_bytes(parameters: Parameters) -> u32 {
    stages::BYTES + stack::BYTES_PER_BOARD * parameters.stack_capacity
}

/// The shared memory that a block of so many warps needs.
#[inline]
pub fn shared_bytes(parameters: Parameters, warps: u32) -> u32 {
    4 * table_entries(parameters.odd_width) + 2 * LEVELS_BYTES + warps * warp_bytes(parameters)
}

/// Counts one task, and adds what it finds to the sums.
#[inline(always)]
pub fn count_task(
    block: ThreadBlock,
    parameters: Parameters,
    rows: &RowChoice,
    columns: ColumnChoice,
    pair_weights: impl Fn(u32) -> PairWeights,
    mut add: impl FnMut(Sum, u64),
) {
    let table = SharedTable::new(block, parameters);
    let search_by = |warp: u32, colour: u32| WarpSearch {
        block,
        levels: table.end() + colour * LEVELS_BYTES,
        memory: table.end() + 2 * LEVELS_BYTES + warp * warp_bytes(parameters),
        stack_capacity: parameters.stack_capacity,
        edges: parameters.edges,
    };
    let (writer_columns, reader_columns) = (columns.writer.into(), columns.reader.into());

    block.each_warp(
        #[inline(always)]
        |warp| {
            table.clear(warp);
            if warp == 0 {
                search_by(warp, 0).write_levels(&rows.writer, writer_columns);
                search_by(warp, 1).write_levels(&rows.reader, reader_columns);
            }
            false
        },
    );
    block.each_warp(
        #[inline(always)]
        |warp| {
            let mut writer = TableWriter::new(table);
            search_by(warp, 0).run(&rows.writer, writer_columns, &mut writer);
            if writer.may_have_wrapped() {
                add(Sum::Overflows, 1);
            }
            false
        },
    );
    let has_any = block.each_warp(
        #[inline(always)]
        |warp| {
            let seen = table.weight(warp, columns.weights, &pair_weights, parameters.entry_limit);
            if seen.is_too_large {
                add(Sum::Overflows, 1);
            }
            seen.has_any
        },
    );
    if has_any {
        block.each_warp(
            #[inline(always)]
            |warp| {
                let mut reader = TableReader::new(table, parameters.complement);
                search_by(warp, 1).run(&rows.reader, reader_columns, &mut reader);
                let count = reader.total();
                add(Sum::Low, count & 0xffff_ffff);
                add(Sum::High, count >> 32);
                false
            },
        );
    }
    if block.is_first_warp() {
        add(Sum::Finished, 1);
    }
}

/// One warp's part in the search of one colour. The addresses are in shared memory.
#[derive(Clone, Copy)]
pub(crate) struct WarpSearch<'a> {
    pub(crate) block: ThreadBlock<'a>,
    /// The address of the colour's levels.
    pub(crate) levels: u32,
    /// The address of the warp's own memory.
    pub(crate) memory: u32,
    pub(crate) stack_capacity: u32,
    pub(crate) edges: u32,
}

impl WarpSearch<'_> {
    #[inline(always)]
    fn write_levels(self, colour: &ColourRows, even_columns: u32) {
        let level = lane().map(|row| colour.levels[row as usize % MOST_ROWS]);
        let in_its_columns = level & (even_columns << 16 | 0xffff);
        let level = lane().below(colour.start_rows).pick(in_its_columns, level);
        let address = lane() * 4 + self.levels;
        self.block.store(all(true), address, level);
        self.block.store(lane().below(2), address + 4 * MOST_ROWS as u32, all(0));
    }

    /// The last rows each have a stage of their own, and the others share the stack.
    #[inline(always)]
    fn run(self, colour: &ColourRows, even_columns: u32, leaves: &mut impl Leaves) {
        type ThreeStages = FirstStage<3, LastStage>;
        type FourStages = FirstStage<4, MiddleStage<3, LastStage>>;
        type FiveStages = FirstStage<5, MiddleStage<4, MiddleStage<3, LastStage>>>;

        let rows = colour.start_rows + colour.extension_rows;
        if rows == 0 {
            let is_first_warp = self.draw_ticket() == 0;
            leaves.visit(lane().below(1) & is_first_warp, leaves.address(all(0)), all(0));
            return leaves.end_step();
        }
        // The stack needs at least one row of its own.
        match colour.extension_rows.min(rows - 1) {
            ..3 => stack::search::<Direct>(self, colour, even_columns, leaves),
            3 => stack::search::<ThreeStages>(self, colour, even_columns, leaves),
            4 => stack::search::<FourStages>(self, colour, even_columns, leaves),
            _ => stack::search::<FiveStages>(self, colour, even_columns, leaves),
        }
    }

    #[inline(always)]
    pub(crate) fn draw_ticket(self) -> u32 {
        self.block.draw(self.levels + 4 * MOST_ROWS as u32 + 4)
    }

    #[inline(always)]
    pub(crate) fn level(self, row: u32) -> u32 {
        let mut level = all(0);
        self.block.load(all(true), all(self.levels + 4 * row), &mut level);
        first(level)
    }
}
