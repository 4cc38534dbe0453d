//! The study page: the files in `web/`, with data and measurements filled in.

mod figures;
mod measurements;
mod race;

use std::sync::Arc;

use nqueens_compare::Report;
use nqueens_core::{BoardError, Solver};

use crate::{OddsError, PlotError};

const SCRIPTS: [&str; 4] = [
    include_str!("../../web/common.js"),
    include_str!("../../web/trace.js"),
    include_str!("../../web/race.js"),
    include_str!("../../web/figures.js"),
];

/// Why the page cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// A solver did not finish a small board.
    #[error("a solver {0}")]
    Solver(#[from] nqueens_core::Error),
    /// A plot cannot be drawn.
    #[error(transparent)]
    Plot(#[from] PlotError),
    /// A board cannot be made.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The odds cannot be had.
    #[error(transparent)]
    Odds(#[from] OddsError),
}

/// One HTML file that needs no other. Those of `solvers` that can be traced may race in it.
pub fn page(solvers: &[Arc<dyn Solver>], report: &Report) -> Result<String, PageError> {
    let data = serde_json::json!({
        "racers": race::racers(solvers)?,
        "constructions": figures::constructions(),
        "splits": figures::splits()?,
        "classes": figures::classes()?,
        "odds": figures::odds()?,
    });
    // With no `<` in it, no name can end the element that holds the data.
    let data = data.to_string().replace('<', "\\u003c");
    let measurements = measurements::html(report)?;
    // One pass, so that a marker in a user's text is not taken for one.
    let filled = include_str!("../../web/page.html").lines().map(|line| match line.trim() {
        "<!-- style -->" => format!("<style>\n{}</style>", include_str!("../../web/page.css")),
        "<!-- measurements -->" => measurements.clone(),
        "<!-- data -->" => format!("<script id=\"data\" type=\"application/json\">{data}</script>"),
        "<!-- scripts -->" => format!("<script>\n{}</script>", SCRIPTS.join("\n")),
        _ => line.into(),
    });
    Ok(filled.map(|line| line + "\n").collect())
}
