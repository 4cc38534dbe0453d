//! Tables, boards and numbers as people read them. Every other crate writes them through this one.
//!
//! Whatever text a [`Table`] holds stays text in Markdown, LaTeX and CSV, and [`escape_xml`] does
//! the same for HTML and SVG.
//!
//! ```
//! use nqueens_render::{Style, Table, grouped};
//!
//! let mut table = Table::new("Solutions", ["n", "count"]);
//! table.rows.push(vec!["12".into(), grouped(14_200)]);
//! assert!(table.render(Style::Markdown).contains("| 12 | 14,200 |"));
//! ```

pub mod board;
pub mod csv;
mod style;
mod table;
mod words;

pub use style::{Style, escape_xml, plain_text};
pub use table::Table;
pub use words::*;
