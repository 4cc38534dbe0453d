//! Each solver has a colour, a mark and a kind of line of its own, so a plot also reads in grey.

use super::canvas::{Canvas, Pixel};
use super::panels::Panel;

/// The study page restyles these three by their values, for its dark theme.
pub(super) const PAPER: &str = "#FFFFFF";
pub(super) const INK: &str = "#222222";
pub(super) const GRID: &str = "#E0E0E0";

const LINE_WIDTH: f64 = 1.75;

/// Those of Okabe and Ito and of Paul Tol, for the colour-blind. All stand out from white and black.
pub(super) const COLOURS: [&str; 10] = [
    "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#707070", "#E69F00", "#56B4E9", "#AA3377",
    "#999933", "#7F5FD0",
];
/// The three lengths have no common factor, so the first 210 looks all differ.
const DASHES: [&str; 3] = ["none", "7 3", "2 2.5"];
const MARKS: [MarkShape; 7] = [
    MarkShape { corners: 12, turn: 0.0, radii: [3.6, 3.6] },
    MarkShape { corners: 4, turn: 45.0, radii: [4.5, 4.5] },
    MarkShape { corners: 3, turn: 0.0, radii: [4.8, 4.8] },
    MarkShape { corners: 4, turn: 0.0, radii: [5.0, 3.6] },
    MarkShape { corners: 3, turn: 180.0, radii: [4.8, 4.8] },
    MarkShape { corners: 10, turn: 0.0, radii: [5.2, 2.2] },
    MarkShape { corners: 8, turn: 45.0, radii: [5.4, 1.6] },
];

/// A polygon whose corners lie at two distances from its centre, in turn.
struct MarkShape {
    corners: usize,
    /// The direction of the first corner, in degrees from straight up.
    turn: f64,
    radii: [f64; 2],
}

/// The number of a solver among all those of a picture.
#[derive(Clone, Copy)]
pub(super) struct Look(usize);

/// Gives each curve the look of its solver, in the order in which the solvers first appear.
pub(super) fn assign(panels: &mut [Panel]) {
    let mut solvers = Vec::new();
    for panel in panels {
        for curve in &panel.curves {
            if !solvers.contains(&curve.solver) {
                solvers.push(curve.solver.clone());
            }
            panel.looks.extend(solvers.iter().position(|solver| *solver == curve.solver).map(Look));
        }
    }
}

impl Look {
    pub(super) fn colour(self) -> &'static str {
        COLOURS[self.0 % COLOURS.len()]
    }

    pub(super) fn line(self, canvas: &mut Canvas, spots: &[Pixel]) {
        canvas.dashed(spots, self.colour(), LINE_WIDTH, DASHES[self.0 % DASHES.len()]);
    }

    pub(super) fn mark(self, canvas: &mut Canvas, at: Pixel, is_hollow: bool) {
        let MarkShape { corners, turn, radii } = MARKS[self.0 % MARKS.len()];
        let corner = |index: usize| {
            let angle = (turn + 360.0 * index as f64 / corners as f64).to_radians();
            at.moved(radii[index % 2] * angle.sin(), -radii[index % 2] * angle.cos())
        };
        let fill = if is_hollow { PAPER } else { self.colour() };
        canvas.mark(&Vec::from_iter((0..corners).map(corner)), fill, self.colour());
    }
}
