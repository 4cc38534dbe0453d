//! Extends starts a row at a time, N boards to a vector. It suits a colour with many queens, where
//! most boards soon die.
//!
//! A *board* here is a start with some of its extension: a word of free squares for each row that
//! still needs a queen, and a *tag* that says which count of the table it would add to. Boards wait
//! in a stack for each number of rows. In a step, every lane puts a queen on the first free square
//! of its next row. The child goes on the next stack unless one of its rows is full, and the parent
//! goes back if it has another square. So every lane works in every step, and nothing branches on a
//! single board.

mod boards;
mod search;
mod tallies;

use nqueens_core::Error;
use nqueens_vectors::{Kernel, vectorise};

pub(crate) use boards::BoardBatch;
use search::BatchExtender;

use crate::engine::pace::Pace;
use crate::geometry::Colour;
use crate::units::even_share;
use crate::worker::table::CountTable;

/// The buffers of this method.
#[derive(Default)]
pub(crate) struct Batches<const N: usize> {
    search: BatchExtender<N>,
}

impl<const N: usize> Batches<N> {
    /// Adds to `table` the ways to extend the starts of these groups. The colour must have a row to extend.
    pub(crate) fn extend(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour<'_>,
        groups: &[(usize, &BoardBatch<N>)],
        table: &mut CountTable<'_, N>,
        pace: &mut Pace<'_>,
    ) -> Result<(), Error> {
        let search = &mut self.search;
        search.prepare(colour);
        let runs_per_group = N / search.tallies.lanes_per_run;
        let all_runs = groups.len() * runs_per_group;
        let parts = all_runs.div_ceil(runs_per_part(colour.grid.queens()));
        pace.each(parts, |part, pace| {
            for index in even_share(all_runs, part, parts) {
                let (group, boards) = groups[index / runs_per_group];
                let run = index % runs_per_group;
                search.run(kernel, colour.grid, boards.run(run), pace.cancel)?;
                vectorise!(kernel, MoveTallies, search.tallies.move_to(table, group, run));
            }
            Ok(())
        })
    }
}

/// An estimate times one part, which must be long enough to warm the caches. One run is so from
/// this many queens on; with each queen fewer it takes twice as many.
const QUEENS_FOR_A_LONG_RUN: usize = 28;

fn runs_per_part(queens: usize) -> usize {
    1 << QUEENS_FOR_A_LONG_RUN.saturating_sub(queens)
}
