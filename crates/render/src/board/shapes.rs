//! A diagram as shapes, back to front. A square is one unit wide, and y counts down from the top.

use nqueens_core::{Attack, Square};

use super::diagram::{Diagram, Ground, Mark, SquareContent, every_square};

pub(super) type Rgb = [u8; 3];

pub(super) const INK: Rgb = [29, 26, 22];
const FAINT: Rgb = [98, 92, 82];
const WHITE: Rgb = [255, 255, 255];
const ATTACKED: Rgb = [140, 10, 18];
const ATTACK: Rgb = [226, 58, 46];
const LIGHT_SQUARE: Rgb = [246, 236, 216];
const DARK_SQUARE: Rgb = [220, 191, 154];
const BLOCKED: Rgb = [150, 146, 140];
const GIVEN: Rgb = [150, 184, 220];
const BEST: Rgb = [11, 90, 50];
const COLDEST: Rgb = [255, 247, 214];
const WARM: Rgb = [247, 154, 62];
const HOTTEST: Rgb = [122, 16, 28];
/// From this shade on, white numbers are easier to read than black ones.
const WHITE_FROM: f64 = 0.72;

/// A queen on the unit square: her crown, and the band below it.
pub(super) const QUEEN: [&[(f64, f64)]; 2] = [
    &[(0.2, 0.72), (0.12, 0.3), (0.34, 0.5), (0.5, 0.18), (0.66, 0.5), (0.88, 0.3), (0.8, 0.72)],
    &[(0.2, 0.77), (0.8, 0.77), (0.8, 0.86), (0.2, 0.86)],
];
/// The width of a [`Shape::Stroke`].
pub(super) const STROKE: f64 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct DiagramPoint {
    pub(super) x: f64,
    pub(super) y: f64,
}

pub(super) enum Shape {
    /// The dark squares of a board of this size.
    DarkSquares(usize),
    /// A filled square of `side` squares.
    Tile {
        corner: Square,
        side: usize,
    },
    Queen(Square),
    /// A cubic curve: its start, two controls and its end.
    Stroke([DiagramPoint; 4]),
    /// Centred, in letters of this height.
    Label {
        centre: DiagramPoint,
        height: f64,
        text: String,
    },
}

/// The room for the numbers of the rows and columns, left of the board and above it.
pub(super) fn margin(diagram: &Diagram) -> f64 {
    (diagram.size as f64 / 20.0).max(0.7)
}

pub(super) fn shapes(diagram: &Diagram) -> Vec<(Shape, Rgb)> {
    let cells = || every_square(diagram.size).map(|square| (square, diagram[square]));
    let mut shapes = axes(diagram);
    shapes.extend(chessboard(diagram.size));
    for (square, cell) in cells() {
        if cell.ground != Ground::Chequered {
            shapes.push((Shape::Tile { corner: square, side: 1 }, paper(square, cell.ground)));
        }
        if cell.ground == Ground::Blocked && cell.mark == Mark::Empty {
            shapes.extend(cross(square).map(|stroke| (stroke, WHITE)));
        }
    }
    // Lines across the numbers would hide them. The queens' colour still tells of the attacks.
    if diagram.digits() == 0 {
        shapes.extend(diagram.attacks.iter().map(|attack| (arc(attack, diagram), ATTACK)));
    }
    let height = (1.5 / diagram.digits().max(1) as f64).min(0.42);
    for (square, cell) in cells() {
        let shape = match cell.mark {
            Mark::Empty => continue,
            Mark::Queen | Mark::AttackedQueen => Shape::Queen(square),
            Mark::Number(number) => {
                Shape::Label { centre: centre(square), height, text: number.to_string() }
            }
        };
        shapes.push((shape, ink(cell)));
    }
    shapes
}

pub(super) fn chessboard(size: usize) -> [(Shape, Rgb); 2] {
    let whole = Shape::Tile { corner: Square::new(0, 0), side: size };
    [(whole, LIGHT_SQUARE), (Shape::DarkSquares(size), DARK_SQUARE)]
}

pub(super) fn paper(square: Square, ground: Ground) -> Rgb {
    match ground {
        Ground::Chequered if (square.row + square.column).is_multiple_of(2) => LIGHT_SQUARE,
        Ground::Chequered => DARK_SQUARE,
        Ground::Blocked => BLOCKED,
        Ground::Given => GIVEN,
        Ground::Best => BEST,
        Ground::Shade(shade @ ..0.5) => blend(COLDEST, WARM, 2.0 * shade),
        Ground::Shade(shade) => blend(WARM, HOTTEST, 2.0 * shade - 1.0),
    }
}

pub(super) fn ink(cell: SquareContent) -> Rgb {
    match (cell.mark, cell.ground) {
        (Mark::AttackedQueen, _) => ATTACKED,
        (_, Ground::Best | Ground::Shade(WHITE_FROM..)) => WHITE,
        _ => INK,
    }
}

fn blend(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2]
        .map(|part| (f64::from(from[part]) * (1.0 - share) + f64::from(to[part]) * share) as u8)
}

fn centre(square: Square) -> DiagramPoint {
    DiagramPoint { x: square.column as f64 + 0.5, y: square.row as f64 + 0.5 }
}

fn axes(diagram: &Diagram) -> Vec<(Shape, Rgb)> {
    const MOST_NUMBERED: usize = 32;
    let margin = margin(diagram);
    let step = if diagram.size <= MOST_NUMBERED { 1 } else { 10 };
    let mut labels = Vec::new();
    for index in (0..diagram.size).step_by(step) {
        let along = index as f64 + 0.5;
        for centre in [
            DiagramPoint { x: along, y: -margin / 2.0 },
            DiagramPoint { x: -margin / 2.0, y: along },
        ] {
            let label = Shape::Label { centre, height: margin / 2.0, text: index.to_string() };
            labels.push((label, FAINT));
        }
    }
    labels
}

fn cross(square: Square) -> [Shape; 2] {
    const ARM: f64 = 0.25;
    let DiagramPoint { x, y } = centre(square);
    [ARM, -ARM].map(|rise| {
        let from = DiagramPoint { x: x - ARM, y: y - rise };
        let to = DiagramPoint { x: x + ARM, y: y + rise };
        Shape::Stroke([from, from, to, to])
    })
}

/// A line from one queen to the other. It bends round any queens between them, so that every pair
/// has a line of its own.
fn arc(attack: &Attack, diagram: &Diagram) -> Shape {
    const BEND_PER_QUEEN: f64 = 0.6;
    let from = centre(attack.first);
    let to = centre(attack.second);
    let (right, down) = (to.x - from.x, to.y - from.y);
    let steps = right.abs().max(down.abs());
    let along = |share: f64| DiagramPoint { x: from.x + right * share, y: from.y + down * share };
    let has_queen = |&step: &usize| {
        let DiagramPoint { x, y } = along(step as f64 / steps);
        diagram[Square::new(y as usize, x as usize)].mark != Mark::Empty
    };
    let bend = BEND_PER_QUEEN * (1..steps as usize).filter(has_queen).count() as f64;
    // It bends towards the middle, and so stays on the board.
    let middle = diagram.size as f64 / 2.0;
    let is_middle_ahead = down * (middle - from.x) > right * (middle - from.y);
    let side = if is_middle_ahead { 1.0 } else { -1.0 };
    let offset = side * bend / right.hypot(down);
    let control = |share| {
        let DiagramPoint { x, y } = along(share);
        DiagramPoint { x: x + down * offset, y: y - right * offset }
    };
    Shape::Stroke([from, control(0.25), control(0.75), to])
}
