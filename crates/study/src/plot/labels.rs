//! Puts each curve's name near its end, clear of the curves and of the other names.

use super::canvas::{Canvas, Drawn, Lettering, Spot};
use super::frame::{EDGE, Frame, WIDTH};
use super::looks::{INK, Look};

const LONGEST: f64 = 220.0;
const HEIGHT: f64 = 16.0;
/// Between a curve's end and its label.
const GAP: f64 = 10.0;
/// Where curves end this close together, each name has its mark before it.
const TOO_CLOSE: f64 = 9.0;
/// The room for that mark.
const MARK: f64 = 13.0;
/// The room for a sample of a line, in a list.
const SAMPLE: f64 = 36.0;
/// A label may be moved up or down by so many lines.
const MOST_LINES: i32 = 6;
/// Lines are tested at spots that lie this far apart.
const GRAIN: f64 = 3.0;

/// What it costs, in pixels of distance, for a label or its pointer to cover something.
const ON_LABEL: f64 = 10_000.0;
const ON_CURVE: f64 = 400.0;
const POINTER_CROSSES: f64 = 60.0;

/// A curve as it is drawn.
pub(super) struct Trail<'a> {
    pub(super) name: &'a str,
    pub(super) look: &'a Look,
    pub(super) end: Spot,
    /// Its stretches of line, and its bars.
    pub(super) lines: Vec<Vec<Spot>>,
}

#[derive(Clone, Copy)]
struct Label {
    /// At half its height.
    left: Spot,
    width: f64,
    /// The end of its curve.
    end: Spot,
    /// The cost of its place, whatever the other labels do.
    own_cost: f64,
}

pub(super) fn room_for(name: &str) -> f64 {
    GAP + MARK + width(name)
}

pub(super) fn room_in_list(name: &str) -> f64 {
    GAP + SAMPLE + width(name)
}

fn width(name: &str) -> f64 {
    Lettering::BODY.width(name).min(LONGEST)
}

/// The room for a mark before its name, if it needs one.
fn indent(trail: &Trail<'_>, trails: &[Trail<'_>]) -> f64 {
    let near = trails.iter().filter(|other| other.end.distance(trail.end) < TOO_CLOSE);
    if near.count() > 1 { MARK } else { 0.0 }
}

pub(super) fn draw(canvas: &Canvas<'_>, frame: &Frame<'_>, trails: &[Trail<'_>]) -> Drawn {
    for (trail, label) in trails.iter().zip(place(frame, trails)) {
        let indent = indent(trail, trails);
        let tip = label.tip();
        let length = trail.end.distance(tip);
        if tip.y != trail.end.y || length > GAP + 1.0 {
            canvas.line(&[trail.end.towards(tip, (5.0 / length).min(1.0)), tip], INK, 0.5)?;
        }
        if indent > 0.0 {
            trail.look.mark(canvas, label.left.moved(MARK / 2.0, 0.0), false)?;
        }
        let name = Lettering::BODY.fitted(trail.name, LONGEST);
        canvas.text(&name, label.left.moved(indent + 2.0, 0.0), Lettering::BODY)?;
    }
    Ok(())
}

/// For curves that all fall to one corner: a list beside it, with the one that falls first lowest.
pub(super) fn draw_list(canvas: &Canvas<'_>, frame: &Frame<'_>, trails: &[Trail<'_>]) -> Drawn {
    let mut trails: Vec<_> = trails.iter().collect();
    trails.sort_by(|a, b| b.end.y.total_cmp(&a.end.y).then(a.end.x.total_cmp(&b.end.x)));
    let line = Lettering::BODY.line_height();
    for (above, trail) in trails.into_iter().enumerate() {
        let start = Spot { x: frame.right + GAP, y: frame.bottom - line * (above as f64 + 0.5) };
        let end = start.moved(SAMPLE - 4.0, 0.0);
        trail.look.line(canvas, &[start, end])?;
        trail.look.mark(canvas, start.towards(end, 0.5), false)?;
        let name = Lettering::BODY.fitted(trail.name, LONGEST);
        canvas.text(&name, start.moved(SAMPLE, 0.0), Lettering::BODY)?;
    }
    Ok(())
}

/// The labels take turns, and each takes the best place that the others leave it. Who goes first
/// matters, so each is tried as the first, from the top down and from the bottom up.
fn place(frame: &Frame<'_>, trails: &[Trail<'_>]) -> Vec<Label> {
    let ink: Vec<_> =
        trails.iter().flat_map(|trail| &trail.lines).flat_map(|line| grains(line)).collect();
    let of_trail = |trail| {
        choices(frame, trail, indent(trail, trails)).map(|label| label.weighed(&ink)).collect()
    };
    let choices: Vec<Vec<Label>> = trails.iter().map(of_trail).collect();
    let mut order: Vec<_> = (0..trails.len()).collect();
    order.sort_by(|&a, &b| trails[a].end.y.total_cmp(&trails[b].end.y));
    let mut layouts = Vec::new();
    for _ in 0..trails.len() {
        order.rotate_left(1);
        layouts.push(in_turn(&choices, order.iter().copied()));
        layouts.push(in_turn(&choices, order.iter().rev().copied()));
    }
    let total = |labels: &Vec<Label>| -> f64 {
        labels.iter().enumerate().map(|(index, label)| label.cost(&labels[..index])).sum()
    };
    layouts.into_iter().min_by(|a, b| total(a).total_cmp(&total(b))).unwrap_or_default()
}

/// One of its choices for each curve, in the order of the curves.
fn in_turn(choices: &[Vec<Label>], order: impl Iterator<Item = usize>) -> Vec<Label> {
    let mut placed = Vec::new();
    let mut labels: Vec<_> = choices.iter().map(|choices| choices[0]).collect();
    for index in order {
        let costed = choices[index].iter().map(|&label| (label.cost(&placed), label));
        labels[index] =
            costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(labels[index], |best| best.1);
        placed.push(labels[index]);
    }
    labels
}

/// To the right of the end, over it or to its left, at each height.
fn choices(frame: &Frame<'_>, trail: &Trail<'_>, indent: f64) -> impl Iterator<Item = Label> {
    let width = indent + width(trail.name) + 2.0;
    let end = trail.end;
    let beside = [GAP, 2.5 * GAP, -0.25 * width, -0.5 * width, -0.75 * width, -width - GAP];
    beside.into_iter().flat_map(move |right| {
        (-2 * MOST_LINES..=2 * MOST_LINES).map(move |half_lines| {
            let x = (end.x + right).clamp(frame.left + 2.0, WIDTH - EDGE - width);
            let y = end.y + f64::from(half_lines) * HEIGHT / 2.0;
            let y = y.clamp(frame.top + 2.0, frame.bottom - HEIGHT / 2.0 - 1.0);
            Label { left: Spot { x, y }, width, end, own_cost: 0.0 }
        })
    })
}

fn grains(line: &[Spot]) -> Vec<Spot> {
    let mut spots = line.to_vec();
    for pair in line.windows(2) {
        let count = (pair[0].distance(pair[1]) / GRAIN) as usize;
        spots.extend((1..count).map(|step| pair[0].towards(pair[1], step as f64 / count as f64)));
    }
    spots
}

impl Label {
    /// Where its pointer meets it.
    fn tip(&self) -> Spot {
        let x = self.end.x.clamp(self.left.x, self.left.x + self.width);
        let reach = if x == self.end.x { HEIGHT / 2.0 } else { 0.0 };
        Spot { x, y: self.end.y.clamp(self.left.y - reach, self.left.y + reach) }
    }

    fn covers(&self, spot: Spot, margin: f64) -> bool {
        (self.left.x - margin..self.left.x + self.width + margin).contains(&spot.x)
            && (spot.y - self.left.y).abs() < HEIGHT / 2.0 + margin
    }

    fn weighed(self, ink: &[Spot]) -> Self {
        const CLEARANCE: f64 = 4.0;
        /// The eye looks for a name to the right of its curve.
        const NOT_TO_THE_RIGHT: f64 = 12.0;
        let mut own_cost = self.end.distance(self.tip());
        own_cost += if self.left.x > self.end.x { 0.0 } else { NOT_TO_THE_RIGHT };
        own_cost +=
            if ink.iter().any(|&spot| self.covers(spot, CLEARANCE)) { ON_CURVE } else { 0.0 };
        Self { own_cost, ..self }
    }

    fn cost(&self, others: &[Self]) -> f64 {
        let clash = |other: &Self| {
            let overlaps = self.left.x < other.left.x + other.width
                && other.left.x < self.left.x + self.width
                && (self.left.y - other.left.y).abs() < HEIGHT - 0.1;
            if overlaps {
                ON_LABEL
            } else if self.points_through(other) || other.points_through(self) {
                ON_CURVE
            } else if self.pointer_crosses(other) {
                POINTER_CROSSES
            } else {
                0.0
            }
        };
        self.own_cost + others.iter().map(clash).sum::<f64>()
    }

    fn points_through(&self, other: &Self) -> bool {
        [0.25, 0.5, 0.75]
            .into_iter()
            .any(|share| other.covers(self.end.towards(self.tip(), share), -1.0))
    }

    fn pointer_crosses(&self, other: &Self) -> bool {
        let parts = |line: &Self, ends: &Self| {
            let (from, to) = (line.end, line.tip());
            let side =
                |at: Spot| (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
            side(ends.end) * side(ends.tip()) < 0.0
        };
        parts(self, other) && parts(other, self)
    }
}
