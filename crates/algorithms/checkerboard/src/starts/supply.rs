//! Where the starts of a unit come from: made anew, shared by the unit, or kept for the whole count.

use std::ops::Range;
use std::sync::Arc;

use nqueens_core::{Cancel, Error};
use nqueens_vectors::Kernel;

use crate::extend::Starts;
use crate::extend::method::{Chooser, Method};
use crate::geometry::{Colour, DARK, LIGHT, Set};
use crate::starts::kept::{Kept, Shelf};
use crate::starts::slices;
use crate::units::Unit;
use crate::worker::layout::TableLayout;
use crate::worker::table::PerGroup;

/// The light starts do not depend on Ro. So their first slice serves a whole unit, and the next
/// one too if that has the same Re and Ce.
#[derive(Default)]
pub(crate) struct LightStarts<const N: usize> {
    /// Re, and the places of the Ce.
    made_for: (Set, Range<usize>),
    /// For each group, in the form for either method, once that has been asked for.
    groups: Vec<[Option<Arc<Starts<N>>>; 2]>,
}

impl<const N: usize> LightStarts<N> {
    fn keep_only_for(&mut self, unit: &Unit<'_>, groups: usize) {
        let wanted_for = (unit.even_rows, unit.even_columns.clone());
        if self.made_for != wanted_for {
            *self = Self { made_for: wanted_for, groups: vec![[None, None]; groups] };
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.groups.iter().flatten().flatten().map(|starts| starts.bytes()).sum()
    }
}

pub(crate) struct Supply<'a, K, const N: usize> {
    kernel: K,
    pub(crate) layout: &'a TableLayout,
    cancel: &'a Cancel,
    choosers: [Chooser; 2],
    light: &'a mut LightStarts<N>,
    kept: &'a Kept<N>,
    /// For each group, where its dark starts are kept.
    shelves: PerGroup<Option<Arc<Shelf<N>>>>,
}

impl<'a, K: Kernel<N>, const N: usize> Supply<'a, K, N> {
    pub(crate) fn new(
        kernel: K,
        unit: &Unit<'_>,
        layout: &'a TableLayout,
        light: &'a mut LightStarts<N>,
        kept: &'a Kept<N>,
        cancel: &'a Cancel,
    ) -> Self {
        let wanted_share = unit.odd_columns.len() as f32 / unit.family.odd_columns.len() as f32;
        let chooser = |shade: usize| {
            Chooser::new::<K, N>(unit.grid, &layout.lanes[shade], &layout.is_used, wanted_share)
        };
        let shelves: PerGroup<_> =
            layout.lanes[DARK].chunks(N).map(|lanes| kept.shelf(unit, lanes)).collect();
        light.keep_only_for(unit, shelves.len());
        Self { kernel, layout, cancel, choosers: [LIGHT, DARK].map(chooser), light, kept, shelves }
    }

    /// The best method for each group of a colour.
    pub(crate) fn methods(&self, colour: &Colour<'_>) -> impl Iterator<Item = Method> {
        self.choosers[colour.shade].methods(colour)
    }

    /// One slice of the starts of those groups that are `needed`, for the Ro at this place.
    pub(crate) fn starts(
        &mut self,
        colour: &Colour<'_>,
        odd_rows: usize,
        slice: usize,
        needed: &[bool],
    ) -> Result<PerGroup<(usize, Arc<Starts<N>>)>, Error> {
        let mut groups = PerGroup::new();
        let all_lanes = self.layout.lanes[colour.shade].chunks(N);
        let methods = self.choosers[colour.shade].methods(colour);
        for (group, (lanes, method)) in all_lanes.zip(methods).enumerate() {
            if !needed[group] {
                continue;
            }
            let is_used = &self.layout.is_used[group * N..];
            let make = |every_lane: bool| {
                let lanes = lanes.iter().zip(is_used);
                let lanes =
                    lanes.map(|(&columns, &is_used)| (every_lane || is_used).then_some(columns));
                Starts::new(self.kernel, method, colour, lanes, slice, self.cancel).map(Arc::new)
            };
            let starts = match &self.shelves[group] {
                _ if colour.shade == LIGHT && slice == 0 => {
                    match &mut self.light.groups[group][method as usize] {
                        Some(starts) => Arc::clone(starts),
                        empty => Arc::clone(empty.insert(make(false)?)),
                    }
                }
                Some(shelf) if colour.shade == DARK && slices(colour.start_rows) == 1 => {
                    self.kept.get_or_make(shelf, odd_rows, method, || make(true))?
                }
                _ => make(false)?,
            };
            groups.push((group, starts));
        }
        Ok(groups)
    }
}
