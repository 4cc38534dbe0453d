//! The study page: the files in `web/`, with data and lessons filled in. It has two editions, the
//! report and the playground.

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

/// They share one scope with those of the edition, which come after them, and with `start.js`.
const SCRIPTS: &[&str] = &[
    include_str!("../../web/common.js"),
    include_str!("../../web/board.js"),
    include_str!("../../web/tables.js"),
    include_str!("../../web/sections.js"),
    include_str!("../../web/address.js"),
    include_str!("../../web/asking.js"),
    include_str!("../../web/controls.js"),
    include_str!("../../web/tick-boxes.js"),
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

/// What one edition of the page has, and the other has not. All of it goes into the page as it is.
#[doc(hidden)]
pub struct Edition<'a> {
    pub title: &'a str,
    /// What its content security policy allows, besides the page's own style.
    pub policy: &'a str,
    /// A link to each section. The page opens on the first.
    pub menu: &'a str,
    pub sections: &'a str,
    /// Who wrote the page, for its foot.
    pub colophon: &'a str,
    pub style: &'a str,
    /// They define `source`.
    pub scripts: &'a [&'a str],
}

/// One HTML file that needs no other. It has the lessons of `solvers`, and those that can be traced
/// may race in it.
pub fn page(solvers: &[Arc<dyn Solver>], report: &Report) -> Result<String, PageError> {
    let offer = Offer::of(solvers)?;
    let sections = fill(
        include_str!("../../web/report.html"),
        &[
            ("measurements", &measurements::tables(report)),
            ("plots", &measurements::plots(report)),
            ("recordings", &json_element("recordings", &offer.recordings()?)?),
        ],
    );
    let edition = Edition {
        title: "N queens: why the algorithms differ",
        policy: "script-src 'unsafe-inline'",
        menu: include_str!("../../web/report-menu.html"),
        sections: &sections,
        colophon: "Written by <code>nqueens report</code>. Every step and figure was recorded from a real solver.",
        style: "",
        scripts: &[include_str!("../../web/source.js")],
    };
    assemble(solvers, offer, &edition)
}

/// The page for an edition that records on demand, on boards up to the `largest`. Its scripts find
/// `extra` in the element `edition`.
#[doc(hidden)]
pub fn live_page(
    solvers: &[Arc<dyn Solver>],
    largest: usize,
    extra: &impl Serialize,
    edition: &Edition<'_>,
) -> Result<String, PageError> {
    let sections = format!("{}{}", edition.sections, json_element("edition", extra)?);
    let edition = Edition { sections: &sections, ..*edition };
    assemble(solvers, Offer::of(solvers)?.up_to(largest), &edition)
}

fn assemble(
    solvers: &[Arc<dyn Solver>],
    offer: Offer,
    edition: &Edition<'_>,
) -> Result<String, PageError> {
    let data = Data {
        offer,
        constructions: figures::constructions(),
        splits: split::splits()?,
        classes: figures::classes()?,
        odds: figures::odds()?,
    };
    let style = include_str!("../../web/page.css");
    let scripts = [SCRIPTS, edition.scripts, &[include_str!("../../web/start.js")]].concat();
    let template = include_str!("../../web/page.html")
        .replace("{title}", edition.title)
        .replace("{policy}", edition.policy)
        .replace("{colophon}", edition.colophon);
    Ok(fill(
        &template,
        &[
            ("style", &format!("<style>\n{style}{}</style>", edition.style)),
            ("menu", edition.menu),
            ("sections", edition.sections),
            ("lessons", &lessons::html(solvers)),
            ("data", &json_element("data", &data)?),
            ("scripts", &format!("<script>\n{}</script>", scripts.join("\n"))),
        ],
    ))
}

/// Puts each part in place of the line `<!-- NAME -->`. It makes one pass, so that a marker in a user's
/// text is not taken for one.
fn fill(template: &str, parts: &[(&str, &str)]) -> String {
    let part = |line: &str| {
        let name = line.trim().strip_prefix("<!-- ")?.strip_suffix(" -->")?;
        parts.iter().find(|(known, _)| *known == name).map(|(_, content)| *content)
    };
    template.lines().flat_map(|line| [part(line).unwrap_or(line), "\n"]).collect()
}

fn json_element(id: &str, content: &impl Serialize) -> Result<String, PageError> {
    let json =
        serde_json::to_string(content).map_err(|error| PageError::Data(error.to_string()))?;
    // With no `<` in it, no name can end the element.
    let json = json.replace('<', "\\u003c");
    Ok(format!("<script id=\"{id}\" type=\"application/json\">{json}</script>"))
}
