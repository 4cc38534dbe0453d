//! How a solver's time goes with n.

use super::point::Point;
use super::series::Series;
use super::sizes::DOUBLING_FROM;

/// Steps that differ by more than this factor follow no one growth. Odd and even sizes differ by
/// up to two.
const MOST_UNEVEN: f64 = 2.5;
/// A smaller step is noise, or a program's start-up.
const LEAST_GROWTH: f64 = 1.2;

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
        Some(LargestInASecond { n, at_least: !next_is_slower || self.is_erratic() })
    }

    /// By how much the time grows with a step of n, and whether that step is a doubling. It is the
    /// mean of the last two steps, since odd and even sizes differ. It is `None` unless the last
    /// few steps all grow about alike.
    pub fn growth(&self) -> Option<(f64, bool)> {
        let [.., first, before, last] = self.points.as_slice() else { return None };
        let doubles = before.n >= DOUBLING_FROM && last.n > before.n + before.n / 4;
        let (fewest_steps, most_steps) =
            if self.is_erratic() && !doubles { (5, 6) } else { (2, 3) };
        let pairs = self.points.windows(2).rev().take(most_steps);
        let factors: Vec<_> = pairs.map(|pair| factor(&pair[0], &pair[1], doubles)).collect();
        let least = factors.iter().copied().fold(f64::INFINITY, f64::min);
        let most = factors.iter().copied().fold(0.0, f64::max);
        let is_steady =
            factors.len() >= fewest_steps && least >= LEAST_GROWTH && most <= MOST_UNEVEN * least;
        is_steady.then(|| (factor(first, last, doubles), doubles))
    }

    /// The likely time at a larger size. It is a guess, so it only plans runs and is never shown.
    pub(crate) fn forecast(&self, n: usize) -> f64 {
        match self.points.as_slice() {
            [.., last] if self.is_erratic() && last.n >= DOUBLING_FROM => {
                last.median() * n as f64 / last.n as f64
            }
            [.., first, _, last] if !self.is_erratic() => {
                last.median() * factor(first, last, false).max(1.0).powf((n - last.n) as f64)
            }
            _ => 0.0,
        }
    }
}

/// The factor in time from one size to the other, for each step of n or for each doubling.
fn factor(from: &Point, to: &Point, doubles: bool) -> f64 {
    let steps = if doubles { (to.n as f64 / from.n as f64).log2() } else { (to.n - from.n) as f64 };
    (to.median() / from.median()).powf(1.0 / steps)
}
