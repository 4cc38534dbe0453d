//! Records for a spreadsheet. Scripts rely on the order of the columns, so new ones go at the end.

mod curves;
mod runs;
mod summary;

use std::fmt::Display;

use nqueens_render::csv::text;

fn plain(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn words(words: &Option<String>) -> String {
    text(words.as_deref().unwrap_or_default())
}

fn seconds(seconds: Option<f64>) -> String {
    plain(seconds.map(|seconds| format!("{seconds:.3e}")))
}

fn decimal(value: Option<f64>, decimals: usize) -> String {
    plain(value.map(|value| format!("{value:.decimals$}")))
}
