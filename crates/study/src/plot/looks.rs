//! Each curve of a panel has a mark and a kind of line of its own, so colour only helps.

use plotters::style::RGBColor;

use super::canvas::{Canvas, Drawn, Spot};

/// The study page restyles these three by their values, for its dark theme.
pub(super) const PAPER: RGBColor = RGBColor(0xff, 0xff, 0xff);
pub(super) const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
pub(super) const GRID: RGBColor = RGBColor(0xe0, 0xe0, 0xe0);

const LINE_WIDTH: f64 = 1.75;
const OUTLINE_WIDTH: f64 = 1.25;

pub(super) struct Look {
    pub(super) colour: RGBColor,
    /// The corners of its mark.
    shape: &'static [(f64, f64)],
    dashes: Option<[f64; 2]>,
}

/// Five of Okabe and Ito's colours for the colour-blind, and a grey. All stand out from white and
/// from black.
#[rustfmt::skip]
pub(super) const LOOKS: [Look; 6] = [
    Look { colour: RGBColor(0x00, 0x72, 0xb2), dashes: None, shape: &CIRCLE },
    Look { colour: RGBColor(0xd5, 0x5e, 0x00), dashes: Some([7.0, 3.0]), shape: &SQUARE },
    Look { colour: RGBColor(0x00, 0x9e, 0x73), dashes: Some([2.0, 2.5]), shape: &UP },
    Look { colour: RGBColor(0xcc, 0x79, 0xa7), dashes: None, shape: &DIAMOND },
    Look { colour: RGBColor(0x70, 0x70, 0x70), dashes: Some([13.0, 4.0]), shape: &DOWN },
    Look { colour: RGBColor(0xe6, 0x9f, 0x00), dashes: Some([4.0, 2.0]), shape: &STAR },
];

#[rustfmt::skip]
const CIRCLE: [(f64, f64); 12] = [
    (3.6, 0.0), (3.1, 1.8), (1.8, 3.1), (0.0, 3.6), (-1.8, 3.1), (-3.1, 1.8),
    (-3.6, 0.0), (-3.1, -1.8), (-1.8, -3.1), (0.0, -3.6), (1.8, -3.1), (3.1, -1.8),
];
const SQUARE: [(f64, f64); 4] = [(-3.2, -3.2), (3.2, -3.2), (3.2, 3.2), (-3.2, 3.2)];
const UP: [(f64, f64); 3] = [(0.0, -4.4), (4.0, 2.8), (-4.0, 2.8)];
const DIAMOND: [(f64, f64); 4] = [(0.0, -5.0), (3.6, 0.0), (0.0, 5.0), (-3.6, 0.0)];
const DOWN: [(f64, f64); 3] = [(0.0, 4.4), (4.0, -2.8), (-4.0, -2.8)];
#[rustfmt::skip]
const STAR: [(f64, f64); 10] = [
    (0.0, -5.0), (1.3, -1.8), (4.8, -1.5), (2.1, 0.7), (2.9, 4.0),
    (0.0, 2.2), (-2.9, 4.0), (-2.1, 0.7), (-4.8, -1.5), (-1.3, -1.8),
];

impl Look {
    pub(super) fn line(&self, canvas: &Canvas<'_>, spots: &[Spot]) -> Drawn {
        match self.dashes {
            Some(dashes) => canvas.dashed(spots, self.colour, LINE_WIDTH, dashes),
            None => canvas.line(spots, self.colour, LINE_WIDTH),
        }
    }

    pub(super) fn mark(&self, canvas: &Canvas<'_>, at: Spot, is_hollow: bool) -> Drawn {
        let corners: Vec<_> =
            self.shape.iter().map(|&(right, down)| at.moved(right, down)).collect();
        canvas.shape(&corners, if is_hollow { PAPER } else { self.colour }, 1.0)?;
        // Going on past the first corner joins the outline there.
        canvas.line(&[&corners, &corners[..2]].concat(), self.colour, OUTLINE_WIDTH)
    }
}
