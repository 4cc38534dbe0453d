//! A sheet as a LaTeX document. Each board is a TikZ picture of its own, which can be copied out
//! together with the commands of the preamble.

use nqueens_core::Square;

use super::Sheet;
use super::diagram::{Diagram, every_square};
use super::shapes::{DiagramPoint, QUEEN, Rgb, STROKE, Shape, margin, shapes};

/// A picture is drawn at a centimetre to a square, and then scaled to fit.
const POINTS_PER_SQUARE: f64 = 28.45;
const FONT_POINTS: f64 = 10.0;
/// These are shares of the width of the page. A lone board up to this size needs only part of it.
const GAP: f64 = 0.04;
const SHARE_OF_SMALL: f64 = 0.6;
const LARGEST_SMALL: usize = 12;

pub(super) fn render(sheet: &Sheet) -> String {
    let outline = |part: &[(f64, f64)]| -> String {
        part.iter().map(|(x, y)| format!("({x},{y}) -- ")).chain(["cycle".into()]).collect()
    };
    let mut latex = format!(
        r"\documentclass[a4paper]{{article}}
\usepackage[margin=2cm]{{geometry}}
\usepackage{{tikz}}
\newcommand{{\queen}}[2]{{\fill[shift={{(#1,#2)}}] {};}}
\setlength{{\parindent}}{{0pt}}
\begin{{document}}
\section*{{{}}}
{}
",
        QUEEN.map(outline).join(" "),
        sheet.title,
        sheet.preface.join("\n"),
    );
    let across = sheet.across();
    let is_small = across == 1 && sheet.largest() <= LARGEST_SMALL;
    let share = if is_small { SHARE_OF_SMALL } else { 1.0 / across as f64 - GAP };
    let gap = format!("\\hspace{{{GAP}\\linewidth}}%\n");
    for row in sheet.diagrams.chunks(across) {
        let boxes: Vec<_> = row.iter().map(|diagram| boxed(diagram, share)).collect();
        latex += &format!("\n\\bigskip\n{}", boxes.join(&gap));
    }
    latex + "\n\\end{document}\n"
}

/// The picture with its caption and notes, on this share of the page's width.
fn boxed(diagram: &Diagram, share: f64) -> String {
    let Diagram { size, caption, notes, .. } = diagram;
    let mut latex = format!("\\begin{{minipage}}[t]{{{share:.3}\\linewidth}}\\raggedright\n");
    latex += &format!("\\textbf{{\\strut {caption}}}\\par\n");
    latex += &format!(
        "\\resizebox{{\\linewidth}}{{!}}{{\\begin{{tikzpicture}}[y=-1cm, line width={STROKE}cm, \
         line cap=round, font=\\sffamily]\n\\useasboundingbox (-{0},-{0}) rectangle ({size},{size});\n",
        margin(diagram)
    );
    let mut pen = None;
    for (shape, colour) in shapes(diagram) {
        if pen.replace(colour) != Some(colour) {
            latex += &change_to(colour);
        }
        latex += &command(&shape);
    }
    latex += "\\end{tikzpicture}}\\par\\smallskip\n";
    latex.extend(notes.iter().map(|note| format!("{note}\\par\n")));
    latex + "\\end{minipage}%\n"
}

fn change_to([red, green, blue]: Rgb) -> String {
    format!("\\color[RGB]{{{red},{green},{blue}}}\n")
}

fn command(shape: &Shape) -> String {
    let point = |&DiagramPoint { x, y }: &DiagramPoint| format!("({x:.2},{y:.2})");
    match shape {
        Shape::Tile { corner: Square { row, column }, side } => {
            format!("\\fill ({column},{row}) rectangle +({side},{side});\n")
        }
        &Shape::DarkSquares(size) => every_square(size)
            .filter(|square| (square.row + square.column) % 2 == 1)
            .map(|corner| command(&Shape::Tile { corner, side: 1 }))
            .collect(),
        Shape::Queen(Square { row, column }) => format!("\\queen{{{column}}}{{{row}}}\n"),
        Shape::Stroke(points) => {
            let [start, first, second, end] = points.each_ref().map(point);
            format!("\\draw {start} .. controls {first} and {second} .. {end};\n")
        }
        Shape::Label { centre, height, text } => {
            let scale = height * POINTS_PER_SQUARE / FONT_POINTS;
            format!("\\node[scale={scale:.2}] at {} {{{text}}};\n", point(centre))
        }
    }
}
