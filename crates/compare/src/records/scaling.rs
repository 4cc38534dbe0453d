//! How a solver's time and work go with n.

use super::series::Series;
use super::sizes::DOUBLING_FROM;
use crate::Measure;

/// Steps that differ by more than this factor follow no one growth. Odd and even sizes differ by
/// up to two.
const MOST_UNEVEN: f64 = 2.5;
/// A smaller step is noise, or a program's start-up.
const LEAST_GROWTH: f64 = 1.2;

/// How a measure grows with n.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    /// How many times as large it gets with each step.
    pub factor: f64,
    /// Whether a step doubles n. If not, it adds 1.
    pub is_per_doubling: bool,
}

/// The largest n that a solver does in a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LargestInASecond {
    /// The size.
    pub n: usize,
    /// Whether a larger one might fit too, since it was not seen to take longer.
    pub at_least: bool,
}

impl Series {
    /// The largest size that took no more than a second.
    pub fn reach(&self) -> Option<LargestInASecond> {
        let n = self.points.iter().rfind(|point| point.median() <= 1.0)?.n;
        let next_is_slower =
            self.at(n + 1).is_some() || self.waited_at(n + 1).is_some_and(|waited| waited >= 1.0);
        Some(LargestInASecond { n, at_least: !next_is_slower || self.depends_on_luck() })
    }

    /// How a measure grows with n at the largest sizes. It is the mean of the last two steps, since
    /// odd and even sizes differ. It is `None` unless the last few steps all grow about alike.
    pub fn growth(&self, measure: Measure) -> Option<Growth> {
        self.growth_up_to(measure, usize::MAX)
    }

    /// The same from the sizes up to this one.
    pub(crate) fn growth_up_to(&self, measure: Measure, largest: usize) -> Option<Growth> {
        let sizes = self.points.iter().map(|point| point.n).filter(|&n| n <= largest);
        let values: Vec<_> = sizes.filter_map(|n| Some((n, measure.value(self, n)?))).collect();
        let &[.., first, (before, _), last] = values.as_slice() else { return None };
        let is_per_doubling = before >= DOUBLING_FROM && last.0 > before + before / 4;
        let (fewest_steps, most_steps) =
            if self.depends_on_luck() && !is_per_doubling { (5, 6) } else { (2, 3) };
        let pairs = values.windows(2).rev().take(most_steps);
        let factors: Vec<_> = pairs.map(|pair| factor(pair[0], pair[1], is_per_doubling)).collect();
        let least = factors.iter().copied().fold(f64::INFINITY, f64::min);
        let most = factors.iter().copied().fold(0.0, f64::max);
        let is_steady =
            factors.len() >= fewest_steps && least >= LEAST_GROWTH && most <= MOST_UNEVEN * least;
        let factor = factor(first, last, is_per_doubling);
        let grows = measure == Measure::Time || measure.is_count();
        (grows && is_steady && factor.is_finite()).then_some(Growth { factor, is_per_doubling })
    }

    /// The likely time at a larger size. It is a guess, so it only plans runs and is never shown.
    pub(crate) fn forecast(&self, n: usize) -> f64 {
        match self.points.as_slice() {
            [.., last] if self.depends_on_luck() && last.n >= DOUBLING_FROM => {
                last.median() * n as f64 / last.n as f64
            }
            [.., first, _, last] if !self.depends_on_luck() => {
                let factor = factor((first.n, first.median()), (last.n, last.median()), false);
                last.median() * factor.max(1.0).powf((n - last.n) as f64)
            }
            _ => 0.0,
        }
    }
}

/// The factor from one size's value to another's, for each step of n or for each doubling.
fn factor((from, before): (usize, f64), (to, after): (usize, f64), is_per_doubling: bool) -> f64 {
    let steps = if is_per_doubling { (to as f64 / from as f64).log2() } else { (to - from) as f64 };
    (after / before).powf(1.0 / steps)
}
