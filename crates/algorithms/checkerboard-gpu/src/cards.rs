//! Finds the cards, tests them, and shares them among threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use nqueens_checkerboard::backend::{Backend, Hardware};
use nqueens_checkerboard::{Checkerboard, Division, Unit, Units};
use nqueens_core::{Board, Cancel, Error, Unsupported};

use crate::counter::Device;
use crate::driver::{Card, CardError, Stream, card_count};

/// So many launches at once keep a card full while the host prepares the next.
const STREAMS_PER_CARD: usize = 4;

/// A card is tested on the middle unit of each family of these boards. They have every kind of
/// search, both folded and not.
const TEST_SIZES: [usize; 2] = [13, 16];

impl From<CardError> for Unsupported {
    fn from(error: CardError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<CardError> for Error {
    fn from(error: CardError) -> Self {
        match error {
            CardError::Driver(_) => Self::Failed(error.to_string()),
            error => Unsupported::from(error).into(),
        }
    }
}

/// The card with this number, or all the cards that are new enough. Each has passed its test.
pub(crate) fn open(only: Option<usize>) -> Result<Vec<Arc<Card>>, CardError> {
    /// Opening a card takes a good part of a second, so each stays open.
    static OPENED: Mutex<BTreeMap<usize, Result<Arc<Card>, CardError>>> =
        Mutex::new(BTreeMap::new());

    let numbers = numbers(only, card_count()?)?;
    let mut opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    thread::scope(|scope| {
        let new = numbers.clone().filter(|number| !opened.contains_key(number));
        let openings: Vec<_> =
            new.map(|number| (number, scope.spawn(move || open_and_test(number)))).collect();
        for (number, opening) in openings {
            let card = opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            opened.insert(number, card);
        }
    });
    usable(numbers.map(|number| opened[&number].clone()).collect())
}

pub(crate) fn numbers(only: Option<usize>, cards: usize) -> Result<Range<usize>, CardError> {
    match only {
        None => Ok(0..cards),
        Some(number) if number < cards => Ok(number..number + 1),
        Some(number) => Err(CardError::NoSuchCard { number, cards }),
    }
}

/// An old card that only drives the screen is passed over. Any other fault is the user's to know.
pub(crate) fn usable<C>(mut cards: Vec<Result<C, CardError>>) -> Result<Vec<C>, CardError> {
    if cards.iter().any(Result::is_ok) {
        cards.retain(|card| !matches!(card, Err(CardError::TooOld { .. })));
    }
    cards.into_iter().collect()
}

fn open_and_test(number: usize) -> Result<Arc<Card>, CardError> {
    let card = Arc::new(Card::open(number)?);
    let pool = StreamPool::with_streams(std::slice::from_ref(&card), 1)?;
    match size_with_a_wrong_count(&pool) {
        Ok(None) => Ok(card),
        Ok(Some(size)) => Err(CardError::CountsWrongly { card: card.name.clone(), size }),
        Err(Error::Failed(fault)) => Err(CardError::Driver(fault)),
        Err(other) => Err(CardError::Driver(other.to_string())),
    }
}

/// Counts a few small units on the device and on the CPU.
pub(crate) fn size_with_a_wrong_count(device: &impl Device) -> Result<Option<usize>, Error> {
    let cancel = Cancel::default();
    for size in TEST_SIZES {
        let board = Board::new(size).map_err(|error| Error::Failed(error.to_string()))?;
        let division = Arc::new(Division::new(&board)?);
        let cpu = Checkerboard::default().counter(division.clone())?;
        for unit in middle_units(&*division) {
            if device.count(&division.unit(unit), &cancel)? != Some(cpu.count(unit, &cancel)?) {
                return Ok(Some(size));
            }
        }
    }
    Ok(None)
}

/// The unit in the middle of each family.
pub(crate) fn middle_units(units: &dyn Units) -> Vec<u64> {
    units.numbers_by_family().iter().map(|numbers| (numbers.start + numbers.end) / 2).collect()
}

/// The streams of some cards. A thread takes any stream that is idle, so a faster card does more.
pub(crate) struct StreamPool {
    hardware: Hardware,
    idle: Mutex<Vec<Stream>>,
    one_is_idle: Condvar,
}

impl StreamPool {
    /// It is refused at once if a card has too little memory for these units.
    pub(crate) fn new(cards: &[Arc<Card>], units: &dyn Units) -> Result<Self, CardError> {
        let mut pool = Self::with_streams(cards, STREAMS_PER_CARD)?;
        let streams = pool.idle.get_mut().unwrap_or_else(PoisonError::into_inner);
        for stream in streams.iter_mut().take(cards.len()).filter(|_| units.total() > 0) {
            stream.prepare(&units.unit(0))?;
        }
        Ok(pool)
    }

    fn with_streams(cards: &[Arc<Card>], streams_per_card: usize) -> Result<Self, CardError> {
        let each_in_turn = cards.iter().cycle().take(cards.len() * streams_per_card);
        let streams = each_in_turn.map(|card| Stream::new(card.clone()));
        Ok(Self {
            hardware: Hardware::Cards { cards: cards.len(), units_at_once: streams_per_card },
            idle: Mutex::new(streams.collect::<Result<_, _>>()?),
            one_is_idle: Condvar::new(),
        })
    }

    fn with_stream<T>(&self, work: impl FnOnce(&mut Stream) -> T) -> T {
        let lock = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut idle = lock();
        let mut stream = loop {
            match idle.pop() {
                Some(stream) => break stream,
                None => idle = self.one_is_idle.wait(idle).unwrap_or_else(PoisonError::into_inner),
            }
        };
        drop(idle);
        let result = work(&mut stream);
        lock().push(stream);
        self.one_is_idle.notify_one();
        result
    }
}

impl Device for StreamPool {
    fn hardware(&self) -> Hardware {
        self.hardware
    }

    fn count(&self, unit: &Unit<'_>, _: &Cancel) -> Result<Option<u128>, Error> {
        self.with_stream(|stream| {
            let (launch, warps) = stream.prepare(unit)?;
            launch.count(&stream.run(&launch, warps)?)
        })
    }
}
