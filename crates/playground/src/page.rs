//! The playground's edition of the study page.

use nqueens_lab::Dialect;
use nqueens_study::{Edition, PageError, live_page};
use serde::Serialize;
use strum::VariantArray;

use crate::{LARGEST, timing};

/// They share one scope with the scripts of `nqueens-study`.
const SCRIPTS: &[&str] = &[
    include_str!("../web/progress.js"),
    include_str!("../web/workers.js"),
    include_str!("../web/editor.js"),
    include_str!("../web/own-board.js"),
    include_str!("../web/options.js"),
    include_str!("../web/puzzle.js"),
    include_str!("../web/output.js"),
    include_str!("../web/count.js"),
    include_str!("../web/timing-chart.js"),
    include_str!("../web/timing.js"),
    include_str!("../web/source.js"),
];

/// What the scripts know as `edition`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EditionData<'a> {
    module: &'a str,
    worker: &'static str,
    layouts: Vec<String>,
    most_seconds: f64,
}

/// The playground's `index.html`. `module` is the address of its WebAssembly, relative to the page.
pub fn page(module: &str) -> Result<String, PageError> {
    let extra = EditionData {
        module,
        worker: include_str!("../web/worker.js"),
        layouts: Dialect::VARIANTS
            .iter()
            .filter(|&&dialect| dialect != Dialect::Dimacs)
            .map(Dialect::to_string)
            .collect(),
        most_seconds: timing::MOST_SECONDS,
    };
    let edition = Edition {
        title: "The N queens playground",
        policy: "script-src 'unsafe-inline' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:",
        menu: include_str!("../web/menu.html"),
        sections: include_str!("../web/sections.html"),
        colophon: "The solvers of the <code>nqueens</code> command run here, in your browser. Nothing that you enter is sent anywhere.",
        style: include_str!("../web/playground.css"),
        scripts: SCRIPTS,
    };
    live_page(&nqueens_solvers::all(), LARGEST, &extra, &edition)
}
