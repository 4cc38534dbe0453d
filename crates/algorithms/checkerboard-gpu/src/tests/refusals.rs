//! What happens when a card, or a number, is not as it should be.

use std::sync::Arc;

use nqueens_checkerboard::backend::Hardware;
use nqueens_checkerboard::{Unit, Units};
use nqueens_checkerboard_gpu_kernel::Sum;
use nqueens_core::{Cancel, Error};

use super::division;
use crate::cards::{numbers, size_with_a_wrong_count, usable};
use crate::counter::{Device, KernelCounter};
use crate::driver::CardError;
use crate::emulator::Emulator;
use crate::launch::KernelLaunch;

/// The emulator, with something done to each launch and to its sums.
struct Altered {
    launch: fn(&mut KernelLaunch),
    sums: fn(&mut [u64]),
}

const SOUND: Altered = Altered { launch: |_| {}, sums: |_| {} };

impl Device for Altered {
    fn hardware(&self) -> Hardware {
        Hardware::Cores
    }

    fn count(&self, unit: &Unit<'_>, cancel: &Cancel) -> Result<Option<u128>, Error> {
        let mut launch = KernelLaunch::new(unit, true);
        (self.launch)(&mut launch);
        let mut sums = Emulator { warps: 2 }.run(&launch, None, cancel)?;
        (self.sums)(&mut sums);
        launch.count(&sums)
    }
}

#[test]
fn a_card_that_counts_wrongly_fails_its_test() {
    assert_eq!(size_with_a_wrong_count(&SOUND), Ok(None));
    let one_too_many = Altered { sums: |sums| sums[Sum::Low as usize] += 1, ..SOUND };
    assert_eq!(size_with_a_wrong_count(&one_too_many), Ok(Some(13)));
    let cannot_fold = Altered { launch: |launch| launch.parameters.edges *= 3, ..SOUND };
    assert_eq!(size_with_a_wrong_count(&cannot_fold), Ok(Some(16)));
}

#[test]
fn an_unfinished_task_is_an_error() {
    let device = Altered { sums: |sums| sums[Sum::Finished as usize] -= 1, ..SOUND };
    let count = device.count(&division(12).unit(0), &Cancel::default());
    assert!(matches!(count, Err(Error::Failed(_))), "{count:?}");
}

#[test]
fn a_unit_whose_entries_grow_too_large_is_counted_on_the_cpu() {
    const TIGHT: Altered = Altered {
        launch: |launch| launch.parameters.entry_limit = 4,
        // Whatever an overflow may have done to the count.
        sums: |sums| {
            for sums in sums.chunks_mut(Sum::COUNT) {
                sums[Sum::Low as usize] += sums[Sum::Overflows as usize];
            }
        },
    };
    let (division, cancel) = (Arc::new(division(13)), Cancel::default());
    let units = 0..division.total();
    assert!(units.clone().any(|unit| TIGHT.count(&division.unit(unit), &cancel) == Ok(None)));
    let counter = KernelCounter::boxed(TIGHT, division);
    assert_eq!(units.map(|unit| counter.count(unit, &cancel)).sum::<Result<u128, _>>(), Ok(73_712));
}

#[test]
fn only_an_old_card_is_passed_over_and_only_for_another() {
    let old = || Err(CardError::TooOld { card: "card 0".into(), has: (6, 1) });
    let wrong = || Err(CardError::CountsWrongly { card: "card 1".into(), size: 13 });
    assert_eq!(usable(vec![old(), Ok(1)]), Ok(vec![1]));
    assert_eq!(usable(vec![Ok(0), wrong()]), wrong().map(|card| vec![card]));
    assert_eq!(
        usable(vec![old()]).unwrap_err().to_string(),
        "card 0 is too old: it has compute capability 6.1, and 7.0 is needed"
    );
    assert_eq!(numbers(Some(2), 2), Err(CardError::NoSuchCard { number: 2, cards: 2 }));
}
