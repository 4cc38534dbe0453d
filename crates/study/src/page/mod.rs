//! The study page: the files in `web/`, with data, lessons and measurements filled in.

mod entrants;
mod error;
mod figures;
mod lessons;
mod measurements;
mod split;

use std::sync::Arc;

use nqueens_compare::Report;
use nqueens_core::Solver;
use serde::Serialize;

use entrants::Offer;
pub use error::PageError;

/// They share one scope, and each uses only those before it.
const SCRIPTS: &[&str] = &[
    include_str!("../../web/common.js"),
    include_str!("../../web/board.js"),
    include_str!("../../web/source.js"),
    include_str!("../../web/tables.js"),
    include_str!("../../web/sections.js"),
    include_str!("../../web/address.js"),
    include_str!("../../web/controls.js"),
    include_str!("../../web/clock.js"),
    include_str!("../../web/playback.js"),
    include_str!("../../web/verdict.js"),
    include_str!("../../web/race.js"),
    include_str!("../../web/tree-pictures.js"),
    include_str!("../../web/trees.js"),
    include_str!("../../web/repair-chart.js"),
    include_str!("../../web/repair-verdict.js"),
    include_str!("../../web/repair.js"),
    include_str!("../../web/construction.js"),
    include_str!("../../web/figures.js"),
    include_str!("../../web/start.js"),
];

/// What the scripts know as `data`. `web/data.d.ts` has the same types.
#[derive(Serialize)]
struct Data {
    offer: Offer,
    constructions: Vec<figures::Formulas>,
    splits: Vec<split::Split>,
    classes: Vec<figures::Images>,
    odds: figures::OddsMap,
}

/// One HTML file that needs no other. It has the lessons of `solvers`, and those that can be traced
/// may race in it.
pub fn page(solvers: &[Arc<dyn Solver>], report: &Report) -> Result<String, PageError> {
    let offer = Offer::of(solvers)?;
    let recordings = json_element("recordings", &offer.recordings()?)?;
    let data = Data {
        offer,
        constructions: figures::constructions(),
        splits: split::splits()?,
        classes: figures::classes()?,
        odds: figures::odds()?,
    };
    let data = json_element("data", &data)?;
    let plots = measurements::plots(report)?;
    // One pass, so that a marker in a user's text is not taken for one.
    let filled = include_str!("../../web/page.html").lines().map(|line| match line.trim() {
        "<!-- style -->" => format!("<style>\n{}</style>", include_str!("../../web/page.css")),
        "<!-- lessons -->" => lessons::html(solvers),
        "<!-- measurements -->" => measurements::tables(report),
        "<!-- plots -->" => plots.clone(),
        "<!-- data -->" => format!("{data}\n{recordings}"),
        "<!-- scripts -->" => format!("<script>\n{}</script>", SCRIPTS.join("\n")),
        _ => line.into(),
    });
    Ok(filled.map(|line| line + "\n").collect())
}

fn json_element(id: &str, content: &impl Serialize) -> Result<String, PageError> {
    let json =
        serde_json::to_string(content).map_err(|error| PageError::Data(error.to_string()))?;
    // With no `<` in it, no name can end the element.
    let json = json.replace('<', "\\u003c");
    Ok(format!("<script id=\"{id}\" type=\"application/json\">{json}</script>"))
}
