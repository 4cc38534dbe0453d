//! Which races the page offers, and the report's recordings of them, made beforehand.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use nqueens_core::{Board, Context, Solver, Task, configure};
use serde::Serialize;

use super::error::PageError;
use crate::{Recording, RecordingKind, SearchTrace};

/// The variants that courses compare race beside the solvers as they come.
const VARIANTS: [(&str, &str); 3] = [
    ("backjumping", "kind=gaschnig"),
    ("forward-checking", "order=fewest"),
    ("hill-climbing", "sideways=100"),
];
const SEARCH_SIZES: RangeInclusive<usize> = 4..=8;
const REPAIR_SIZES: [usize; 3] = [6, 8, 12];
const SEEDS: Range<u64> = 0..4;

/// What the page's menus hold.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Offer {
    /// They build a solution queen by queen.
    racers: Vec<Entrant>,
    /// They work on full boards with attacks on them.
    repairers: Vec<Entrant>,
    search_sizes: Vec<usize>,
    repair_sizes: Vec<usize>,
    /// `None` if any will do.
    seeds: Option<Vec<u64>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entrant {
    name: String,
    idea: String,
    unit: String,
    finds_all: bool,
    takes_boards: bool,
    is_random: bool,
    #[serde(skip)]
    solver: Arc<dyn Solver>,
}

impl Offer {
    pub(super) fn of(solvers: &[Arc<dyn Solver>]) -> Result<Self, PageError> {
        let mut offer = Self {
            racers: Vec::new(),
            repairers: Vec::new(),
            search_sizes: SEARCH_SIZES.collect(),
            repair_sizes: REPAIR_SIZES.into(),
            seeds: Some(SEEDS.collect()),
        };
        let board = Board::new(*SEARCH_SIZES.start())?;
        for solver in solvers {
            let Ok(trace) = SearchTrace::new(&**solver, &board, None) else { continue };
            let field = if trace.is_repair() { &mut offer.repairers } else { &mut offer.racers };
            field.push(Entrant::of(Arc::clone(solver)));
            for (_, options) in VARIANTS.iter().filter(|(name, _)| *name == solver.info().name) {
                field.push(Entrant::of(configure(&**solver, options)?));
            }
        }
        Ok(offer)
    }

    /// For a page that records on demand: every size up to this one, and any seed.
    pub(super) fn up_to(self, largest: usize) -> Self {
        let sizes = *SEARCH_SIZES.start()..=largest;
        Self {
            search_sizes: sizes.clone().collect(),
            repair_sizes: sizes.collect(),
            seeds: None,
            ..self
        }
    }

    /// All that the report may ask for, under the keys by which `web/source.js` looks it up.
    pub(super) fn recordings(&self) -> Result<BTreeMap<String, Recording>, PageError> {
        let mut recordings = BTreeMap::new();
        let mut record = |kind: RecordingKind, entrant: &Entrant, size, seed| {
            let board = Board::new(size)?;
            let trace = SearchTrace::new(&*entrant.solver, &board, None)?;
            let recording = trace.record(kind, &Context::default().with_seed(seed))?;
            let kind = format!("{kind:?}").to_lowercase();
            recordings.insert(format!("{kind} {} {size} {seed}", entrant.name), recording);
            Ok::<_, PageError>(())
        };
        for racer in &self.racers {
            for size in SEARCH_SIZES {
                for seed in if racer.is_random { SEEDS } else { 0..1 } {
                    record(RecordingKind::Search, racer, size, seed)?;
                }
                if racer.finds_all {
                    record(RecordingKind::Tree, racer, size, 0)?;
                }
            }
        }
        for repairer in &self.repairers {
            for size in REPAIR_SIZES {
                record(RecordingKind::Survey, repairer, size, 0)?;
                for seed in SEEDS {
                    record(RecordingKind::Repair, repairer, size, seed)?;
                }
            }
        }
        Ok(recordings)
    }
}

impl Entrant {
    fn of(solver: Arc<dyn Solver>) -> Self {
        let info = solver.info();
        Self {
            finds_all: info.can(Task::All),
            takes_boards: info.constrained_boards,
            is_random: info.random,
            unit: info.work_unit.unwrap_or_else(|| "candidates".into()),
            name: info.name,
            idea: info.idea,
            solver,
        }
    }
}
