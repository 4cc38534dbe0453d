//! From a value to its place along an axis, and the round values that get a label.

use nqueens_render::grouped;

/// Values within this factor of each other read better on a linear scale.
const WIDEST_LINEAR: f64 = 20.0;
const MOST_TICKS: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spacing {
    Linear,
    Log,
    /// Of one more than the value, so that zero has a place.
    LogFromZero,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub(super) spacing: Spacing,
    pub(super) low: f64,
    pub(super) high: f64,
}

/// What the values are, and so how they are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quantity {
    Whole,
    Fraction,
    Seconds,
    Bytes,
    Share,
}

impl Scale {
    /// From the least of the values to the greatest.
    pub(super) fn spanning(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values
            .fold((f64::INFINITY, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        Self { spacing: Spacing::Linear, low, high }
    }

    pub(super) fn logarithmic(self) -> Self {
        Self { spacing: if self.low > 0.0 { Spacing::Log } else { Spacing::LogFromZero }, ..self }
    }

    /// Logarithmic if the values lie far apart, and otherwise from zero.
    pub(super) fn fitting(self) -> Self {
        let least = if self.low > 0.0 { self.low } else { 1.0 };
        if self.high > WIDEST_LINEAR * least {
            self.logarithmic()
        } else {
            Self { low: 0.0, ..self }
        }
    }

    /// Widened to round values.
    pub(super) fn rounded(self, quantity: Quantity) -> Self {
        if self.spacing == Spacing::Linear {
            let step = self.step(quantity);
            return Self { high: step * (self.high / step).ceil().max(1.0), ..self };
        }
        let marks = self.log_marks();
        let low = marks.iter().copied().rfind(|&mark| mark <= self.low).unwrap_or(self.low);
        let high = marks.iter().copied().find(|&mark| mark >= self.high).unwrap_or(self.high);
        Self { low, high, ..self }
    }

    /// From 0 at `low` to 1 at `high`.
    pub(super) fn share(self, value: f64) -> f64 {
        let stretched = |value: f64| match self.spacing {
            Spacing::Linear => value,
            Spacing::Log => value.ln(),
            Spacing::LogFromZero => value.ln_1p(),
        };
        let length = stretched(self.high) - stretched(self.low);
        if length > 0.0 { (stretched(value) - stretched(self.low)) / length } else { 0.5 }
    }

    /// The round values within it.
    pub(super) fn ticks(self, quantity: Quantity) -> Vec<f64> {
        let mut ticks = match self.spacing {
            Spacing::Linear => {
                let step = self.step(quantity);
                let multiples = (self.low / step).floor() as u64..=(self.high / step).ceil() as u64;
                multiples.map(|multiple| multiple as f64 * step).collect()
            }
            _ => self.log_marks(),
        };
        ticks.retain(|&tick| (-1e-9..1.0 + 1e-9).contains(&self.share(tick)));
        ticks
    }

    /// 1, 2 or 5 times a power of ten.
    fn step(self, quantity: Quantity) -> f64 {
        let is_whole = matches!(quantity, Quantity::Whole | Quantity::Bytes);
        let least = ((self.high - self.low) / MOST_TICKS).max(if is_whole { 1.0 } else { 1e-15 });
        let power = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0]
            .map(|digit| digit * power)
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(10.0 * power)
    }

    /// Powers of ten around it, and 2 and 5 times those if they are few.
    fn log_marks(self) -> Vec<f64> {
        let first = if self.low > 0.0 { self.low.log10().floor() as i32 } else { 0 };
        let last = self.high.max(self.low).log10().ceil() as i32;
        let digits: &[f64] = if last - first <= 3 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let marks = (first..=last)
            .flat_map(|power| digits.iter().map(move |digit| digit * 10_f64.powi(power)));
        (self.low == 0.0).then_some(0.0).into_iter().chain(marks).collect()
    }

    pub(super) fn label(self, value: f64, quantity: Quantity) -> String {
        const LARGEST_IN_FULL: f64 = 1e5;
        match quantity {
            Quantity::Share => format!("{:.0}%", 100.0 * value),
            _ if value == 0.0 => "0".into(),
            Quantity::Seconds => {
                in_units(value, [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")])
            }
            Quantity::Bytes => in_units(value, [(1e9, "GB"), (1e6, "MB"), (1e3, "kB"), (1.0, "B")]),
            Quantity::Fraction => three_decimals(value).to_string(),
            Quantity::Whole if self.high > LARGEST_IN_FULL => {
                in_powers(value).unwrap_or_else(|| grouped(value.round() as u128))
            }
            Quantity::Whole => grouped(value.round() as u128),
        }
    }
}

/// As `10⁶` or `2.5×10⁶`; `None` for a number that is small, or not round.
fn in_powers(value: f64) -> Option<String> {
    let scientific = format!("{:e}", value.round());
    let (digits, power) = scientific.split_once('e')?;
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    let power: String = power.bytes().filter_map(raised).collect();
    let factor = if digits == "1" { String::new() } else { format!("{digits}×") };
    (value >= 100.0 && digits.len() <= "2.5".len()).then(|| format!("{factor}10{power}"))
}

/// In the first of these units that the value reaches.
fn in_units(value: f64, units: [(f64, &str); 4]) -> String {
    let (size, name) = units.into_iter().find(|(size, _)| value > 0.99 * size).unwrap_or(units[3]);
    format!("{} {name}", three_decimals(value / size))
}

fn three_decimals(value: f64) -> f64 {
    (1000.0 * value).round() / 1000.0
}

#[test]
fn large_ticks_are_short_and_written_alike() {
    let labels = |low, high| {
        let scale =
            Scale { spacing: Spacing::Linear, low, high }.fitting().rounded(Quantity::Whole);
        let ticks = scale.ticks(Quantity::Whole).into_iter();
        ticks.map(|tick| scale.label(tick, Quantity::Whole)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels(856_188.0, 27e6), "5×10⁵ 10⁶ 2×10⁶ 5×10⁶ 10⁷ 2×10⁷ 5×10⁷");
    assert_eq!(labels(1e6, 2.4e6), "0 5×10⁵ 10⁶ 1.5×10⁶ 2×10⁶ 2.5×10⁶");
    assert_eq!(labels(3.0, 9000.0), "1 10 100 1,000 10,000");
}
