//! From independent estimates to one, with an interval. Logarithms and powers come from `libm`,
//! since the last digit of the platform's own may differ, and a seed's figures must not.

/// An estimate of the number of solutions. It is never an exact count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The lower end of an interval that holds the true count for about 95 seeds in 100.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// An [`Estimate`] as text such as `3.374e20`, with the digits that its interval warrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounded {
    /// Rounded to the nearest.
    pub value: String,
    /// Rounded down.
    pub low: String,
    /// Rounded up.
    pub high: String,
}

/// Beyond this margin the estimates are too lopsided for their spread to be trusted.
const WIDEST_TRUSTED: f64 = 0.2;

impl Estimate {
    /// The mean of thirty or more independent estimates, of which at least one is above 0.
    pub(crate) fn from_repeats(repeats: &[f64]) -> Self {
        let count = repeats.len() as f64;
        let value = repeats.iter().sum::<f64>() / count;
        // The square of an estimate can overflow, so the errors are relative.
        let errors = repeats.iter().map(|repeat| repeat / value - 1.0);
        let variance = errors.map(|error| error * error).sum::<f64>() / (count - 1.0);
        let margin = student_t(count - 1.0) * (variance / count).sqrt();
        // Now and then a repeat is far too large, and none can be far too small. So the interval
        // is symmetric as a factor, and reaches further up than down.
        let factor = 1.0 + margin + margin * margin / 2.0;
        Self { value, low: value / factor, high: value * factor }
    }

    /// How far the interval reaches, as a share of the value: 0.01 for ±1%.
    pub fn margin(&self) -> f64 {
        if self.high == self.value { 0.0 } else { self.high / self.value - 1.0 }
    }

    /// Whether there were so few samples that the interval may miss more often than it should.
    pub fn is_rough(&self) -> bool {
        self.margin() > WIDEST_TRUSTED
    }

    /// The three figures as text.
    pub fn rounded(&self) -> Rounded {
        // The last digit is worth about a tenth of the margin at most, so rounding widens little.
        let decimals = match self.margin() {
            margin @ 1e-9.. => (1.0 - libm::log10(margin)).ceil().max(2.0) as usize,
            _ => 2,
        };
        Rounded {
            value: format!("{:.decimals$e}", self.value),
            low: scientific(self.low, decimals, f64::floor),
            high: scientific(self.high, decimals, f64::ceil),
        }
    }
}

/// The 97.5% point of Student's t, by the start of its series in 1/`freedom`.
fn student_t(freedom: f64) -> f64 {
    1.959_964 + 2.372_3 / freedom + 2.822_5 / (freedom * freedom)
}

fn scientific(number: f64, decimals: usize, round: fn(f64) -> f64) -> String {
    let exponent = if number > 0.0 { libm::log10(number).floor() as i32 } else { 0 };
    let last_digit = libm::exp10(f64::from(exponent - decimals as i32));
    // A number that is round already must not move by the error of this division.
    let digits = (number / last_digit * 1e3).round() / 1e3;
    format!("{:.decimals$e}", round(digits) * last_digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_matches_the_table_of_t() {
        for (freedom, tabled) in [(30.0, 2.0423), (60.0, 2.0003), (1000.0, 1.9623)] {
            assert!((student_t(freedom) - tabled).abs() < 2e-4, "{freedom}");
        }
    }

    #[test]
    fn rounding_never_narrows_the_interval() {
        for ([low, value, high], expected) in [
            ([3.3618e20, 3.37e20, 3.3782e20], ["3.3618e20", "3.3700e20", "3.3782e20"]),
            ([2.3489e117, 2.4e117, 2.4511e117], ["2.348e117", "2.400e117", "2.452e117"]),
            ([7.777, 8.8, 9.999], ["7.77e0", "8.80e0", "1.00e1"]),
            ([1.0, 1.0, 1.0], ["1.00e0", "1.00e0", "1.00e0"]),
            ([0.0, 0.0, 0.0], ["0.00e0", "0.00e0", "0.00e0"]),
        ] {
            let Rounded { value, low, high } = Estimate { value, low, high }.rounded();
            assert_eq!([low, value, high], expected);
        }
    }
}
