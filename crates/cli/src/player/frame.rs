//! What the player shows. Every mark is a character, so colour only adds to it.

use crossterm::style::{Color, Stylize};
use nqueens_core::{Info, Line, Square, Step, Work};
use nqueens_study::{Event, Replay};

use crate::console;

pub(super) const CELL_WIDTH: usize = 3;
/// The rows of a frame that are not the board's.
pub(super) const OTHER_ROWS: usize = 8;

const SEARCH_KEY: &str = "? safe   x attacked   (Q) its attacker   [Q] just placed   ^ lifted";
const REPAIR_KEY: &str = "xQx attacked queen   [Q] may move   ? goes there   x does not";

// Among the terminal's 256 colours.
const BLACK: u8 = 16;
const RED: u8 = 160;
const GREEN: u8 = 22;
const BLUE: u8 = 19;
const GREY: u8 = 137;
const LIGHT_SQUARE: u8 = 223;
const DARK_SQUARE: u8 = 180;

pub(super) fn lines(
    title: String,
    info: &Info,
    replay: &Replay<'_>,
    event: &Event,
    shows_domains: bool,
) -> Vec<String> {
    let size = replay.board().size();
    let has_colour = console::has_colour();
    let paint = |square: Square| {
        let (text, ink) = cell(square, replay, event, shows_domains);
        let is_light = (square.row + square.column).is_multiple_of(2);
        let paper = Color::AnsiValue(if is_light { LIGHT_SQUARE } else { DARK_SQUARE });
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
        totals(info, replay, event),
        String::new(),
        match replay.is_repairing() {
            true => REPAIR_KEY.into(),
            false if shows_domains => format!("o left   {SEARCH_KEY}"),
            false => SEARCH_KEY.into(),
        },
        "space pause   → step   + faster   - slower   q quit".into(),
    ]);
    lines
}

pub(super) fn totals(info: &Info, replay: &Replay<'_>, event: &Event) -> String {
    let unit = info.work_unit.as_deref().unwrap_or("candidates");
    let Work { tried, placed, backtracks, solutions, .. } = event.totals;
    if replay.is_repairing() {
        return format!("{unit} {tried}, attacking pairs {}", event.pairs);
    }
    let weighed = match event.counted {
        counted if counted == solutions => String::new(),
        counted => format!(" (counting as {counted})"),
    };
    format!(
        "{unit} {tried}, placed {placed}, backtracks {backtracks}, solutions {solutions}{weighed}"
    )
}

/// A square's text, and its colour.
type ColouredSquare = (&'static str, u8);

fn cell(square: Square, replay: &Replay<'_>, event: &Event, shows_domains: bool) -> ColouredSquare {
    let has_queen = replay.queens().contains(&square);
    let is_attacked = || replay.attackers(square).next().is_some();
    match step_mark(square, has_queen, event).or_else(|| reason_mark(square, replay, event.step)) {
        Some(mark) => mark,
        None if has_queen && replay.is_repairing() && is_attacked() => ("xQx", RED),
        None if has_queen => (" Q ", BLACK),
        None if replay.board().is_blocked(square) => (" # ", BLACK),
        None if shows_domains && replay.is_safe(square) => (" o ", GREEN),
        None => (" . ", GREY),
    }
}

fn step_mark(square: Square, has_queen: bool, event: &Event) -> Option<ColouredSquare> {
    Some(match (event.step, event.attack()) {
        (_, Some(attack)) if attack.first == square => ("(Q)", RED),
        (_, Some(attack)) if attack.second == square => {
            (if has_queen { "xQx" } else { " x " }, RED)
        }
        (Step::Try(tried), _) if tried == square && event.obstacle.is_some() => (" x ", RED),
        (Step::Try(tried), _) if tried == square => (" ? ", GREEN),
        (Step::Lift(lifted), _) if lifted == square => (" ^ ", BLUE),
        (Step::Place(placed), _) if placed == square => ("[Q]", BLUE),
        (Step::Solution | Step::Weigh { .. }, _) if has_queen => ("[Q]", GREEN),
        _ => return None,
    })
}

fn reason_mark(square: Square, replay: &Replay<'_>, step: Step) -> Option<ColouredSquare> {
    let on_line = |line, index| {
        let is_on = index == if line == Line::Row { square.row } else { square.column };
        is_on.then(|| if replay.is_safe(square) { (" ? ", GREEN) } else { (" x ", RED) })
    };
    let moving = |from: Square, to: Square, taken| match square {
        _ if square == from => Some(("[Q]", BLUE)),
        _ if square == to => Some(if taken { (" ? ", GREEN) } else { (" x ", RED) }),
        _ => None,
    };
    match step {
        Step::Choose { line, index, .. } | Step::DeadEnd { line, index } => on_line(line, index),
        Step::Draw { row, .. } | Step::Jump { to: Some(row), .. } => on_line(Line::Row, row),
        Step::Strike { square: struck, .. } => (square == struck).then_some((" x ", RED)),
        Step::Move { from, to, taken } => moving(from, to, taken),
        Step::Swap { first, second, taken } => moving(
            first,
            Square::new(first.row, second.column),
            taken,
        )
        .or(moving(second, Square::new(second.row, first.column), taken)),
        _ => None,
    }
}
