//! The choices that courses vary.

use nqueens_core::{Preset, Setting, Settings, SolverOption};

const POPULATION: Setting<u64> =
    Setting::whole("population", "how many boards it keeps", 2..=10_000, Preset::Always(100));
const EVALUATIONS: Setting<u64> = Setting::whole(
    "evaluations",
    "the most boards that it scores, the first population among them",
    0..=u64::MAX,
    Preset::BySize("20000n", |size| 20_000 * size.max(1) as u64),
);
const MUTATION: Setting<f64> =
    Setting::real("mutation", "the chance that a child is mutated", 0.0..=1.0, Preset::Always(0.8));
const CROSSOVER: Setting<&str> = Setting::word(
    "crossover",
    "how a child is made; with one-point, queens may share a column",
    &["cut-and-fill", "one-point"],
);
const SELECTION: Setting<&str> =
    Setting::word("selection", "how the parents are drawn", &["tournament", "roulette"]);
const SURVIVAL: Setting<&str> = Setting::word(
    "survival",
    "who lives on: the best, or each generation's children",
    &["best", "children"],
);

pub(crate) struct Recipe {
    pub(crate) population: usize,
    pub(crate) evaluations: u64,
    pub(crate) mutation: f64,
    pub(crate) crossover: Crossover,
    pub(crate) selection: Selection,
    pub(crate) survival: Survival,
}

/// It also settles what a board is, and so how one is made at random and mutated.
#[derive(Clone, Copy)]
pub(crate) enum Crossover {
    /// On permutations.
    CutAndFill,
    /// On any column for each row.
    OnePoint,
}

#[derive(Clone, Copy)]
pub(crate) enum Selection {
    Tournament,
    Roulette,
}

#[derive(Clone, Copy)]
pub(crate) enum Survival {
    Best,
    Children,
}

impl Recipe {
    pub(crate) fn options() -> [SolverOption; 6] {
        [
            POPULATION.describe(),
            EVALUATIONS.describe(),
            MUTATION.describe(),
            CROSSOVER.describe(),
            SELECTION.describe(),
            SURVIVAL.describe(),
        ]
    }

    pub(crate) fn new(settings: &Settings, size: usize) -> Self {
        Self {
            population: POPULATION.value(settings, size) as usize,
            evaluations: EVALUATIONS.value(settings, size),
            mutation: MUTATION.value(settings, size),
            crossover: match CROSSOVER.value(settings, size) {
                "one-point" => Crossover::OnePoint,
                _ => Crossover::CutAndFill,
            },
            selection: match SELECTION.value(settings, size) {
                "roulette" => Selection::Roulette,
                _ => Selection::Tournament,
            },
            survival: match SURVIVAL.value(settings, size) {
                "children" => Survival::Children,
                _ => Survival::Best,
            },
        }
    }
}
