//! Which scale, title and ticks an axis gets.

use crate::Measure;
use crate::views::speed::chart::{Along, Curve, Dot};
use nqueens_render::plain_text;

use super::scale::{Quantity, Scale, Spacing};

/// Beyond this, n or work is on a log scale.
pub(super) const LARGEST_LINEAR: f64 = 64.0;
/// So many sizes each get a tick.
const MOST_OWN_TICKS: usize = 12;

#[derive(Clone)]
pub(super) struct Axis {
    pub(super) title: String,
    pub(super) ticks: Vec<Tick>,
    /// Whether every tick needs its label, since none can be guessed from the others.
    pub(super) has_names: bool,
    scale: Scale,
    /// The value that each place stands for, on an axis of places.
    values: Option<Vec<f64>>,
}

#[derive(Clone)]
pub(super) struct Tick {
    pub(super) share: f64,
    pub(super) label: String,
}

impl Axis {
    /// From 0 at its start to 1 at its end.
    pub(super) fn share(&self, value: f64) -> f64 {
        self.scale.share(self.values.as_ref().map_or(value, |values| values[value as usize]))
    }

    /// For the figures of these curves.
    pub(super) fn of_measure(measure: Measure, along: &Along, curves: &[Curve]) -> Self {
        let spans = dots(curves).filter_map(|dot| dot.span).flat_map(<[f64; 2]>::from);
        let scale = Scale::spanning(dots(curves).map(|dot| dot.y).chain(spans));
        let from_zero = Scale { low: 0.0, ..scale };
        let (title, quantity, scale) = match measure {
            _ if *along == Along::Threads => {
                let high = scale.high.max(ideal_speed_up(curves));
                ("speed-up".into(), Quantity::Fraction, Scale { high, ..from_zero })
            }
            Measure::Time => ("time".into(), Quantity::Seconds, scale.fitting()),
            Measure::Memory => ("peak memory".into(), Quantity::Bytes, scale.fitting()),
            Measure::Success => {
                ("runs that succeeded".into(), Quantity::Share, Scale { high: 1.0, ..from_zero })
            }
            // Several curves differ mostly in their last few pairs.
            Measure::Convergence if curves.len() > 1 => {
                ("attacking pairs".into(), Quantity::Whole, from_zero.fitting())
            }
            Measure::Convergence => ("attacking pairs".into(), Quantity::Whole, from_zero),
            Measure::Nodes => ("nodes".into(), Quantity::Whole, scale.fitting()),
            Measure::Checks => ("checks".into(), Quantity::Whole, scale.fitting()),
            Measure::Work => (work(curves), Quantity::Whole, scale.fitting()),
        };
        let scale = scale.rounded(quantity);
        Self::new(&title, scale, &scale.ticks(quantity), quantity)
    }

    /// For what these curves are drawn against.
    pub(super) fn along(along: &Along, curves: &[Curve]) -> Self {
        let scale = Scale::spanning(dots(curves).map(|dot| dot.x));
        match along {
            Along::Sizes if scale.high > LARGEST_LINEAR => {
                Self::of_counts("board size n", scale.logarithmic(), curves)
            }
            Along::Sizes => Self::of_counts("board size n", scale, curves),
            Along::Threads => Self::of_counts("threads", scale, curves),
            Along::Boards(names) => Self::of_names("board", names),
            Along::Option { key, values } => Self::of_option(key, values),
            Along::Work => {
                let scale = if scale.high > LARGEST_LINEAR {
                    scale.logarithmic()
                } else {
                    Scale { low: 0.0, ..scale }
                };
                let scale = scale.rounded(Quantity::Whole);
                Self::new(&work(curves), scale, &scale.ticks(Quantity::Whole), Quantity::Whole)
            }
            Along::Time => {
                let scale = scale.logarithmic().rounded(Quantity::Seconds);
                Self::new("time", scale, &scale.ticks(Quantity::Seconds), Quantity::Seconds)
            }
            Along::Nothing => {
                Self::of_names("", &Vec::from_iter(curves.iter().map(|curve| curve.label.clone())))
            }
        }
    }

    fn new(title: &str, scale: Scale, ticks: &[f64], quantity: Quantity) -> Self {
        let tick =
            |&value: &f64| Tick { share: scale.share(value), label: scale.label(value, quantity) };
        let remark = if scale.spacing == Spacing::Linear { "" } else { " (log scale)" };
        Self {
            title: plain_text(title) + remark,
            ticks: ticks.iter().map(tick).collect(),
            has_names: false,
            scale,
            values: None,
        }
    }

    fn of_counts(title: &str, scale: Scale, curves: &[Curve]) -> Self {
        let mut own: Vec<_> = dots(curves).map(|dot| dot.x).collect();
        own.sort_by(f64::total_cmp);
        own.dedup();
        let ticks = if own.len() <= MOST_OWN_TICKS { own } else { scale.ticks(Quantity::Whole) };
        Self::new(title, scale, &ticks, Quantity::Whole)
    }

    fn of_names(title: &str, names: &[String]) -> Self {
        let scale = Scale { spacing: Spacing::Linear, low: -0.5, high: names.len() as f64 - 0.5 };
        Self {
            has_names: true,
            ..Self::of_places(
                title,
                scale,
                (0..names.len()).map(|place| place as f64).collect(),
                names,
            )
        }
    }

    /// Numbers are to scale, linear or logarithmic, unless on both some would hide each other.
    fn of_option(key: &str, values: &[String]) -> Self {
        const LINEAR_BONUS: f64 = 1.5;
        const LEAST_GAP_OF_MEAN: f64 = 0.2;
        let number =
            |value: &String| value.parse().ok().filter(|number| (0.0..1e20).contains(number));
        let Some(numbers) = values.iter().map(number).collect::<Option<Vec<f64>>>() else {
            return Self::of_names(key, values);
        };
        let least_gap = |scale: Scale| {
            let gaps = numbers.windows(2).map(|pair| scale.share(pair[1]) - scale.share(pair[0]));
            gaps.fold(1.0, f64::min)
        };
        let linear = Scale::spanning(numbers.iter().copied());
        let log = linear.logarithmic();
        let scale = if least_gap(log) > LINEAR_BONUS * least_gap(linear) { log } else { linear };
        if least_gap(scale) * (numbers.len() - 1) as f64 > LEAST_GAP_OF_MEAN {
            Self::of_places(key, scale, numbers, values)
        } else {
            Self::of_names(&format!("{key} (not to scale)"), values)
        }
    }

    fn of_places(title: &str, scale: Scale, values: Vec<f64>, labels: &[String]) -> Self {
        let tick = |(&value, label): (&f64, &String)| Tick {
            share: scale.share(value),
            label: plain_text(label),
        };
        let ticks = values.iter().zip(labels).map(tick).collect();
        Self { ticks, values: Some(values), ..Self::new(title, scale, &[], Quantity::Whole) }
    }
}

pub(super) fn dots(curves: &[Curve]) -> impl Iterator<Item = &Dot> + Clone {
    curves.iter().flat_map(|curve| &curve.dots)
}

/// The most threads over the fewest.
pub(super) fn ideal_speed_up(curves: &[Curve]) -> f64 {
    let threads = Scale::spanning(dots(curves).map(|dot| dot.x));
    threads.high / threads.low.max(1.0)
}

/// The curves share their unit.
fn work(curves: &[Curve]) -> String {
    curves[0].unit.as_ref().map_or("work".into(), |unit| format!("work, in {unit}"))
}
