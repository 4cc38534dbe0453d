//! A sheet as one SVG picture. All lengths are in pixels.

use nqueens_core::Square;

use super::Sheet;
use super::diagram::Diagram;
use super::shapes::{DiagramPoint, INK, QUEEN, Rgb, STROKE, Shape, chessboard, margin, shapes};

/// The largest n of a picture.
pub const LARGEST_SVG: usize = 200;

const PADDING: usize = 24;
const LINE: usize = 20;
/// About the width of a letter, at most.
const LETTER: usize = 8;
const TITLE_LETTER: usize = 12;
/// The side of a board's picture, with its numbers: alone, and among others.
const SIDE_ALONE: usize = 440;
const SIDE_AMONG_OTHERS: usize = 280;
/// A small board shrinks until its squares are no larger than this.
const GREATEST_SQUARE: usize = 60;
/// A large board grows until its squares have this much room, and more for each digit on them.
const LEAST_SQUARE: usize = 8;
const DIGIT: usize = 8;

pub(super) fn render(sheet: &Sheet) -> String {
    let Sheet { title, preface, diagrams, .. } = sheet;
    let usual = if diagrams.len() == 1 { SIDE_ALONE } else { SIDE_AMONG_OTHERS };
    let usual = usual.min((sheet.largest() + 1) * GREATEST_SQUARE);
    let needed = |diagram: &Diagram| (diagram.size + 1) * (LEAST_SQUARE + DIGIT * diagram.digits());
    let side = diagrams.iter().map(needed).fold(usual, usize::max);
    let notes = diagrams.iter().flat_map(|diagram| &diagram.notes);
    let slot_width = side.max(widest(notes)) + PADDING;
    let most_notes = diagrams.iter().map(|diagram| diagram.notes.len()).max().unwrap_or(0);
    let caption_lines = usize::from(diagrams.iter().any(|diagram| !diagram.caption.is_empty()));
    let slot_height = side + LINE * (caption_lines + most_notes) + PADDING;

    let across = sheet.across();
    let top = PADDING + LINE * (preface.len() + 2);
    let words = widest(preface.iter()).max(TITLE_LETTER * title.len());
    let width = PADDING + (across * slot_width).max(words + PADDING);
    let height = top + diagrams.len().div_ceil(across) * slot_height;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
         font-size=\"15\" fill=\"{}\" role=\"img\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
         <text x=\"{PADDING}\" y=\"{}\" font-size=\"20\" font-weight=\"bold\">{title}</text>\n",
        hex(INK),
        PADDING + LINE / 2,
    );
    svg += &lines(preface, PADDING, PADDING + LINE);
    for (index, diagram) in diagrams.iter().enumerate() {
        let x = PADDING + index % across * slot_width;
        let y = top + index / across * slot_height;
        let board_top = y + LINE * caption_lines;
        if !diagram.caption.is_empty() {
            let caption = lines(std::slice::from_ref(&diagram.caption), x, y - LINE / 4);
            svg += &format!("<g font-weight=\"bold\">{caption}</g>\n");
        }
        svg += &picture(diagram, x, board_top, side);
        svg += &lines(&diagram.notes, x, board_top + side + LINE / 4);
    }
    svg + "</svg>\n"
}

/// One placement as SVG elements, a unit to a square, for a picture of your own.
pub fn placement_svg(columns: &[u32]) -> String {
    let queen = |(row, &column): (_, &u32)| (Shape::Queen(Square::new(row, column as usize)), INK);
    let shapes = chessboard(columns.len()).into_iter().chain(columns.iter().enumerate().map(queen));
    shapes.map(|(shape, colour)| element(&shape, colour)).collect()
}

/// Placements of one size side by side, with no words, in a picture that is about square.
pub fn placements_svg(size: usize, placements: &[Vec<u32>]) -> String {
    let across = (1..).find(|across| across * across >= placements.len()).unwrap_or(1);
    let (pitch, pixels) = (size + 1, (480 / (size + 1)).clamp(4, 40));
    let (width, height) = (across * pitch, placements.len().div_ceil(across) * pitch);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-.5 -.5 {width} {height}\" \
         width=\"{}\" height=\"{}\">\n<title>{size} queens</title>\n",
        width * pixels,
        height * pixels
    );
    for (index, columns) in placements.iter().enumerate() {
        let (x, y) = (index % across * pitch, index / across * pitch);
        svg += &format!("<g transform=\"translate({x} {y})\">{}</g>\n", placement_svg(columns));
    }
    svg + "</svg>\n"
}

fn widest<'a>(lines: impl Iterator<Item = &'a String>) -> usize {
    LETTER * lines.map(String::len).max().unwrap_or(0)
}

fn lines(lines: &[String], x: usize, top: usize) -> String {
    let line =
        |(number, text)| format!("<text x=\"{x}\" y=\"{}\">{text}</text>\n", top + LINE * number);
    (1..).zip(lines).map(line).collect()
}

fn picture(diagram: &Diagram, x: usize, y: usize, side: usize) -> String {
    let margin = margin(diagram);
    // Whole pixels keep the edges of the squares sharp.
    let unit = (side as f64 / (diagram.size as f64 + margin)).floor();
    let inset = (margin * unit).floor() as usize;
    let elements: String =
        shapes(diagram).iter().map(|(shape, ink)| element(shape, *ink)).collect();
    format!(
        "<g class=\"board\" transform=\"translate({} {}) scale({unit})\" text-anchor=\"middle\" \
         stroke-width=\"{STROKE}\" stroke-linecap=\"round\">\n{elements}</g>\n",
        x + inset,
        y + inset,
    )
}

fn element(shape: &Shape, colour: Rgb) -> String {
    /// Tiny letters are set badly, so labels are set at this size and then scaled.
    const FONT_SIZE: f64 = 15.0;
    let colour = hex(colour);
    match shape {
        Shape::Tile { corner: Square { row, column }, side } => format!(
            "<rect x=\"{column}\" y=\"{row}\" width=\"{side}\" height=\"{side}\" fill=\"{colour}\"/>\n"
        ),
        // Each row is one dashed line, so a large board stays a small file.
        &Shape::DarkSquares(size) => {
            let rows: String =
                (0..size).map(|row| format!("M{} {row}.5H{size}", 1 - row % 2)).collect();
            format!(
                "<path stroke=\"{colour}\" stroke-width=\"1\" stroke-linecap=\"butt\" \
                 stroke-dasharray=\"1\" d=\"{rows}\"/>\n"
            )
        }
        Shape::Queen(Square { row, column }) => {
            let points = |part: &[(f64, f64)]| -> String {
                part.iter().map(|(x, y)| format!(" {x} {y}")).collect()
            };
            let path = QUEEN.map(|part| format!("M{}Z", points(part))).concat();
            format!(
                "<path class=\"queen\" transform=\"translate({column} {row})\" fill=\"{colour}\" \
                 d=\"{path}\"/>\n"
            )
        }
        Shape::Stroke(points) => {
            let [start, rest @ ..] = points.map(|DiagramPoint { x, y }| format!("{x:.2} {y:.2}"));
            format!("<path fill=\"none\" stroke=\"{colour}\" d=\"M{start}C{}\"/>\n", rest.join(" "))
        }
        Shape::Label { centre: DiagramPoint { x, y }, height, text } => format!(
            "<text transform=\"translate({x:.2} {y:.2}) scale({:.4})\" y=\".35em\" \
             fill=\"{colour}\">{text}</text>\n",
            height / FONT_SIZE
        ),
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
