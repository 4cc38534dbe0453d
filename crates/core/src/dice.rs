use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Random choices. The same seed gives the same ones on every platform.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Dice for a seed, such as that of the [`Context`](crate::Context::seed).
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Other dice, seeded by these, for work that runs apart.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(Pcg64Mcg::from_rng(&mut self.0))
    }

    /// A whole number from 0 to `limit` − 1.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> u64::BITS) as usize
    }

    /// Like [`below`](Self::below), which favours some numbers by up to `limit` parts in 2⁶⁴. This
    /// favours none: it throws again where the other would.
    #[inline]
    pub fn evenly_below(&mut self, limit: u64) -> u64 {
        loop {
            let scaled = u128::from(self.0.next_u64()) * u128::from(limit);
            // Lemire's test. Its first half nearly always spares the division.
            let remainder = scaled as u64;
            if remainder >= limit || remainder >= limit.wrapping_neg() % limit {
                return (scaled >> u64::BITS) as u64;
            }
        }
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        let digits = f64::MANTISSA_DIGITS;
        (self.0.next_u64() >> (u64::BITS - digits)) as f64 / (1_u64 << digits) as f64
    }

    /// A few different numbers below `limit`: `count` of them, or all if there are fewer.
    pub fn several_below(&mut self, count: usize, limit: usize) -> Vec<usize> {
        let mut drawn = Vec::with_capacity(count.min(limit));
        while drawn.len() < count.min(limit) {
            let number = self.below(limit);
            if !drawn.contains(&number) {
                drawn.push(number);
            }
        }
        drawn
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An item of least cost. Each of several that tie is as likely as the others.
    pub fn least<T, Cost: Ord>(
        &mut self,
        mut items: impl Iterator<Item = T>,
        cost_of: impl Fn(&T) -> Cost,
    ) -> Option<T> {
        let mut chosen = items.next()?;
        let mut least = cost_of(&chosen);
        let mut ties = 1;
        for item in items {
            let cost = cost_of(&item);
            if cost > least {
                continue;
            }
            // The k-th of the ties takes over with chance 1/k, which is fair to all k.
            ties = if cost < least { 1 } else { ties + 1 };
            least = cost;
            if self.below(ties) == 0 {
                chosen = item;
            }
        }
        Some(chosen)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fmt::Debug;

    use super::*;

    /// Each of the `outcomes` comes as often as the others, within four standard deviations.
    #[track_caller]
    fn assert_fair<T: Ord + Debug>(outcomes: usize, mut throw: impl FnMut(&mut Dice) -> T) {
        const EACH: usize = 10_000;
        let mut dice = Dice::new(1);
        let mut tally = BTreeMap::<T, usize>::new();
        for _ in 0..EACH * outcomes {
            *tally.entry(throw(&mut dice)).or_default() += 1;
        }
        assert_eq!(tally.len(), outcomes, "{tally:?}");
        assert!(tally.values().all(|times| times.abs_diff(EACH) < 4 * EACH.isqrt()), "{tally:?}");
    }

    #[test]
    fn every_kind_of_throw_is_fair() {
        assert_fair(7, |dice| dice.below(7));
        assert_fair(7, |dice| dice.evenly_below(7));
        // Without the second throws, multiples of 3 would come twice as often as other numbers.
        assert_fair(3, |dice| dice.evenly_below(3 << 62) % 3);
        assert_fair(7, |dice| dice.fork().below(7));
        assert_fair(10, |dice| (10.0 * dice.fraction()) as u8);
        assert_fair(12, |dice| dice.several_below(2, 4));
        assert_fair(2, |dice| dice.several_below(5, 2));
        assert_fair(3, |dice| dice.least(0..6, |&index| [4, 4, 1, 2, 1, 1][index]));
        assert_fair(6, |dice| {
            let mut items = [0, 1, 2];
            dice.shuffle(&mut items);
            items
        });
    }
}
