use comfy_table::Cell;

/// The width that output is made for, unless a terminal says otherwise.
pub(crate) const USUAL_WIDTH: usize = 80;
/// A no-break space, which holds two words together while a paragraph is broken into lines.
const TIE: &str = "\u{a0}";
const UNITS: [&str; 10] = ["ns", "µs", "ms", "s", "min", "B", "kB", "MB", "GB", "="];
/// The letters beyond ASCII that LaTeX sets with no further package.
const LATEX_LETTERS: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
    ĂăĆćČčĎďĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŤťŮůŰűŹźŻżŽž";

/// How a [`Table`](crate::Table) is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Text that loses nothing, for a file or a pipe.
    Plain,
    /// The same, fitted to the terminal.
    Terminal,
    /// The same, with verdicts in colour.
    Coloured,
    /// Markdown.
    Markdown,
    /// LaTeX, for the package `booktabs`.
    Latex,
}

/// The text with its control characters, which could command a terminal, made visible.
pub fn plain_text(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        // These end a line, or turn the rest of it round.
        let moves_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let breaks_xml = matches!(character, '\u{fffe}' | '\u{ffff}');
        if character.is_control() || moves_text || breaks_xml {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

/// A line of text that stays text in HTML and SVG, also inside an attribute.
pub fn escape_xml(text: &str) -> String {
    let text = plain_text(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Style {
    /// A line of text, made safe for this style.
    pub fn escape(self, text: &str) -> String {
        let text = plain_text(text);
        match self {
            Self::Markdown => text.chars().map(markdown).collect(),
            Self::Latex => {
                let with_next = text.chars().zip(text.chars().skip(1).chain([' ']));
                with_next.map(|(character, next)| latex(character, next)).collect()
            }
            _ => text,
        }
    }

    /// Like [`escape`](Self::escape). As text it is also broken into lines, never between a number
    /// and its unit or inside `n = 8`.
    pub fn paragraph(self, text: &str) -> String {
        if self.is_markup() { self.escape(text) } else { self.hanging("", text) }
    }

    /// A paragraph of text after `lead`, with its further lines set in as far.
    pub fn hanging(self, lead: &str, text: &str) -> String {
        let indent = " ".repeat(lead.chars().count());
        let mut tied = String::new();
        for word in self.escape(text).split(' ') {
            let is_tied = UNITS.contains(&word.trim_end_matches(['.', ',', ':', ';']))
                || tied.ends_with(['=', '>', '≥']);
            if !tied.is_empty() {
                tied += if is_tied { TIE } else { " " };
            }
            tied += word;
        }
        let options = textwrap::Options::new(self.width().min(USUAL_WIDTH))
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&tied, options).replace(TIE, " ")
    }

    fn is_markup(self) -> bool {
        matches!(self, Self::Markdown | Self::Latex)
    }

    /// What parts two paragraphs that belong together.
    pub fn line_break(self) -> &'static str {
        if self.is_markup() { "\n\n" } else { "\n" }
    }

    pub(crate) fn fits_terminal(self) -> bool {
        matches!(self, Self::Terminal | Self::Coloured)
    }

    pub(crate) fn width(self) -> usize {
        let terminal = self.fits_terminal().then(|| comfy_table::Table::new().width()).flatten();
        terminal.filter(|&width| width > 0).map_or(USUAL_WIDTH, usize::from)
    }

    pub(crate) fn cell(self, content: &str) -> Cell {
        let cell = Cell::new(self.escape(content));
        #[cfg(not(target_family = "wasm"))]
        if let (Self::Coloured, Some(colour)) = (self, colour_of_verdict(content)) {
            return cell.fg(colour);
        }
        cell
    }
}

#[cfg(not(target_family = "wasm"))]
fn colour_of_verdict(cell: &str) -> Option<comfy_table::Color> {
    use comfy_table::Color;
    match cell {
        "agreed" => Some(Color::Green),
        "disagreed" | "wrong" | "disputed" => Some(Color::Red),
        "out of time" | "gave up" | "unreadable" => Some(Color::Yellow),
        "not tried" | "cannot" => Some(Color::DarkGrey),
        _ => None,
    }
}

fn markdown(character: char) -> String {
    let is_markup = "\\`*_[]<>|&~$".contains(character);
    if is_markup { format!("\\{character}") } else { character.into() }
}

fn latex(character: char, next: char) -> String {
    let command = match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{character}"),
        // At the start of a row, these would be taken for an argument of the line break.
        '[' | ']' | '*' => return format!("{{{character}}}"),
        // Two hyphens would be joined into a dash.
        '-' if next == '-' => "-{}",
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"$\sim$",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '`' => r"\textasciigrave{}",
        '"' => r#"\texttt{"}"#,
        'µ' => r"$\mu$",
        '×' => r"$\times$",
        '±' => r"$\pm$",
        '≥' => r"$\geq$",
        '–' => "--",
        '′' => "$'$",
        '…' => r"\dots{}",
        _ if character.is_ascii() || LATEX_LETTERS.contains(character) => return character.into(),
        // pdfLaTeX stops at a character that it has no glyph for.
        _ => return format!("{{[}}U+{:04X}{{]}}", u32::from(character)),
    };
    command.into()
}
