//! Draws the curves of a panel.

use std::collections::BTreeSet;

use nqueens_compare::{Along, Curve, Dot};

use super::axes::{dots, ideal_speed_up};
use super::canvas::{Canvas, Drawn, PlotError, Spot};
use super::frame::Frame;
use super::labels::{self, Trail};
use super::looks::{INK, LOOKS, Look};
use super::notes::{has_bars, is_crowded};
use super::panels::Panel;
use super::scale::Scale;

const BAND_OPACITY: f64 = 0.14;
/// How far apart the marks are along a curve of steps.
const BETWEEN_MARKS: f64 = 72.0;
/// In a crowded panel, only one dot in so many has its mark.
const DOTS_FOR_A_MARK: usize = 4;
/// Curves with bars are set this far apart, so that one bar does not hide another.
const BETWEEN_BARS: f64 = 2.5;

impl Panel {
    pub(super) fn draw(&self, canvas: &Canvas<'_>) -> Drawn {
        let frame = Frame::new(self);
        frame.draw(canvas)?;
        if self.along == Along::Nothing {
            return self.draw_one_dot_each(canvas, &frame);
        }
        if self.along == Along::Threads {
            let threads = Scale::spanning(dots(&self.curves).map(|dot| dot.x));
            let ideal = [
                frame.spot(threads.low, 1.0),
                frame.spot(threads.high, ideal_speed_up(&self.curves)),
            ];
            canvas.line(&ideal, INK, 0.5)?;
        }
        if self.along == Along::Work {
            for (curve, look) in self.curves.iter().zip(self.looks()) {
                Pen { canvas, frame: &frame, look }.band(curve)?;
            }
        }
        let has_bars = has_bars(&self.curves);
        let mut trails = Vec::new();
        for (index, (curve, look)) in self.curves.iter().zip(self.looks()).enumerate() {
            let pen = Pen { canvas, frame: &frame, look };
            let from_middle = index as f64 - (self.curves.len() - 1) as f64 / 2.0;
            trails.push(if self.along == Along::Work {
                pen.steps(curve, (index as f64 + 0.5) / self.curves.len() as f64)?
            } else if has_bars {
                pen.dots_with_bars(curve, from_middle * BETWEEN_BARS)?
            } else {
                let stride = if is_crowded(&self.curves) { DOTS_FOR_A_MARK } else { 1 };
                pen.joined_dots(curve, 0.0, stride)?
            });
        }
        match self.along {
            _ if !self.has_labels() => Ok(()),
            Along::Work => labels::draw_list(canvas, &frame, &trails),
            _ => labels::draw(canvas, &frame, &trails),
        }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.curves.len() > 1 && self.along != Along::Nothing
    }

    /// A solver looks the same in every panel, unless two of one panel would then look alike.
    fn looks(&self) -> Vec<&'static Look> {
        let own: Vec<_> = self.curves.iter().map(|curve| curve.place % LOOKS.len()).collect();
        if BTreeSet::from_iter(&own).len() == own.len() {
            own.into_iter().map(|look| &LOOKS[look]).collect()
        } else {
            LOOKS.iter().collect()
        }
    }

    fn draw_one_dot_each(&self, canvas: &Canvas<'_>, frame: &Frame<'_>) -> Drawn {
        let look = &LOOKS[0];
        for (place, dot) in dots(&self.curves).enumerate() {
            let spot = |figure| frame.spot(place as f64, figure);
            if let Some((low, high)) = dot.span {
                look.line(canvas, &[spot(low), spot(high)])?;
            }
            look.mark(canvas, spot(dot.y), dot.is_partial)?;
        }
        Ok(())
    }
}

struct Pen<'a, 'c> {
    canvas: &'a Canvas<'c>,
    frame: &'a Frame<'a>,
    look: &'static Look,
}

impl Pen<'_, '_> {
    /// `shift` is in pixels to the right. One dot in `stride` is marked, and any that needs it.
    fn joined_dots<'a>(
        &self,
        curve: &'a Curve,
        shift: f64,
        stride: usize,
    ) -> Result<Trail<'a>, PlotError> {
        let spot = |dot: &Dot| self.frame.spot(dot.x, dot.y).moved(shift, 0.0);
        let mut lines: Vec<Vec<_>> = Vec::new();
        for stretch in curve.dots.chunk_by(|_, next| !next.follows_gap) {
            let line: Vec<_> = stretch.iter().map(spot).collect();
            self.look.line(self.canvas, &line)?;
            for (from_end, dot) in stretch.iter().rev().enumerate() {
                if from_end % stride == 0 || dot.is_partial {
                    self.look.mark(self.canvas, spot(dot), dot.is_partial)?;
                }
            }
            lines.push(line);
        }
        let end = spot(&curve.dots[curve.dots.len() - 1]);
        Ok(Trail { name: &curve.label, look: self.look, end, lines })
    }

    fn dots_with_bars<'a>(&self, curve: &'a Curve, shift: f64) -> Result<Trail<'a>, PlotError> {
        let bar = |dot: &Dot| {
            let ends = <[f64; 2]>::from(dot.span?);
            Some(ends.map(|end| self.frame.spot(dot.x, end).moved(shift, 0.0)).to_vec())
        };
        let bars: Vec<_> = curve.dots.iter().filter_map(bar).collect();
        for bar in &bars {
            self.canvas.line(bar, self.look.colour, 0.75)?;
        }
        let mut trail = self.joined_dots(curve, shift, 1)?;
        trail.lines.extend(bars);
        Ok(trail)
    }

    fn stairs(&self, curve: &Curve, figure: fn(&Dot) -> f64) -> Vec<Spot> {
        let mut spots = vec![self.frame.spot(curve.dots[0].x, figure(&curve.dots[0]))];
        for pair in curve.dots.windows(2) {
            spots.extend(pair.iter().map(|dot| self.frame.spot(pair[1].x, figure(dot))));
        }
        spots.dedup();
        spots
    }

    fn band(&self, curve: &Curve) -> Drawn {
        let mut outline = self.stairs(curve, |dot| dot.span.map_or(dot.y, |span| span.0));
        outline
            .extend(self.stairs(curve, |dot| dot.span.map_or(dot.y, |span| span.1)).iter().rev());
        self.canvas.shape(&outline, self.look.colour, BAND_OPACITY)
    }

    /// `phase`, from 0 to 1, keeps its marks apart from those of other curves.
    fn steps<'a>(&self, curve: &'a Curve, phase: f64) -> Result<Trail<'a>, PlotError> {
        let line = self.stairs(curve, |dot| dot.y);
        self.look.line(self.canvas, &line)?;
        let end = line[line.len() - 1];
        for spot in at_intervals(&line, phase * BETWEEN_MARKS).into_iter().chain([end]) {
            self.look.mark(self.canvas, spot, curve.dots[0].is_partial)?;
        }
        Ok(Trail { name: &curve.label, look: self.look, end, lines: vec![line] })
    }
}

fn at_intervals(line: &[Spot], first: f64) -> Vec<Spot> {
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
