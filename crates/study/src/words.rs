//! Text for people, and for markup.

pub(crate) use nqueens_render::{counted, escape_xml as escape};

/// Columns as a list is written, such as "1 3 0 2".
pub(crate) fn spaced(columns: &[usize]) -> String {
    columns.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// A chance that is given in millionths.
pub(crate) fn percent(millionths: u32) -> String {
    let percent = f64::from(millionths) / 10_000.0;
    let decimals = if percent < 1.0 { 4 } else { 1 };
    format!("{percent:.decimals$}%")
}
