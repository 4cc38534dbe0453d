//! Splits a chart into panels that can be read: few curves in each, and one unit of work.

use std::mem;

use crate::views::speed::chart::{Along, Chart, Curve};
use crate::views::speed::names::ShortNames;
use crate::{Measure, Report};
use nqueens_core::Task;
use nqueens_render::plain_text;

use super::axes::{Axis, LARGEST_LINEAR, dots};
use super::frame;
use super::looks::{COLOURS, Look};
use super::notes::notes;
use crate::views::speed::rows::{self, OTHERS};

/// A log scale squeezes the searches of a climb together, so they get a close-up to this size.
const CLOSE_UP: f64 = 32.0;
/// Where each solver is one dot, beside its name.
const MOST_NAMES: usize = 15;
/// So many of a user's programs are shown in every family's panel.
const MOST_GUESTS: usize = 3;

/// One plot: a title, two axes and up to ten curves.
pub struct Panel {
    /// The chart's title, and what sets this panel apart.
    pub title: String,
    pub(super) notes: Vec<String>,
    pub(super) along: Along,
    /// Their labels leave out what the title says.
    pub(super) curves: Vec<Curve>,
    /// One for each curve.
    pub(super) looks: Vec<Look>,
    pub(super) base: Axis,
    pub(super) values: Axis,
    /// The margin for labels to the right of the curves, which is the same in panels that share axes.
    pub(super) margin: f64,
}

struct CurveGroup {
    heading: Option<String>,
    curves: Vec<Curve>,
}

/// The panels of each chart of this task and figure.
pub(super) fn of(report: &Report, task: Task, measure: Measure) -> Vec<Panel> {
    let mut charts = report.charts(task, measure);
    if report.climbed {
        charts = charts.into_iter().flat_map(near_and_far).collect();
    }
    charts.into_iter().flat_map(|chart| split(chart, measure)).collect()
}

/// A climb to large sizes as two charts: the small sizes, and the doublings of those that get far.
fn near_and_far(chart: Chart) -> Vec<Chart> {
    if chart.along != Along::Sizes || dots(&chart.curves).all(|dot| dot.x <= LARGEST_LINEAR) {
        return vec![chart];
    }
    let mut near = chart.clone();
    near.title += &format!(", to n = {CLOSE_UP}");
    near.curves.iter_mut().for_each(|curve| curve.dots.retain(|dot| dot.x <= CLOSE_UP));
    near.curves.retain(|curve| !curve.dots.is_empty());
    let mut far = chart;
    far.title += ", for those that get far";
    far.curves.retain(|curve| curve.dots.iter().any(|dot| dot.x > CLOSE_UP));
    for curve in &mut far.curves {
        curve.dots.retain(|dot| dot.x > CLOSE_UP || (dot.x as u64).is_power_of_two());
    }
    [near, far].into_iter().filter(|chart| !chart.curves.is_empty()).collect()
}

/// The panels share their axes, but for an axis of work where their units differ.
fn split(mut chart: Chart, measure: Measure) -> Vec<Panel> {
    chart.curves.iter_mut().for_each(|curve| curve.label = plain_text(&curve.label));
    let shared_base = Axis::along(&chart.along, &chart.curves);
    let mut panels = Vec::new();
    for alike in rows::groups(chart.curves, |curve| curve.unit.clone()) {
        let values = Axis::of_measure(measure, &chart.along, &alike);
        let base = if chart.along == Along::Work {
            Axis::along(&chart.along, &alike)
        } else {
            shared_base.clone()
        };
        let first = panels.len();
        for CurveGroup { heading, mut curves } in groups(alike, &chart.along) {
            let shared_name = shorten_labels(&mut curves, &chart.along);
            let heading = shared_name.or(heading.map(|heading| format!(": {heading}")));
            let base = match chart.along {
                Along::Nothing => Axis::along(&chart.along, &curves),
                _ => base.clone(),
            };
            panels.push(Panel {
                title: plain_text(&chart.title) + &heading.unwrap_or_default(),
                notes: notes(measure, &chart.along, &curves),
                along: chart.along.clone(),
                margin: 0.0,
                looks: Vec::new(),
                curves,
                base,
                values: values.clone(),
            });
        }
        let margin = panels[first..].iter().map(frame::right_margin).fold(0.0, f64::max);
        panels[first..].iter_mut().for_each(|panel| panel.margin = margin);
    }
    panels
}

/// One group if the curves are few. If not, one for each family, and several for a large family.
/// A user's own programs join each group, if they are few enough, since they are there to be compared.
fn groups(curves: Vec<Curve>, along: &Along) -> Vec<CurveGroup> {
    let most = if *along == Along::Nothing { MOST_NAMES } else { COLOURS.len() };
    if curves.len() <= most {
        return vec![CurveGroup { heading: None, curves }];
    }
    let are_few = curves.iter().filter(|curve| curve.family == OTHERS).count() <= MOST_GUESTS;
    let (guests, curves): (Vec<_>, Vec<_>) =
        curves.into_iter().partition(|curve| curve.family == OTHERS && are_few);
    let room = most - guests.len();
    let mut groups = Vec::new();
    for family in rows::groups(curves, |curve| curve.family) {
        // The solvers of a sweep that differ only in their last option belong together.
        let is_large = family.len() > room;
        let stem = |curve: &Curve| curve.label.rsplit_once(':').map(|(stem, _)| stem.to_owned());
        for kin in rows::groups(family, |curve| stem(curve).filter(|_| is_large)) {
            let even_size = kin.len().div_ceil(kin.len().div_ceil(room));
            groups.extend(kin.chunks(even_size).map(|curves| CurveGroup {
                heading: Some(curves[0].family.into()),
                curves: [curves, &guests].concat(),
            }));
        }
    }
    groups
}

/// Returns what it took off, as the end of the title. A curve that is alone needs no label.
fn shorten_labels(curves: &mut [Curve], along: &Along) -> Option<String> {
    if let [only] = curves {
        return (*along != Along::Nothing).then(|| format!(": {}", mem::take(&mut only.label)));
    }
    let short = ShortNames::of(&Vec::from_iter(curves.iter().map(|curve| &curve.label)));
    for (curve, name) in curves.iter_mut().zip(short.names) {
        curve.label = name;
    }
    Some(short.end_of_title).filter(|end| !end.is_empty())
}
