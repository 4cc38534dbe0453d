//! Lines, shapes and text as SVG, in pixels from the top left.

use nqueens_render::escape_xml;

use super::looks::{INK, PAPER};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pixel {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Pixel {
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
    /// SVG's `text-anchor`.
    anchor: &'static str,
    is_upright: bool,
}

impl Lettering {
    pub(super) const BODY: Self = Self { size: 14.0, anchor: "start", is_upright: true };
    pub(super) const CENTRED: Self = Self { anchor: "middle", ..Self::BODY };
    pub(super) const RIGHT_ALIGNED: Self = Self { anchor: "end", ..Self::BODY };
    pub(super) const TITLE: Self = Self { size: 16.0, ..Self::BODY };
    pub(super) const NOTE: Self = Self { size: 13.0, ..Self::BODY };

    /// To be read from the bottom up.
    pub(super) fn turned(self) -> Self {
        Self { is_upright: false, ..self }
    }

    /// A little more than the text takes in the usual fonts, which we cannot measure.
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

/// The elements of a picture so far.
#[derive(Default)]
pub(super) struct Canvas(String);

impl Canvas {
    pub(super) fn line(&mut self, spots: &[Pixel], colour: &str, width: f64) {
        self.dashed(spots, colour, width, "none");
    }

    /// `dashes` is SVG's `stroke-dasharray`.
    pub(super) fn dashed(&mut self, spots: &[Pixel], colour: &str, width: f64, dashes: &str) {
        self.0 += &format!(
            "<polyline fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" \
             stroke-dasharray=\"{dashes}\" points=\"{}\"/>\n",
            points(spots)
        );
    }

    pub(super) fn mark(&mut self, corners: &[Pixel], fill: &str, outline: &str) {
        let points = points(corners);
        self.0 += &format!("<polygon fill=\"{fill}\" stroke=\"{outline}\" points=\"{points}\"/>\n");
    }

    pub(super) fn band(&mut self, corners: &[Pixel], colour: &str) {
        let points = points(corners);
        self.0 += &format!("<polygon fill=\"{colour}\" opacity=\"0.14\" points=\"{points}\"/>\n");
    }

    pub(super) fn text(&mut self, text: &str, Pixel { x, y }: Pixel, lettering: Lettering) {
        let Lettering { size, anchor, is_upright } = lettering;
        let turn = if is_upright { "" } else { " rotate(-90)" };
        self.0 += &format!(
            "<text transform=\"translate({x:.1} {y:.1}){turn}\" y=\"0.35em\" font-size=\"{size}\" \
             text-anchor=\"{anchor}\" fill=\"{INK}\">{}</text>\n",
            escape_xml(text)
        );
    }

    /// Adds another picture, with its top left here.
    pub(super) fn place(&mut self, other: &Self, Pixel { x, y }: Pixel) {
        self.0 +=
            &format!("<g class=\"panel\" transform=\"translate({x} {y})\">\n{}</g>\n", other.0);
    }

    pub(super) fn to_svg(&self, width: f64, height: f64) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            self.0
        )
    }
}

fn points(spots: &[Pixel]) -> String {
    Vec::from_iter(spots.iter().map(|Pixel { x, y }| format!("{x:.1},{y:.1}"))).join(" ")
}
