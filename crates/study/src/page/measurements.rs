//! A benchmark as HTML.

use nqueens_compare::{Measure, Panel, Report};
use nqueens_render::Table;

use crate::words::escape;

/// These are shown faintly, so that the numbers stand out.
const EMPTY_CELLS: [&str; 2] = ["not tried", "–"];
/// The name of a column that needs more words than the key has room for.
const GROWTH: &str = "growth";

pub(super) fn tables(report: &Report) -> String {
    let overview = report.overview(&[Measure::Time, Measure::Nodes, Measure::Work]);
    let mut html = element("p class=\"conclusion\"", &overview.headline);
    for warning in &overview.warnings {
        html += &element("p class=\"warning\"", &format!("Warning: {warning}"));
    }
    for explanation in report.faults() {
        let lines: Vec<_> = explanation.lines().map(escape).collect();
        html += &format!("<pre tabindex=\"0\">{}</pre>", lines.join("\n"));
    }
    if !overview.tables.is_empty() {
        html += "<h3>Key to the tables</h3><dl class=\"grid-key\">";
        for (term, meaning) in &overview.key {
            html += &(element("dt", term) + &element("dd", meaning));
        }
        html += "</dl>";
    }
    html.extend(overview.tables.iter().map(table));
    html.extend(overview.machines.iter().map(|machine| element("p class=\"aside\"", machine)));
    html
}

pub(super) fn plots(report: &Report) -> String {
    let figure = |panel: &Panel| {
        let label = escape(&format!("{}; the tables give the numbers", panel.title));
        format!(
            "<figure role=\"img\" tabindex=\"0\" aria-label=\"{label}\">{}</figure>",
            panel.to_svg()
        )
    };
    match report.panels(&[Measure::Time, Measure::Nodes]).iter().map(figure).collect::<String>() {
        none if none.is_empty() => {
            element("p class=\"aside\"", "Too little was measured for a plot.")
        }
        html => format!("<div class=\"plots\">{html}</div>"),
    }
}

/// A grid, and beside it its conclusion.
fn table(table: &Table) -> String {
    let heading = |(column, name): (usize, &String)| match column {
        1.. if column < table.labels => element("th scope=\"col\" class=\"words\"", name),
        _ => element("th scope=\"col\"", name),
    };
    let header: String = table.header.iter().enumerate().map(heading).collect();
    let rows: String = table.rows.iter().map(|cells| row(table, cells)).collect();
    let note = |(index, note): (usize, &String)| match index {
        0 => element("p class=\"conclusion\"", note),
        _ => element("p class=\"aside\"", note),
    };
    format!(
        "<div class=\"measured\"><div class=\"figures\"><table>{}<thead><tr>{header}</tr></thead>\
         <tbody>{rows}</tbody></table></div><div class=\"notes\">{}</div></div>\n",
        element("caption", &table.title),
        table.notes.iter().enumerate().map(note).collect::<String>()
            + &explain_growth(table)
                .map(|words| element("p class=\"growth\"", &words))
                .unwrap_or_default(),
    )
}

/// What the column means, with the first number in it as an example.
fn explain_growth(table: &Table) -> Option<String> {
    let column = table.header.iter().position(|name| name == GROWTH)?;
    table.rows.iter().find_map(|cells| {
        let (factor, step) = cells.get(column)?.split_once('×')?;
        let twice = factor.parse::<f64>().ok()?.powi(2);
        let (one_step, two_steps) = match step.is_empty() {
            true => ("each time n goes up by 1", "n goes up by 2"),
            false => ("each time n doubles", "n is four times as large"),
        };
        Some(format!(
            "Growth is how much more a larger board takes. Here {} takes {factor} times as much \
             {one_step}, and so about {twice:.0} times as much when {two_steps}.",
            cells.first()?
        ))
    })
}

fn row(table: &Table, cells: &[String]) -> String {
    if let Some(heading) = table.heading(cells) {
        let tag = format!("th colspan=\"{}\"", table.header.len());
        return format!("<tr class=\"group\">{}</tr>", element(&tag, heading));
    }
    let cell = |(column, text): (usize, &String)| match column {
        0 => element("th scope=\"row\"", text),
        _ if column < table.labels => element("td class=\"words\"", text),
        _ if EMPTY_CELLS.contains(&text.as_str()) => element("td class=\"empty\"", text),
        _ => element("td", text),
    };
    format!("<tr>{}</tr>", cells.iter().enumerate().map(cell).collect::<String>())
}

/// `tag` may carry attributes.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{}>", escape(text), tag.split(' ').next().unwrap_or(tag))
}
