use serde::Serialize;

use crate::{Estimate, Rounded};

/// An estimate as the JSON of `nqueens approx`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Document {
    confidence: f64,
    estimate: String,
    high: String,
    low: String,
    n: usize,
    /// Whether the samples were too few for the interval to be trusted.
    rough: bool,
    samples: String,
    seed: String,
}

impl Estimate {
    /// Its JSON, with what it was made from.
    pub fn document(&self, size: usize, samples: u64, seed: u64) -> Document {
        let Rounded { value, low, high } = self.rounded();
        Document {
            confidence: 0.95,
            estimate: value,
            high,
            low,
            n: size,
            rough: self.is_rough(),
            samples: samples.to_string(),
            seed: seed.to_string(),
        }
    }
}
