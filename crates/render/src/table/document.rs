//! A table as a whole LaTeX document. It may run to many pages, which a float could not.

use super::Table;
use super::latex::line;
use crate::Style;

/// With more columns than this, the page is turned on its side.
const MOST_UPRIGHT_COLUMNS: usize = 9;
/// About the width of a column that does not wrap.
const NARROW_CM: f64 = 1.4;

impl Table {
    /// The document, for pdfLaTeX. The columns for which `wraps` holds share the width that is left.
    pub fn to_latex_document(&self, wraps: impl Fn(usize) -> bool) -> String {
        let columns: Vec<_> = (0..self.header.len()).collect();
        let wrapping = columns.iter().filter(|&&column| wraps(column)).count();
        let (orientation, width_cm) = match columns.len() <= MOST_UPRIGHT_COLUMNS {
            true => ("portrait", 17.0),
            false => ("landscape", 25.7),
        };
        let each_cm = (width_cm - NARROW_CM * (columns.len() - wrapping) as f64) / wrapping as f64;
        let paragraph =
            format!(r"|>{{\raggedright\arraybackslash}}p{{\dimexpr {each_cm:.2}cm-2\tabcolsep}}");
        let alignment = |&column: &usize| match (wraps(column), self.holds_numbers(column)) {
            (true, _) => paragraph.as_str(),
            (false, true) => "|r",
            (false, false) => "|l",
        };
        format!(
            r"\documentclass[a4paper]{{article}}
\usepackage[margin=2cm,{orientation}]{{geometry}}
\usepackage{{array,longtable}}
\begin{{document}}
\section*{{{title}}}
{notes}

\small\setlength{{\tabcolsep}}{{4pt}}\setlength{{\extrarowheight}}{{2pt}}
\begin{{longtable}}{{{alignments}|}}
\hline
{header}\hline\endhead
\hline\endfoot
{lines}\end{{longtable}}
\end{{document}}
",
            title = Style::Latex.escape(&self.title),
            notes = Style::Latex.escape(&self.notes.join(" ")),
            alignments = columns.iter().map(alignment).collect::<String>(),
            header = line(&self.header, &columns),
            lines = self.rows.iter().map(|row| line(row, &columns)).collect::<String>(),
        )
    }
}
