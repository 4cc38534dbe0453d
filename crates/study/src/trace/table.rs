//! The working as Markdown and as LaTeX. It may run to many pages, which a float could not.

use comfy_table::presets::ASCII_MARKDOWN;

use super::working::{Column, Content, Working};

impl Working {
    /// The title, the table and its notes.
    pub fn to_markdown(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_style(ASCII_MARKDOWN);
        table.set_header(self.columns.iter().map(|column| &column.heading)).add_rows(&self.lines);
        let title: String = self.title.chars().map(markdown).collect();
        format!("{title}\n\n{table}\n\n{}\n", self.notes.join(" "))
    }

    /// A whole document, for pdfLaTeX. The table needs the packages `longtable` and `array`.
    pub fn to_latex(&self) -> String {
        const MOST_UPRIGHT_COLUMNS: usize = 9;
        /// About the width of a column that is not [`Content::Text`].
        const NARROW_CM: f64 = 1.4;
        let texts = self.columns.iter().filter(|column| column.content == Content::Text).count();
        let (orientation, width_cm) = match self.columns.len() <= MOST_UPRIGHT_COLUMNS {
            true => ("portrait", 17.0),
            false => ("landscape", 25.7),
        };
        let text_cm = (width_cm - NARROW_CM * (self.columns.len() - texts) as f64) / texts as f64;
        let alignment = |column: &Column| match column.content {
            Content::Figure => "|r".into(),
            Content::Label => "|l".into(),
            Content::Text => {
                format!(
                    r"|>{{\raggedright\arraybackslash}}p{{\dimexpr {text_cm:.2}cm-2\tabcolsep}}"
                )
            }
        };
        let line = |cells: &[String]| {
            cells.iter().map(|cell| latex(cell)).collect::<Vec<_>>().join(" & ") + " \\\\\n"
        };
        let headings: Vec<_> = self.columns.iter().map(|column| column.heading.clone()).collect();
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
            title = latex(&self.title),
            notes = self.notes.join(" "),
            alignments = self.columns.iter().map(alignment).collect::<String>(),
            header = line(&headings),
            lines = self.lines.iter().map(|cells| line(cells)).collect::<String>(),
        )
    }
}

/// Only the title holds words that are not ours: a solver's name.
fn is_harmless(character: char) -> bool {
    character.is_ascii_alphanumeric() || " ,.:;=-()".contains(character)
}

fn markdown(character: char) -> String {
    if is_harmless(character) { character.into() } else { format!("&#{};", u32::from(character)) }
}

fn latex(text: &str) -> String {
    let safe = |character: char| match character {
        _ if is_harmless(character) => character.into(),
        '#' | '%' => format!("\\{character}"),
        '!'..='~' => format!(r"\texttt{{\symbol{{{}}}}}", u32::from(character)),
        _ => format!("(U+{:04X})", u32::from(character)),
    };
    text.chars().map(safe).collect()
}
