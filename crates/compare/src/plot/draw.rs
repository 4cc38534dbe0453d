//! Draws the curves of a panel.

use crate::views::speed::chart::{Along, Curve, Dot};

use super::axes::{dots, ideal_speed_up};
use super::canvas::{Canvas, Pixel};
use super::frame::PlotFrame;
use super::legend;
use super::looks::{INK, Look};
use super::notes::{has_bars, is_crowded};
use super::panels::Panel;
use super::scale::Scale;

/// How far apart the marks are along a curve of steps.
const BETWEEN_MARKS: f64 = 72.0;
/// In a crowded panel, only one dot in so many has its mark.
const DOTS_FOR_A_MARK: usize = 4;
/// Curves with bars are set this far apart, so that one bar does not hide another.
const BETWEEN_BARS: f64 = 2.5;

impl Panel {
    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::default();
        let frame = &PlotFrame::new(self);
        frame.draw(&mut canvas);
        if self.along == Along::Threads {
            let threads = Scale::spanning(dots(&self.curves).map(|dot| dot.x));
            let ideal = [(threads.low, 1.0), (threads.high, ideal_speed_up(&self.curves))];
            canvas.line(&ideal.map(|(x, y)| frame.spot(x, y)), INK, 0.5);
        }
        for (index, (curve, &look)) in self.curves.iter().zip(&self.looks).enumerate() {
            let mut pen = Pen { canvas: &mut canvas, frame, look };
            let from_middle = index as f64 - (self.curves.len() - 1) as f64 / 2.0;
            if self.along == Along::Nothing {
                pen.lone_dot(&curve.dots[0], index);
            } else if self.along.is_progress() {
                pen.steps(curve, (index as f64 + 0.5) / self.curves.len() as f64);
            } else if has_bars(&self.curves) {
                pen.dots_with_bars(curve, from_middle * BETWEEN_BARS);
            } else {
                let stride = if is_crowded(&self.curves) { DOTS_FOR_A_MARK } else { 1 };
                pen.joined_dots(curve, 0.0, stride);
            }
        }
        if self.has_legend() {
            legend::draw(&mut canvas, frame, self);
        }
        canvas
    }

    pub(super) fn has_legend(&self) -> bool {
        self.curves.len() > 1 && self.along != Along::Nothing
    }
}

/// Draws one curve.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    frame: &'a PlotFrame<'a>,
    look: Look,
}

impl Pen<'_> {
    /// A solver's only dot, beside its name.
    fn lone_dot(&mut self, dot: &Dot, place: usize) {
        let spot = |value| self.frame.spot(place as f64, value);
        if let Some((low, high)) = dot.span {
            self.canvas.line(&[spot(low), spot(high)], self.look.colour(), 1.5);
        }
        self.look.mark(self.canvas, spot(dot.y), dot.is_partial);
    }

    /// `shift` is in pixels to the right. One dot in `stride` is marked, and any that needs it.
    fn joined_dots(&mut self, curve: &Curve, shift: f64, stride: usize) {
        let spot = |dot: &Dot| self.frame.spot(dot.x, dot.y).moved(shift, 0.0);
        for stretch in curve.dots.chunk_by(|_, next| !next.follows_gap) {
            self.look.line(self.canvas, &Vec::from_iter(stretch.iter().map(spot)));
            for (from_end, dot) in stretch.iter().rev().enumerate() {
                if from_end % stride == 0 || dot.is_partial {
                    self.look.mark(self.canvas, spot(dot), dot.is_partial);
                }
            }
        }
    }

    fn dots_with_bars(&mut self, curve: &Curve, shift: f64) {
        for (x, (low, high)) in curve.dots.iter().filter_map(|dot| Some((dot.x, dot.span?))) {
            let bar = [low, high].map(|end| self.frame.spot(x, end).moved(shift, 0.0));
            self.canvas.line(&bar, self.look.colour(), 0.75);
        }
        self.joined_dots(curve, shift, 1);
    }

    fn stairs(&self, curve: &Curve, value: fn(&Dot) -> f64) -> Vec<Pixel> {
        let mut spots = vec![self.frame.spot(curve.dots[0].x, value(&curve.dots[0]))];
        for pair in curve.dots.windows(2) {
            spots.extend(pair.iter().map(|dot| self.frame.spot(pair[1].x, value(dot))));
        }
        spots.dedup();
        spots
    }

    /// The median as stairs, in a band of the quartiles. `phase`, from 0 to 1, keeps its marks apart
    /// from those of other curves.
    fn steps(&mut self, curve: &Curve, phase: f64) {
        let mut band = self.stairs(curve, |dot| dot.span.map_or(dot.y, |span| span.0));
        band.extend(self.stairs(curve, |dot| dot.span.map_or(dot.y, |span| span.1)).iter().rev());
        self.canvas.band(&band, self.look.colour());
        let line = self.stairs(curve, |dot| dot.y);
        self.look.line(self.canvas, &line);
        for spot in
            at_intervals(&line, phase * BETWEEN_MARKS).into_iter().chain(line.last().copied())
        {
            self.look.mark(self.canvas, spot, curve.dots[0].is_partial);
        }
    }
}

fn at_intervals(line: &[Pixel], first: f64) -> Vec<Pixel> {
    let mut spots = Vec::new();
    let mut to_next = first;
    for pair in line.windows(2) {
        let length = pair[0].distance(pair[1]);
        while to_next < length {
            spots.push(pair[0].towards(pair[1], to_next / length));
            to_next += BETWEEN_MARKS;
        }
        to_next -= length;
    }
    spots
}
