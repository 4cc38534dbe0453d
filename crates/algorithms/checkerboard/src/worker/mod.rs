//! Counts one unit: for each of its Ro, fills a table for each colour and multiplies the two.

pub(crate) mod fill;
pub(crate) mod layout;
pub(crate) mod table;

use nqueens_core::Error;
use nqueens_vectors::{Kernel, vectorise};

use crate::engine::pace::Pace;
use crate::product::Product;
use crate::starts::kept::{self, Kept};
use crate::starts::supply::{LightStarts, Supply};
use crate::units::Unit;
use crate::worker::fill::{Coverage, Tables};
use crate::worker::layout::TableLayout;

/// What is wanted of a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Solutions,
    /// The one-colour placements too, which take time to add up.
    SolutionsAndWork,
}

/// The result of a unit.
#[derive(Clone, Copy, Default)]
pub(crate) struct UnitResult {
    pub(crate) solutions: u128,
    /// The sum of both tables, if it was wanted.
    pub(crate) placements: u64,
}

/// One thread's buffers.
pub(crate) struct Worker<const N: usize> {
    tables: Tables<N>,
    light: LightStarts<N>,
    /// Counts from this value up are not trusted. Only tests lower it.
    pub(crate) ceiling: u16,
}

impl<const N: usize> Default for Worker<N> {
    fn default() -> Self {
        Self { tables: Tables::default(), light: LightStarts::default(), ceiling: u16::MAX }
    }
}

impl<const N: usize> Worker<N> {
    pub(crate) fn count(
        &mut self,
        kernel: impl Kernel<N>,
        unit: &Unit<'_>,
        kept: &Kept<N>,
        wanted: Wanted,
        pace: &mut Pace<'_>,
    ) -> Result<UnitResult, Error> {
        let layout = TableLayout::new(unit, N);
        let mut supply = Supply::new(kernel, unit, &layout, &mut self.light, kept, pace.cancel);
        let colours = |odd_rows: usize| unit.colours(&layout.grid, odd_rows);
        self.tables.begin_unit();
        if pace.is_thinned() {
            // An estimate times one Ro for them all, which must not include what they share.
            let first = unit.odd_rows.start;
            self.tables.do_ahead(kernel, &mut supply, &colours(first), first)?;
        }
        let coverage = match wanted {
            Wanted::SolutionsAndWork => Coverage::Whole,
            // On a large board an estimate fills only a part of a table, so a zero proves nothing.
            Wanted::Solutions if pace.is_thinned() && unit.grid.queens() > kept::MOST_QUEENS => {
                Coverage::Whole
            }
            Wanted::Solutions => Coverage::ForProduct,
        };
        let mut counted = UnitResult::default();
        pace.each(unit.odd_rows.len(), |index, pace| {
            let odd_rows = unit.odd_rows.start + index;
            let colours = colours(odd_rows);
            let tables =
                self.tables.fill(kernel, &mut supply, &colours, odd_rows, coverage, pace)?;
            let product =
                Product { layout: &layout, colours: &colours, tables, ceiling: self.ceiling };
            let solutions = vectorise!(kernel, Multiply, product.solutions(kernel));
            let weight = unit.weight_of_rows(odd_rows);
            counted.solutions += solutions * u128::from(weight);
            if wanted == Wanted::SolutionsAndWork {
                counted.placements += product.placements();
            }
            Ok(())
        })?;
        Ok(counted)
    }

    /// The most memory that it has used.
    pub(crate) fn bytes(&self) -> usize {
        self.tables.bytes() + self.light.bytes()
    }
}
