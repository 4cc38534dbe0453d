//! The solvers' lessons as HTML, after a list of them by family.

use std::sync::Arc;

use nqueens_core::{Family, Info, Solver};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::words::escape;

pub(super) fn html(solvers: &[Arc<dyn Solver>]) -> String {
    let mut infos: Vec<_> = solvers.iter().map(|solver| solver.info()).collect();
    infos.retain(|info| !info.lesson.is_empty());
    let mut index = String::new();
    for family in Family::EVERY.iter().copied().map(Some).chain([None]) {
        let entries: String =
            infos.iter().filter(|info| info.family == family).map(entry).collect();
        if !entries.is_empty() {
            let name = family.map_or("others", Family::name);
            index += &format!("<div><h3 class=\"family\">{name}</h3>\n<ul>{entries}</ul></div>\n");
        }
    }
    let lessons: String = infos.iter().map(lesson).collect();
    format!("<div id=\"lessons-index\">{index}</div>\n{lessons}")
}

fn entry(info: &Info) -> String {
    let name = escape(info.algorithm());
    let idea = escape(&info.idea);
    format!("<li><a href=\"#lesson-{name}\"><code>{name}</code></a> <span>{idea}</span></li>\n")
}

fn lesson(info: &Info) -> String {
    let name = escape(info.algorithm());
    let events = Parser::new_ext(info.lesson, Options::ENABLE_TABLES).flat_map(fit_into_page);
    let mut text = String::new();
    pulldown_cmark::html::push_html(&mut text, events);
    format!(
        "<article class=\"lesson\" id=\"lesson-{name}\"><h3><code>{name}</code></h3>\n{text}\
         <p><a href=\"#lessons\">All the lessons</a></p></article>\n"
    )
}

/// Headings go below the page's own, wide parts can be scrolled by keyboard, and nothing in a lesson
/// leads out of the page or becomes markup of its own.
fn fit_into_page(event: Event<'_>) -> Vec<Event<'_>> {
    let markup = |html: &'static str| Event::Html(html.into());
    let lower = |level| if level == HeadingLevel::H1 { HeadingLevel::H4 } else { HeadingLevel::H5 };
    match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            vec![Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })]
        }
        Event::End(TagEnd::Heading(level)) => vec![Event::End(TagEnd::Heading(lower(level)))],
        Event::Start(Tag::CodeBlock(_)) => vec![markup("<pre tabindex=\"0\">")],
        Event::End(TagEnd::CodeBlock) => vec![markup("</pre>\n")],
        Event::Start(Tag::Table(_)) => vec![markup("<div class=\"figures\">"), event],
        Event::End(TagEnd::Table) => vec![event, markup("</div>\n")],
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => Vec::new(),
        Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
        _ => vec![event],
    }
}
