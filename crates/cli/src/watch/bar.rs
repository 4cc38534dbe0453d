//! The progress bar.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use nqueens_render::time;

const SHOWN_AFTER: Duration = Duration::from_secs(1);
const STEPS: u64 = 10_000;
/// About 300,000 years. A longer forecast means that there has been no progress to speak of.
const MOST_SECONDS_LEFT: f64 = 1e13;

/// A short job never shows it, and it clears its line when it is dropped.
pub(super) struct Bar {
    start: Instant,
    drawn: Option<ProgressBar>,
}

impl Bar {
    pub(super) fn new() -> Self {
        Self { start: Instant::now(), drawn: None }
    }

    /// Solvers mix heavy and light work, so the mean rate so far is the best guide to the time left.
    pub(super) fn show(&mut self, share: f64) {
        let elapsed = self.start.elapsed();
        if elapsed < SHOWN_AFTER {
            return;
        }
        let left = elapsed.as_secs_f64() * (1.0 - share) / share;
        let bar = self.drawn.get_or_insert_with(draw);
        bar.set_position((share * STEPS as f64) as u64);
        bar.set_message(match left {
            ..MOST_SECONDS_LEFT => {
                format!("{:5.1}%, {:>9} left", 100.0 * share, time(left.max(1.0)))
            }
            _ => "time left unknown".into(),
        });
    }
}

fn draw() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {msg}");
    ProgressBar::new(STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
