//! Boards drawn for people. A [`Diagram`] says what is on each square. That is written
//! as `text`, or becomes `shapes`, which `svg` and `latex` both draw.

mod diagram;
mod latex;
mod shapes;
mod svg;
mod text;

pub use diagram::{Diagram, Ground, Mark, SquareContent, every_square};
pub use svg::{LARGEST_SVG, placement_svg, placements_svg};

/// The most boards on one sheet.
pub const MOST_BOARDS: usize = 1000;

/// A sheet would have too many boards, or too large a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SheetError(String);

/// What a [`Sheet`] is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// Plain text.
    Text,
    /// The same text, in a terminal's colours.
    Coloured,
    /// One picture.
    Svg,
    /// A whole document, for pdfLaTeX with TikZ.
    Latex,
}

impl Medium {
    /// Whether it can hold so many boards of this size.
    pub fn admits(self, size: usize, boards: usize) -> Result<(), SheetError> {
        const MOST_SQUARES: usize = 1_000_000;
        let (name, largest) = match self {
            Self::Text | Self::Coloured => ("a drawing", MOST_SQUARES.isqrt()),
            Self::Svg => ("an SVG picture", LARGEST_SVG),
            Self::Latex => ("a LaTeX picture", 40),
        };
        if size > largest {
            return Err(SheetError(format!("{name} takes boards up to n = {largest}")));
        }
        let most = MOST_BOARDS.min(MOST_SQUARES / (size * size).max(1));
        if boards > most {
            let limit = format!("{name} holds up to {most} boards of size {size}, not {boards}");
            return Err(SheetError(limit));
        }
        Ok(())
    }
}

/// Boards with their captions, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Every word on a sheet must be ours, with no character that is special in SVG or LaTeX.
    pub title: String,
    /// The task, in lines of up to 80 characters.
    pub preface: Vec<String>,
    /// The boards.
    pub diagrams: Vec<Diagram>,
    /// How the boards are written as text.
    pub text_layout: TextLayout,
}

/// What a sheet is for when it is text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextLayout {
    /// To be looked at: rows and columns are numbered, and brackets mark what colour would.
    Annotated,
    /// To be read by a program too.
    Bare,
}

impl Sheet {
    /// The sheet as the content of a file.
    pub fn render(&self, medium: Medium) -> Result<String, SheetError> {
        medium.admits(self.largest(), self.diagrams.len())?;
        Ok(match medium {
            Medium::Text | Medium::Coloured => text::render(self, medium == Medium::Coloured),
            Medium::Svg => svg::render(self),
            Medium::Latex => latex::render(self),
        })
    }

    fn largest(&self) -> usize {
        self.diagrams.iter().map(|diagram| diagram.size).max().unwrap_or(0)
    }

    /// How many pictures stand side by side.
    fn across(&self) -> usize {
        const LARGEST_IN_THREES: usize = 10;
        let most = if self.largest() <= LARGEST_IN_THREES { 3 } else { 2 };
        self.diagrams.len().clamp(1, most)
    }
}
