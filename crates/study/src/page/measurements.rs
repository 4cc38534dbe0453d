//! A benchmark as HTML.

use nqueens_compare::{Report, Table, plain_text};

use crate::PlotError;
use crate::plot::rows;

pub(super) fn html(report: &Report) -> Result<String, PlotError> {
    let mut html = element("p class=\"machine\"", &report.machine.to_string());
    for row in rows(report) {
        html += "<div class=\"plots\">";
        for chart in row {
            if let Some(svg) = chart.svg()? {
                let label = format!("Task {}, against n; the tables give figures", chart.title);
                html += &format!("<figure role=\"img\" aria-label=\"{label}\">{svg}</figure>");
            }
        }
        html += "</div>";
    }
    html += "<h3>Speed</h3>";
    html.extend(report.tables().iter().map(table));
    html += "<h3>Agreement</h3><p>Every timed answer was checked. An empty cell was not tried.</p>";
    html.extend(report.agreement().tables().iter().map(table));
    for explanation in report.faults() {
        let lines: Vec<_> = explanation.lines().map(escape).collect();
        html += &format!("<pre tabindex=\"0\">{}</pre>", lines.join("\n"));
    }
    Ok(html)
}

fn table(table: &Table) -> String {
    let row = |tag, cells: &Vec<String>| {
        format!("<tr>{}</tr>", cells.iter().map(|cell| element(tag, cell)).collect::<String>())
    };
    format!(
        "<div class=\"scroller\" tabindex=\"0\"><table>{}<thead>{}</thead><tbody>{}</tbody></table></div>{}",
        element("caption", &table.title),
        row("th scope=\"col\"", &table.header),
        table.rows.iter().map(|cells| row("td", cells)).collect::<String>(),
        table.notes.iter().map(|note| element("p class=\"aside\"", note)).collect::<String>(),
    )
}

/// `tag` may carry attributes.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{}>", escape(text), tag.split(' ').next().unwrap_or(tag))
}

fn escape(text: &str) -> String {
    plain_text(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
