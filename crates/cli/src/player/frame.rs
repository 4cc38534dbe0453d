//! What the player shows. Every mark is a character, so colour only adds to it.

use crossterm::style::{Color, Stylize};
use nqueens_core::{Info, Square, Step};
use nqueens_study::{Event, Replay};

use crate::console;

pub(super) const CELL_WIDTH: usize = 3;
/// The rows of a frame that are not the board's.
pub(super) const OTHER_ROWS: usize = 8;

pub(super) fn lines(title: String, info: &Info, replay: &Replay<'_>, event: &Event) -> Vec<String> {
    let (size, has_colour) = (replay.board().size(), console::has_colour());
    let paint = |square: Square| {
        let (text, ink) = cell(square, replay, event);
        let paper = Color::AnsiValue(if (square.row + square.column).is_multiple_of(2) {
            223
        } else {
            180
        });
        if has_colour {
            text.with(Color::AnsiValue(ink)).on(paper).bold().to_string()
        } else {
            text.into()
        }
    };
    let mut lines = vec![title, String::new()];
    lines.extend(
        (0..size).map(|row| (0..size).map(|column| paint(Square::new(row, column))).collect()),
    );
    lines.extend([
        String::new(),
        format!("step {}: {event}", event.number),
        totals(info, event),
        String::new(),
        "? safe try   x attacked try   (Q) its attacker   [Q] just placed   ^ lifted".into(),
        "space pause   → step   + faster   - slower   q quit".into(),
    ]);
    lines
}

pub(super) fn totals(info: &Info, event: &Event) -> String {
    let (unit, work) = (info.work_unit.as_deref().unwrap_or("candidates"), event.totals);
    format!(
        "{unit} {}, placed {}, backtracks {}, solutions {}",
        work.tried, work.placed, work.backtracks, work.solutions
    )
}

/// A square's text, and its colour among the terminal's 256.
fn cell(square: Square, replay: &Replay<'_>, event: &Event) -> (&'static str, u8) {
    let [black, red, green, blue, grey] = [16, 160, 22, 19, 137];
    let has_queen = replay.queens().contains(&square);
    match (event.step, event.attack()) {
        (_, Some(attack)) if attack.first == square => ("(Q)", red),
        (_, Some(attack)) if attack.second == square => {
            (if has_queen { "xQx" } else { " x " }, red)
        }
        (Step::Try(tried), _) if tried == square && event.obstacle.is_some() => (" x ", red),
        (Step::Try(tried), _) if tried == square => (" ? ", green),
        (Step::Lift(lifted), _) if lifted == square => (" ^ ", blue),
        (Step::Place(placed), _) if placed == square => ("[Q]", blue),
        (Step::Solution, _) if has_queen => ("[Q]", green),
        _ if has_queen => (" Q ", black),
        _ if replay.board().is_blocked(square) => (" # ", black),
        _ => (" . ", grey),
    }
}
