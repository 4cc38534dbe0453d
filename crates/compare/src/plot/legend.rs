//! The list of names to the right of a panel's curves.

use super::canvas::{Canvas, Lettering, Pixel};
use super::frame::PlotFrame;
use super::panels::Panel;

/// The length of the piece of line before each name.
const SAMPLE: f64 = 26.0;
const GAP: f64 = 6.0;
/// A name that is wider than this is broken before its options.
const WIDEST_UNBROKEN: f64 = 150.0;
const LONGEST_LINE: f64 = 200.0;
const LETTERING: Lettering = Lettering::NOTE;

fn lines(name: &str) -> Vec<String> {
    let colon = name.find(':').filter(|_| LETTERING.width(name) > WIDEST_UNBROKEN);
    let lines = colon.map_or(vec![name], |colon| vec![&name[..=colon], &name[colon + 1..]]);
    lines.into_iter().map(|line| LETTERING.fitted(line, LONGEST_LINE)).collect()
}

pub(super) fn width(panel: &Panel) -> f64 {
    let lines = panel.curves.iter().flat_map(|curve| lines(&curve.label));
    2.0 * GAP + SAMPLE + lines.map(|line| LETTERING.width(&line)).fold(0.0, f64::max)
}

/// The names are in the order of the curves, from the highest down, at the last place that all reach.
pub(super) fn draw(canvas: &mut Canvas, frame: &PlotFrame<'_>, panel: &Panel) {
    let ends = panel.curves.iter().filter_map(|curve| curve.dots.last());
    let shared_end = ends.map(|dot| dot.x).fold(f64::INFINITY, f64::min);
    let height = |index: usize| {
        let dots = &panel.curves[index].dots;
        dots.iter().rfind(|dot| dot.x <= shared_end).unwrap_or(&dots[0]).y
    };
    let mut order: Vec<_> = (0..panel.curves.len()).collect();
    order.sort_by(|&a, &b| height(b).total_cmp(&height(a)));
    let mut at = Pixel { x: frame.right + GAP, y: frame.top + GAP };
    for index in order {
        let look = panel.looks[index];
        look.line(canvas, &[at, at.moved(SAMPLE, 0.0)]);
        look.mark(canvas, at.moved(SAMPLE / 2.0, 0.0), false);
        for line in lines(&panel.curves[index].label) {
            canvas.text(&line, at.moved(SAMPLE + GAP, 0.0), LETTERING);
            at = at.moved(0.0, LETTERING.size + 1.0);
        }
        at = at.moved(0.0, GAP / 2.0);
    }
}
