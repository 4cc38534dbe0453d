//! The loops of a count, which an estimate thins out.

use std::time::Instant;

use nqueens_core::{Cancel, Error};

/// How the loops are run: in full or thinned out, and until when.
pub(crate) struct Pace<'a> {
    pub(crate) cancel: &'a Cancel,
    pub(crate) thinning: Option<&'a mut Thinning>,
}

/// Knuth's estimate of a search: take one branch at random, and multiply its cost by the number of
/// branches.
pub(crate) struct Thinning {
    random: u64,
    weight: f64,
    since: Instant,
    seconds: f64,
}

impl<'a> Pace<'a> {
    /// The pace of a real count, which leaves nothing out.
    pub(crate) fn full(cancel: &'a Cancel) -> Self {
        Self { cancel, thinning: None }
    }

    pub(crate) fn is_thinned(&self) -> bool {
        self.thinning.is_some()
    }

    /// Does `body` for each of `0..count`. An estimate does it for just one.
    pub(crate) fn each(
        &mut self,
        count: usize,
        mut body: impl FnMut(usize, &mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(thinning) = self.thinning.as_mut().filter(|_| count > 1) else {
            return (0..count)
                .try_for_each(|index| self.cancel.check().and_then(|()| body(index, self)));
        };
        thinning.scale(count as f64);
        let chosen = thinning.below(count as u64) as usize;
        body(chosen, self)?;
        self.thinning.iter_mut().for_each(|thinning| thinning.scale(1.0 / count as f64));
        Ok(())
    }
}

impl Thinning {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: seed, weight: 1.0, since: Instant::now(), seconds: 0.0 }
    }

    /// The time that the work since [`new`](Self::new) would have taken in full.
    pub(crate) fn seconds(mut self) -> f64 {
        self.scale(1.0);
        self.seconds
    }

    fn scale(&mut self, factor: f64) {
        let now = Instant::now();
        self.seconds += self.weight * (now - self.since).as_secs_f64();
        (self.since, self.weight) = (now, self.weight * factor);
    }

    /// Knuth's linear congruential generator for MMIX is random enough to choose a branch.
    fn below(&mut self, limit: u64) -> u64 {
        self.random = self
            .random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        ((u128::from(self.random) * u128::from(limit)) >> 64) as u64
    }
}
