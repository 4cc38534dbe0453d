//! Which marks a panel uses, and the lines below it that explain them.

use crate::Measure;
use crate::views::speed::chart::{Along, Curve};
use nqueens_render::grouped;

use super::axes::dots;

const MOST_DOTS: usize = 60;

/// Whether a mark and a bar for every dot would hide the curves.
pub(super) fn is_crowded(curves: &[Curve]) -> bool {
    dots(curves).count() > MOST_DOTS
}

pub(super) fn has_bars(curves: &[Curve]) -> bool {
    !is_crowded(curves) && dots(curves).any(|dot| dot.span.is_some())
}

/// Up to two lines.
pub(super) fn notes(measure: Measure, along: &Along, curves: &[Curve]) -> Vec<String> {
    if *along == Along::Threads {
        return vec!["The thin line is an efficiency of 100%.".into()];
    }
    let places = match along {
        Along::Boards(names) | Along::Option { values: names, .. } => names.len(),
        _ => 0,
    };
    let marks = [
        (*along == Along::Time, "The time is each solver's work at its mean pace."),
        (
            dots(curves).any(|dot| dot.is_partial),
            "Hollow: some runs had no result, and are left out.",
        ),
        (curves.iter().any(|curve| curve.dots.len() < places), "No mark: no run had a result."),
    ];
    let marks: Vec<_> =
        marks.iter().filter_map(|&(is_used, note)| is_used.then_some(note)).collect();
    spread(measure, curves)
        .into_iter()
        .chain((!marks.is_empty()).then(|| marks.join(" ")))
        .collect()
}

/// `None` if no solver is random.
fn spread(measure: Measure, curves: &[Curve]) -> Option<String> {
    let runs = dots(curves).filter(|dot| dot.span.is_some()).map(|dot| dot.runs);
    let [fewest, most] = [runs.clone().min()?, runs.max()?].map(|runs| grouped(runs as u128));
    let runs = if fewest == most { most } else { format!("{fewest} to {most}") };
    let (what, span) = match measure {
        Measure::Success => ("Share", "its 95% interval"),
        _ => ("Median", "the quartiles"),
    };
    let whose =
        if dots(curves).all(|dot| dot.span.is_some()) { "" } else { " of each random solver" };
    let spans = match measure {
        Measure::Convergence => format!("; bands span {span}"),
        _ if has_bars(curves) => format!("; bars span {span}"),
        _ => String::new(),
    };
    Some(format!("{what} of {runs} runs{whose}{spans}."))
}
