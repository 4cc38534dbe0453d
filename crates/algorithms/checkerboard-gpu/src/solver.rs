//! The solver and its options.

use std::sync::Arc;

use nqueens_checkerboard::backend::{self, Backend, Hardware, UnitCounter};
use nqueens_checkerboard::{LARGEST, Units};
use nqueens_core::{
    Board, Context, Error, Family, Info, Preset, Setting, Settings, Solver, Task, Unsupported,
};

use crate::cards::{self, StreamPool};
use crate::counter::KernelCounter;
use crate::emulator::Emulator;

const CARD: Setting<u64> = Setting::whole(
    "card",
    "use only the card with this number",
    0..=255,
    Preset::BySize("every card", |_| EVERY_CARD),
);
const EVERY_CARD: u64 = u64::MAX;

const EMULATE: Setting<&str> =
    Setting::word("emulate", "run the kernel on the CPU, slowly, with no card", &["false", "true"]);

/// The largest plain boards that are counted in about a minute, on a fast card and by the emulator.
const PRACTICAL_ON_A_CARD: usize = 24;
const PRACTICAL_WHEN_EMULATED: usize = 18;

/// More than one, so that the emulator shares the work as a card does.
const EMULATED_WARPS: u32 = 2;

/// The `checkerboard-gpu` solver. By default it uses every card.
#[derive(Clone, Debug, Default)]
pub struct CheckerboardGpu(Settings);

impl CheckerboardGpu {
    /// The solver's name.
    pub const NAME: &str = "checkerboard-gpu";

    /// The solver with these options.
    pub fn new(settings: Settings) -> Self {
        Self(settings)
    }

    fn is_emulated(&self) -> bool {
        EMULATE.value(&self.0, 0) == "true"
    }

    fn only_card(&self) -> Option<usize> {
        Some(CARD.value(&self.0, 0)).filter(|&card| card != EVERY_CARD).map(|card| card as usize)
    }
}

impl Solver for CheckerboardGpu {
    fn info(&self) -> Info {
        let practical =
            if self.is_emulated() { PRACTICAL_WHEN_EMULATED } else { PRACTICAL_ON_A_CARD };
        Info::new(Self::NAME)
            .about("each colour apart, on a graphics card", "pnqueens 2026, and this project")
            .in_family(Family::BitPatterns)
            .taught_by(include_str!("../lesson.md"))
            .with_options([CARD.describe(), EMULATE.describe()], &self.0)
            .does(Task::Count, practical)
            .up_to(LARGEST, "half a row is one 16-bit word")
            .constrained_boards()
            .parallel()
            .foreign_code()
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(settings)))
    }

    fn availability(&self) -> Result<(), Unsupported> {
        match (self.is_emulated(), self.only_card()) {
            (true, None) => Ok(()),
            (true, Some(_)) => Err(Unsupported::Other("both use a card and emulate one".into())),
            (false, only) => Ok(cards::open(only).map(drop)?),
        }
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        backend::count(self, board, context)
    }

    fn count_unique(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        backend::count_unique(self, board, context)
    }
}

impl Backend for CheckerboardGpu {
    fn code_path(&self) -> &'static str {
        if self.is_emulated() { "emulated" } else { Hardware::CARD_PATH }
    }

    fn counter(&self, units: Arc<dyn Units>) -> Result<Box<dyn UnitCounter>, Error> {
        self.availability()?;
        if self.is_emulated() {
            return Ok(KernelCounter::boxed(Emulator { warps: EMULATED_WARPS }, units));
        }
        let pool = StreamPool::new(&cards::open(self.only_card())?, &*units)?;
        Ok(KernelCounter::boxed(pool, units))
    }
}
