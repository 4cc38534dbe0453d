//! All of a panel but its curves: the title, the axes, the notes, and the room that they leave.

use crate::views::speed::chart::Along;

use super::axes::{Axis, Tick};
use super::canvas::{Canvas, Lettering, Pixel};
use super::legend;
use super::looks::{GRID, INK};
use super::panels::Panel;

pub(super) const WIDTH: f64 = 600.0;
pub(super) const HEIGHT: f64 = 420.0;
/// Nothing is drawn nearer to the edge.
const EDGE: f64 = 10.0;
/// From the panel's left edge to an axis of numbers.
const LEFT: f64 = 88.0;
/// Between an axis and its labels.
const GAP: f64 = 6.0;
/// Between the ends of a scale and the frame, so that no mark is cut by an axis.
const INSET: f64 = 10.0;
/// Room for half of the last tick's label.
const LEAST_MARGIN: f64 = 20.0;
const LONGEST_NAME_BELOW: f64 = 120.0;
const LONGEST_NAME_BESIDE: f64 = 280.0;
const MOST_TITLE_LINES: usize = 2;
/// Always left free, so that panels which share their axes line up.
const NOTE_LINES: f64 = 2.0;

pub(super) struct PlotFrame<'a> {
    panel: &'a Panel,
    horizontal: &'a Axis,
    vertical: &'a Axis,
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) top: f64,
    pub(super) bottom: f64,
    /// Whether the names below it are turned, as they do not fit side by side.
    turns_names: bool,
}

/// The room that a panel needs to the right of its curves.
pub(super) fn right_margin(panel: &Panel) -> f64 {
    if panel.has_legend() { legend::width(panel) } else { LEAST_MARGIN }
}

impl<'a> PlotFrame<'a> {
    pub(super) fn new(panel: &'a Panel) -> Self {
        let is_sideways = panel.along == Along::Nothing;
        let (horizontal, vertical) = match is_sideways {
            true => (&panel.values, &panel.base),
            false => (&panel.base, &panel.values),
        };
        let left =
            if is_sideways { EDGE + widest(vertical).min(LONGEST_NAME_BESIDE) + GAP } else { LEFT };
        let right = WIDTH - EDGE - panel.margin;
        let room_for_each = (right - left) / horizontal.ticks.len() as f64;
        let turns_names = horizontal.has_names && widest(horizontal) + GAP > room_for_each;
        let line = Lettering::BODY.line_height();
        let names = if turns_names { widest(horizontal).min(LONGEST_NAME_BELOW) } else { line };
        let below = GAP + names + line + GAP + NOTE_LINES * Lettering::NOTE.line_height();
        let top = EDGE + MOST_TITLE_LINES as f64 * Lettering::TITLE.line_height() + GAP;
        Self {
            panel,
            horizontal,
            vertical,
            left,
            right,
            top,
            bottom: HEIGHT - EDGE - below,
            turns_names,
        }
    }

    /// The spot of a value `y` at `x`. Where each curve is one dot, its value goes to the right.
    pub(super) fn spot(&self, x: f64, y: f64) -> Pixel {
        let (base, value) = (self.panel.base.share(x), self.panel.values.share(y));
        match self.panel.along {
            Along::Nothing => Pixel { x: self.x(value), y: self.y(base) },
            _ => Pixel { x: self.x(base), y: self.y(value) },
        }
    }

    fn x(&self, share: f64) -> f64 {
        self.left + INSET + share * (self.right - self.left - 2.0 * INSET)
    }

    /// Names are read from the top down.
    fn y(&self, share: f64) -> f64 {
        let share = if self.vertical.has_names { 1.0 - share } else { share };
        self.bottom - INSET - share * (self.bottom - self.top - 2.0 * INSET)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.draw_title(canvas);
        self.draw_horizontal(canvas);
        self.draw_vertical(canvas);
        let corner = Pixel { x: self.left, y: self.bottom };
        canvas.line(
            &[Pixel { y: self.top, ..corner }, corner, Pixel { x: self.right, ..corner }],
            INK,
            1.0,
        );
        let line = Lettering::NOTE.line_height();
        for (index, note) in self.panel.notes.iter().enumerate() {
            let y = HEIGHT - EDGE - line * (NOTE_LINES - index as f64 - 0.5);
            canvas.text(note, Pixel { x: EDGE, y }, Lettering::NOTE);
        }
    }

    /// A long title is broken at its colon, or else at its last comma.
    fn draw_title(&self, canvas: &mut Canvas) {
        let lettering = Lettering::TITLE;
        let room = WIDTH - 2.0 * EDGE;
        let title = &self.panel.title;
        let cut = title.find(": ").or(title.rfind(", ")).filter(|_| lettering.width(title) > room);
        let lines = cut.map_or(vec![&title[..]], |cut| vec![&title[..=cut], &title[cut + 2..]]);
        for (above, line) in lines.into_iter().rev().enumerate() {
            let y = self.top - GAP - lettering.line_height() * (above as f64 + 0.5);
            canvas.text(&lettering.fitted(line, room), Pixel { x: EDGE, y }, lettering);
        }
    }

    fn draw_horizontal(&self, canvas: &mut Canvas) {
        let centred = Lettering::CENTRED;
        let line = centred.line_height();
        let room = |label: &str| if self.turns_names { line } else { centred.width(label) + GAP };
        for tick in spaced(self.horizontal, |share| self.x(share), room) {
            let foot = Pixel { x: self.x(tick.share), y: self.bottom };
            canvas.line(&[Pixel { y: self.top, ..foot }, foot], GRID, 1.0);
            if self.turns_names {
                let name = centred.fitted(&tick.label, LONGEST_NAME_BELOW);
                canvas.text(&name, foot.moved(0.0, GAP), Lettering::RIGHT_ALIGNED.turned());
            } else {
                canvas.text(&tick.label, foot.moved(0.0, GAP / 2.0 + line / 2.0), centred);
            }
        }
        let y = HEIGHT - EDGE - NOTE_LINES * Lettering::NOTE.line_height() - GAP - line / 2.0;
        let title = centred.fitted(&self.horizontal.title, self.right - self.left);
        canvas.text(&title, Pixel { x: self.x(0.5), y }, centred)
    }

    fn draw_vertical(&self, canvas: &mut Canvas) {
        let lettering = Lettering::RIGHT_ALIGNED;
        for tick in spaced(self.vertical, |share| self.y(share), |_| lettering.size) {
            let start = Pixel { x: self.left, y: self.y(tick.share) };
            canvas.line(&[start, Pixel { x: self.right, ..start }], GRID, 1.0);
            let label = lettering.fitted(&tick.label, LONGEST_NAME_BESIDE);
            canvas.text(&label, start.moved(-GAP, 0.0), lettering);
        }
        let lettering = Lettering::CENTRED.turned();
        let title = lettering.fitted(&self.vertical.title, HEIGHT - 2.0 * self.top);
        canvas.text(&title, Pixel { x: EDGE + lettering.size / 2.0, y: self.y(0.5) }, lettering)
    }
}

fn widest(axis: &Axis) -> f64 {
    axis.ticks.iter().map(|tick| Lettering::BODY.width(&tick.label)).fold(0.0, f64::max)
}

/// The ticks whose labels do not run into the one before.
fn spaced(axis: &Axis, place: impl Fn(f64) -> f64, room: impl Fn(&str) -> f64) -> Vec<&Tick> {
    let mut kept: Vec<&Tick> = Vec::new();
    for tick in &axis.ticks {
        let is_clear = |last: &&Tick| {
            2.0 * (place(tick.share) - place(last.share)).abs()
                >= room(&last.label) + room(&tick.label)
        };
        if kept.last().is_none_or(is_clear) {
            kept.push(tick);
        }
    }
    kept
}
