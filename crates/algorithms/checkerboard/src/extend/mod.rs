//! Adds a colour's queens in the odd columns to its starts, by the method that they were made for.

pub(crate) mod batches;
pub(crate) mod method;
pub(crate) mod planes;

use std::sync::Arc;

use nqueens_core::{Cancel, Error};
use nqueens_vectors::{Kernel, vectorise};

use crate::engine::pace::Pace;
use crate::extend::batches::{Batches, BoardBatch};
use crate::extend::method::Method;
use crate::extend::planes::{Layers, Planes};
use crate::geometry::{Colour, Set};
use crate::starts::Lister;
use crate::worker::table::{CountTable, Entries, PerGroup};

/// The starts of one group of lanes, in the form that their method needs.
#[derive(Debug)]
pub(crate) enum Starts<const N: usize> {
    Planes(Layers<N>),
    Batches(BoardBatch<N>),
}

impl<const N: usize> Starts<N> {
    /// One slice of a colour's starts, with these even columns in the lanes that are to have any.
    pub(crate) fn new(
        kernel: impl Kernel<N>,
        method: Method,
        colour: &Colour<'_>,
        lanes: impl Iterator<Item = Option<Set>>,
        slice: usize,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let lister = Lister::new(colour);
        let mut starts = Vec::with_capacity(FEW_STARTS * N);
        let mut bounds = [(); N].map(|()| 0..0);
        for (bounds, columns) in bounds.iter_mut().zip(lanes) {
            let Some(columns) = columns else { continue };
            cancel.check()?;
            let first = starts.len();
            lister.list(columns, slice, &mut starts);
            *bounds = first..starts.len();
        }
        let lists = bounds.map(|bounds| &starts[bounds]);
        Ok(match method {
            Method::Planes => {
                Self::Planes(vectorise!(kernel, Transpose, Layers::new(colour.grid, &lists)))
            }
            Method::Batches => Self::Batches(BoardBatch::new(colour.grid, &lists)),
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Planes(layers) => layers.bytes(),
            Self::Batches(boards) => boards.bytes(),
        }
    }
}

/// A lane of a small board has fewer starts than this.
const FEW_STARTS: usize = 16;

/// The buffers of both methods.
#[derive(Default)]
pub(crate) struct Extender<const N: usize> {
    /// Made when it is first needed, since its tallies are large.
    batches: Option<Batches<N>>,
    /// One for each colour, since each keeps a plan that its next call may use again.
    planes: [Planes<N>; 2],
}

impl<const N: usize> Extender<N> {
    /// Must be called whenever the grid or the entries change.
    pub(crate) fn forget_plans(&mut self) {
        self.planes.iter_mut().for_each(Planes::forget_plan);
    }

    /// Does ahead what all later calls with these extension rows can share.
    pub(crate) fn plan(&mut self, kernel: impl Kernel<N>, colour: &Colour<'_>, entries: &Entries) {
        self.planes[colour.shade].plan(kernel, colour, entries);
    }

    /// Adds to `table` the ways to extend the starts of these groups.
    pub(crate) fn extend(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour<'_>,
        groups: &[(usize, Arc<Starts<N>>)],
        table: &mut CountTable<'_, N>,
        pace: &mut Pace<'_>,
    ) -> Result<(), Error> {
        let mut layers = PerGroup::new();
        let mut boards = PerGroup::new();
        for (group, starts) in groups.iter().filter(|(_, starts)| starts.bytes() > 0) {
            match &**starts {
                Starts::Planes(starts) => layers.push((*group, starts)),
                Starts::Batches(starts) => boards.push((*group, starts)),
            }
        }
        if !layers.is_empty() {
            self.planes[colour.shade].extend(kernel, colour, &layers, table, pace)?;
        }
        if !boards.is_empty() {
            self.batches.get_or_insert_default().extend(kernel, colour, &boards, table, pace)?;
        }
        Ok(())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.planes.iter().map(Planes::bytes).sum()
    }
}
