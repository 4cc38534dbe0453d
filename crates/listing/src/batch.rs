//! Solutions as the caller of [`all`](crate::all) gets them.

use std::ops::ControlFlow;

/// Receives each batch in turn, and may stop the search.
pub type Take<'a> = dyn FnMut(&Batch) -> ControlFlow<()> + 'a;

/// The next solutions of the list: at least one.
#[derive(Clone, Debug)]
pub struct Batch {
    pub(crate) columns: Vec<u32>,
}

impl Batch {
    /// Each solution, as the column of each row's queen.
    #[inline]
    pub fn solutions(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = u32>> {
        std::iter::once(self.columns.iter().copied())
    }
}
