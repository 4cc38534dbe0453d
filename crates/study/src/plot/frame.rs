//! All of a panel but its curves: the title, the axes, the notes, and the room that they leave.

use nqueens_compare::Along;
use plotters::style::text_anchor::HPos;

use super::axes::{Axis, Tick};
use super::canvas::{Canvas, Drawn, Lettering, Spot};
use super::labels;
use super::looks::{GRID, INK};
use super::panels::Panel;

pub(super) const WIDTH: f64 = 600.0;
pub(super) const HEIGHT: f64 = 420.0;
/// Nothing is drawn nearer to the edge.
pub(super) const EDGE: f64 = 10.0;
/// From the panel's left edge to an axis of numbers.
const LEFT: f64 = 92.0;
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

pub(super) struct Frame<'a> {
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

/// The room that lets each label stand to the right of its curve's end.
pub(super) fn margin_for_labels(panel: &Panel) -> f64 {
    if !panel.has_labels() {
        return LEAST_MARGIN;
    } else if panel.along == Along::Work {
        return panel
            .curves
            .iter()
            .map(|curve| labels::room_in_list(&curve.label))
            .fold(0.0, f64::max);
    }
    let room = WIDTH - EDGE - LEFT - INSET;
    let needs = panel.curves.iter().filter_map(|curve| {
        let share = panel.base.share(curve.dots.last()?.x).max(0.5);
        Some(room - (room - labels::room_for(&curve.label)) / share - INSET)
    });
    needs.fold(LEAST_MARGIN, f64::max)
}

impl<'a> Frame<'a> {
    pub(super) fn new(panel: &'a Panel) -> Self {
        let is_sideways = panel.along == Along::Nothing;
        let (horizontal, vertical) = match is_sideways {
            true => (&panel.figures, &panel.base),
            false => (&panel.base, &panel.figures),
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

    /// The spot of a figure `y` at `x`. Where each curve is one dot, its figure goes to the right.
    pub(super) fn spot(&self, x: f64, y: f64) -> Spot {
        let (base, figure) = (self.panel.base.share(x), self.panel.figures.share(y));
        match self.panel.along {
            Along::Nothing => Spot { x: self.x(figure), y: self.y(base) },
            _ => Spot { x: self.x(base), y: self.y(figure) },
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

    pub(super) fn draw(&self, canvas: &Canvas<'_>) -> Drawn {
        self.draw_title(canvas)?;
        self.draw_horizontal(canvas)?;
        self.draw_vertical(canvas)?;
        let corner = Spot { x: self.left, y: self.bottom };
        canvas.line(
            &[Spot { y: self.top, ..corner }, corner, Spot { x: self.right, ..corner }],
            INK,
            1.0,
        )?;
        let line = Lettering::NOTE.line_height();
        for (index, note) in self.panel.notes.iter().enumerate() {
            let y = HEIGHT - EDGE - line * (NOTE_LINES - index as f64 - 0.5);
            canvas.text(note, Spot { x: EDGE, y }, Lettering::NOTE)?;
        }
        Ok(())
    }

    /// A long title is broken at its colon, or else at its last comma.
    fn draw_title(&self, canvas: &Canvas<'_>) -> Drawn {
        let lettering = Lettering::TITLE;
        let room = WIDTH - 2.0 * EDGE;
        let title = &self.panel.title;
        let cut = title.find(": ").or(title.rfind(", ")).filter(|_| lettering.width(title) > room);
        let lines = cut.map_or(vec![&title[..]], |cut| vec![&title[..=cut], &title[cut + 2..]]);
        for (above, line) in lines.into_iter().rev().enumerate() {
            let y = self.top - GAP - lettering.line_height() * (above as f64 + 0.5);
            canvas.text(&lettering.fitted(line, room), Spot { x: EDGE, y }, lettering)?;
        }
        Ok(())
    }

    fn draw_horizontal(&self, canvas: &Canvas<'_>) -> Drawn {
        let centred = Lettering::BODY.aligned(HPos::Center);
        let line = centred.line_height();
        let room = |label: &str| if self.turns_names { line } else { centred.width(label) + GAP };
        for tick in spaced(self.horizontal, |share| self.x(share), room) {
            let foot = Spot { x: self.x(tick.share), y: self.bottom };
            canvas.line(&[Spot { y: self.top, ..foot }, foot], GRID, 1.0)?;
            if self.turns_names {
                let name = centred.fitted(&tick.label, LONGEST_NAME_BELOW);
                canvas.text(&name, foot.moved(0.0, GAP), centred.aligned(HPos::Right).turned())?;
            } else {
                canvas.text(&tick.label, foot.moved(0.0, GAP / 2.0 + line / 2.0), centred)?;
            }
        }
        let y = HEIGHT - EDGE - NOTE_LINES * Lettering::NOTE.line_height() - GAP - line / 2.0;
        let title = centred.fitted(&self.horizontal.title, self.right - self.left);
        canvas.text(&title, Spot { x: self.x(0.5), y }, centred)
    }

    fn draw_vertical(&self, canvas: &Canvas<'_>) -> Drawn {
        let lettering = Lettering::BODY.aligned(HPos::Right);
        for tick in spaced(self.vertical, |share| self.y(share), |_| lettering.size) {
            let start = Spot { x: self.left, y: self.y(tick.share) };
            canvas.line(&[start, Spot { x: self.right, ..start }], GRID, 1.0)?;
            let label = lettering.fitted(&tick.label, LONGEST_NAME_BESIDE);
            canvas.text(&label, start.moved(-GAP, 0.0), lettering)?;
        }
        let lettering = lettering.aligned(HPos::Center).turned();
        let title = lettering.fitted(&self.vertical.title, HEIGHT - 2.0 * self.top);
        canvas.text(&title, Spot { x: EDGE + lettering.size / 2.0, y: self.y(0.5) }, lettering)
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
