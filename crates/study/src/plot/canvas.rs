//! Lines, shapes and text, in pixels from the top left.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::looks::{INK, PAPER};

/// The library takes whole numbers, so it draws this many times as fine.
const FINENESS: f64 = 4.0;
/// The library shrinks every font by this.
const FONT_SHRINKAGE: f64 = 1.24;
const FONT_FAMILY: &str = "Helvetica, Arial, sans-serif";

/// The plotting library refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot draw the plot: {0}")]
pub struct PlotError(String);

pub(super) type Drawn = Result<(), PlotError>;

fn failed(error: impl std::fmt::Display) -> PlotError {
    PlotError(error.to_string())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Spot {
    pub(super) fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    pub(super) fn distance(self, to: Self) -> f64 {
        (self.x - to.x).hypot(self.y - to.y)
    }

    /// So much of the way to another.
    pub(super) fn towards(self, to: Self, share: f64) -> Self {
        self.moved(share * (to.x - self.x), share * (to.y - self.y))
    }
}

/// How a line of text is set. Its spot is at half its height.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub(super) size: f64,
    pub(super) align: HPos,
    pub(super) is_upright: bool,
}

impl Lettering {
    pub(super) const BODY: Self = Self { size: 14.0, align: HPos::Left, is_upright: true };
    pub(super) const TITLE: Self = Self { size: 16.0, ..Self::BODY };
    pub(super) const NOTE: Self = Self { size: 12.0, ..Self::BODY };

    pub(super) fn aligned(self, align: HPos) -> Self {
        Self { align, ..self }
    }

    /// To be read from the bottom up.
    pub(super) fn turned(self) -> Self {
        Self { is_upright: false, ..self }
    }

    /// A little more than it takes in the usual fonts, which we cannot ask.
    pub(super) fn width(self, text: &str) -> f64 {
        let share_of_size = |letter| match letter {
            ' ' | ',' | '-' | '.' | ':' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.33,
            'm' | 'w' | 'A'..='Z' | '%' | '@' => 0.8,
            '\u{2e80}'.. | '…' => 1.0,
            _ => 0.58,
        };
        self.size * text.chars().map(share_of_size).sum::<f64>()
    }

    pub(super) fn line_height(self) -> f64 {
        1.25 * self.size
    }

    /// The text with its middle left out, if it is wider than this.
    pub(super) fn fitted(self, text: &str, width: f64) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        let letters: Vec<_> = text.chars().collect();
        let share = (width - self.width("…")) / self.width(text);
        let half = (share * letters.len() as f64 / 2.0) as usize;
        letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
    }
}

pub(super) struct Canvas<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    origin: Spot,
}

pub(super) fn picture(
    width: f64,
    height: f64,
    draw: impl FnOnce(&Canvas<'_>) -> Drawn,
) -> Result<String, PlotError> {
    let mut svg = String::new();
    let fine = (fine(width) as u32, fine(height) as u32);
    let area = SVGBackend::with_string(&mut svg, fine).into_drawing_area();
    area.fill(&PAPER).map_err(failed)?;
    let canvas = Canvas { area, origin: Spot { x: 0.0, y: 0.0 } };
    draw(&canvas)?;
    canvas.area.present().map_err(failed)?;
    drop(canvas);
    let fine_size = format!("width=\"{}\" height=\"{}\"", fine.0, fine.1);
    Ok(svg.replacen(&fine_size, &format!("width=\"{width}\" height=\"{height}\""), 1))
}

fn fine(length: f64) -> i32 {
    (FINENESS * length).round() as i32
}

impl Canvas<'_> {
    /// The same, with its top left here.
    pub(super) fn at(&self, origin: Spot) -> Self {
        Self { area: self.area.clone(), origin }
    }

    pub(super) fn line(&self, spots: &[Spot], colour: RGBColor, width: f64) -> Drawn {
        let style = colour.stroke_width(fine(width) as u32);
        self.area.draw(&PathElement::new(self.places(spots), style)).map_err(failed)
    }

    /// `dashes` is the length of each and of the gap after it.
    pub(super) fn dashed(
        &self,
        spots: &[Spot],
        colour: RGBColor,
        width: f64,
        dashes: [f64; 2],
    ) -> Drawn {
        let style = colour.stroke_width(fine(width) as u32);
        let [dash, gap] = dashes.map(fine);
        let path = plotters::element::DashedPathElement::new(self.places(spots), dash, gap, style);
        self.area.draw(&path).map_err(failed)
    }

    pub(super) fn shape(&self, corners: &[Spot], colour: RGBColor, opacity: f64) -> Drawn {
        self.area.draw(&Polygon::new(self.places(corners), colour.mix(opacity))).map_err(failed)
    }

    pub(super) fn text(&self, text: &str, at: Spot, lettering: Lettering) -> Drawn {
        let font = (FONT_FAMILY, FINENESS * FONT_SHRINKAGE * lettering.size).into_font();
        let font =
            if lettering.is_upright { font } else { font.transform(FontTransform::Rotate270) };
        let style = font.color(&INK).pos(Pos::new(lettering.align, VPos::Center));
        self.area.draw_text(text, &style, self.place(at)).map_err(failed)
    }

    fn places(&self, spots: &[Spot]) -> Vec<(i32, i32)> {
        spots.iter().map(|&spot| self.place(spot)).collect()
    }

    fn place(&self, spot: Spot) -> (i32, i32) {
        (fine(self.origin.x + spot.x), fine(self.origin.y + spot.y))
    }
}
