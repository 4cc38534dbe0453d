//! The dark starts of a small board, which all threads share.
//!
//! They depend on Ro and Ce but not on Re, so each list serves hundreds of units.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use nqueens_core::Error;

use crate::extend::Starts;
use crate::extend::method::Method;
use crate::geometry::Set;
use crate::units::{Unit, Units};

/// Up to this many queens, making the dark starts costs about as much as using them once.
pub(crate) const MOST_QUEENS: usize = 22;

/// No more is kept than this.
const MOST_BYTES: usize = 200_000_000;

/// The starts of one group of lanes: for each Ro of their family, those for either method.
pub(crate) type Shelf<const N: usize> = [[OnceLock<Arc<Starts<N>>>; 2]];

pub(crate) struct Kept<const N: usize> {
    /// By the even columns of the lanes, which also tell the family. `None` on a large board.
    shelves: Option<RwLock<HashMap<Vec<Set>, Arc<Shelf<N>>>>>,
    bytes: AtomicUsize,
}

impl<const N: usize> Kept<N> {
    pub(crate) fn new(units: &dyn Units) -> Self {
        let shelves = (units.grid().queens() <= MOST_QUEENS).then(RwLock::default);
        Self { shelves, bytes: AtomicUsize::new(0) }
    }

    /// The shelf for a group of the unit's dark lanes, if this board keeps its starts.
    pub(crate) fn shelf(&self, unit: &Unit<'_>, lanes: &[Set]) -> Option<Arc<Shelf<N>>> {
        let shelves = self.shelves.as_ref()?;
        if let Some(shelf) = shelves.read().unwrap_or_else(PoisonError::into_inner).get(lanes) {
            return Some(Arc::clone(shelf));
        }
        let empty = || unit.family.odd_rows.iter().map(|_| Default::default()).collect();
        let mut shelves = shelves.write().unwrap_or_else(PoisonError::into_inner);
        Some(Arc::clone(shelves.entry(lanes.to_vec()).or_insert_with(empty)))
    }

    /// The starts on a shelf for the Ro at this place. If they are not there, they are made, and
    /// kept if there is room.
    pub(crate) fn get_or_make(
        &self,
        shelf: &Shelf<N>,
        odd_rows: usize,
        method: Method,
        make: impl FnOnce() -> Result<Arc<Starts<N>>, Error>,
    ) -> Result<Arc<Starts<N>>, Error> {
        let slot = &shelf[odd_rows][method as usize];
        if let Some(starts) = slot.get() {
            return Ok(Arc::clone(starts));
        }
        let starts = make()?;
        // Another thread may have been quicker.
        if self.bytes.load(Relaxed) < MOST_BYTES && slot.set(Arc::clone(&starts)).is_ok() {
            self.bytes.fetch_add(starts.bytes(), Relaxed);
        }
        Ok(starts)
    }

    /// The memory that it will take when full, to judge by what it holds.
    pub(crate) fn projected_bytes(&self) -> usize {
        let Some(shelves) = &self.shelves else { return 0 };
        let shelf_bytes = |shelf: &Arc<Shelf<N>>| {
            let is_begun =
                |slots: &&[OnceLock<_>; 2]| slots.iter().any(|slot| slot.get().is_some());
            let made = shelf.iter().flatten().filter_map(OnceLock::get);
            let bytes: usize = made.map(|starts| starts.bytes()).sum();
            (bytes / shelf.iter().filter(is_begun).count().max(1)).saturating_mul(shelf.len())
        };
        let shelves = shelves.read().unwrap_or_else(PoisonError::into_inner);
        shelves.values().map(shelf_bytes).fold(0, usize::saturating_add).min(MOST_BYTES)
    }
}
