//! Text for people, and for markup.

/// A number and its noun, such as "1 square" or "2 squares".
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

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

/// A line of text that stays text in HTML and SVG, also inside an attribute.
pub(crate) fn escape(text: &str) -> String {
    #[cfg(not(target_family = "wasm"))]
    let text = nqueens_compare::plain_text(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
