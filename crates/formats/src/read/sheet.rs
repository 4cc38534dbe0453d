//! Everything that was found in a text, as it was written.

use super::claims::{Claim, Mention};
use super::dialect::Dialect;
use super::error::{Notes, ReadError, Result};
pub(super) use super::layouts::Layout;
use super::layouts::list::{self, HOLE};
use super::prose::{self, LabelKind, Meaning, StatedNumber, StatedVerdict};
use super::text::{Place, Span, pattern_for, quote};
use nqueens_core::Square;

const MOST_FIGURES: usize = 3_000_000;
/// How many lines of each kind are kept, of those that only serve to explain.
const SAMPLES: usize = 64;

/// How a placement is introduced.
#[derive(Clone, Copy, Debug)]
pub(super) struct Introduction {
    pub(super) place: Place,
    /// An index into [`ScannedText::labels`].
    pub(super) label: u8,
    pub(super) is_bracketed: bool,
    /// Whether its brackets are round ones inside others, as in `[(0, 0)]`.
    pub(super) is_tuple: bool,
}

impl Introduction {
    /// With no label and no brackets.
    pub(super) fn plain(place: Place) -> Self {
        Self { place, label: ScannedText::NO_LABEL, is_bracketed: false, is_tuple: false }
    }
}

/// One placement or board. There may be millions, so their numbers are kept together.
#[derive(Clone, Copy, Debug)]
pub(super) struct FoundPlacement {
    pub(super) origin: Introduction,
    pub(super) layout: Layout,
    /// Whether it is a grid with numbers or letters at its side.
    pub(super) has_side_labels: bool,
    /// The size that its shape gives it: its rows, or else its queens.
    pub(super) size: u32,
    start: u32,
    end: u32,
}

impl FoundPlacement {
    pub(super) fn place(&self) -> Place {
        self.origin.place
    }

    pub(super) fn line(&self) -> usize {
        self.origin.place.line as usize
    }
}

/// The words before a placement.
#[derive(Debug)]
pub(super) struct Label {
    pub(super) kind: LabelKind,
    pub(super) template: String,
    pub(super) text: LineStart,
    /// Whether it has a line of its own.
    pub(super) is_heading: bool,
}

/// The start of a line, to quote.
#[derive(Clone, Debug)]
pub(super) struct LineStart {
    pub(super) place: Place,
    pub(super) text: Box<str>,
}

impl LineStart {
    pub(super) fn of(span: Span<'_>) -> Self {
        const LONGEST: usize = 120;
        Self { place: span.place, text: span.text[..span.text.floor_char_boundary(LONGEST)].into() }
    }

    pub(super) fn span(&self) -> Span<'_> {
        Span { text: &self.text, place: self.place }
    }

    pub(super) fn line(&self) -> usize {
        self.place.line as usize
    }

    pub(super) fn claim(&self) -> Claim<String> {
        Claim { line: self.line(), value: self.text.trim().into() }
    }

    /// An error that leaving this line out would settle.
    pub(super) fn refuse(&self, message: String) -> ReadError {
        self.place.error(message).or_ignore(pattern_for(self.span()))
    }
}

impl std::fmt::Display for LineStart {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&quote(&self.text))
    }
}

/// Something that a line of prose says.
#[derive(Clone, Debug)]
pub(super) struct Statement<T> {
    pub(super) what: T,
    pub(super) line: LineStart,
    pub(super) is_about_other_sizes: bool,
}

impl<T> Statement<T> {
    fn new(what: T, span: Span<'_>, sentence: &prose::Sentence) -> Self {
        Self {
            what,
            line: LineStart::of(span),
            is_about_other_sizes: sentence.is_about_other_sizes,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct ScannedText {
    pub(super) found: Vec<FoundPlacement>,
    numbers: Vec<u32>,
    /// The first is no label at all.
    pub(super) labels: Vec<Label>,
    pub(super) figures: Vec<Statement<StatedNumber>>,
    pub(super) verdicts: Vec<Statement<StatedVerdict>>,
    /// A sample of the lines that hold no queens. No two have the same letters.
    pub(super) prose: Vec<LineStart>,
    /// The blocked squares of a puzzle's grid.
    pub(super) blocked: Vec<Square>,
    /// The dialect of the lists, if the text gives itself away as ours or as UVa's.
    pub(super) implied: Option<Dialect>,
    /// Whether a header such as `col,row` stands above the pairs.
    pub(super) has_column_first: bool,
    /// The mark of the queens in the last grid.
    pub(super) queen_mark: Option<char>,
    /// The error for the first line that may be a row of numbers with a damaged cell.
    pub(super) damaged_row: Option<ReadError>,
    /// The first line with a word of failure.
    pub(super) failure: Option<LineStart>,
    /// The first and the last numbers that could be a total.
    pub(super) mentions: Vec<Claim<Mention>>,
    pub(super) notes: Notes,
    loose_figures: usize,
}

impl ScannedText {
    pub(super) const NO_LABEL: u8 = 0;

    pub(super) fn new() -> Self {
        let text = LineStart::of(Span::whole(""));
        let none =
            Label { kind: LabelKind::None, template: String::new(), text, is_heading: false };
        Self { labels: vec![none], ..Self::default() }
    }

    pub(super) fn numbers(&self, found: &FoundPlacement) -> &[u32] {
        &self.numbers[found.start as usize..found.end as usize]
    }

    pub(super) fn label(&self, found: &FoundPlacement) -> &Label {
        &self.labels[usize::from(found.origin.label)]
    }

    pub(super) fn figures_that_are(
        &self,
        meaning: Meaning,
    ) -> impl DoubleEndedIterator<Item = &Statement<StatedNumber>> {
        self.figures.iter().filter(move |figure| figure.what.meaning == meaning)
    }

    /// The numbers that have a line to themselves.
    pub(super) fn bare(&self) -> impl DoubleEndedIterator<Item = &Statement<StatedNumber>> {
        self.figures_that_are(Meaning::Bare)
    }

    /// Keeps these numbers, and says where they start.
    pub(super) fn store(&mut self, mut numbers: Vec<u32>) -> usize {
        let start = self.numbers.len();
        append(&mut self.numbers, &mut numbers);
        start
    }

    /// Adds a placement whose numbers are stored.
    pub(super) fn add_stored(
        &mut self,
        origin: Introduction,
        layout: Layout,
        numbers: std::ops::Range<usize>,
    ) -> &mut FoundPlacement {
        let size = if layout.is_list() { numbers.len() } else { numbers.len() / 2 } as u32;
        let (start, end) = (numbers.start as u32, numbers.end as u32);
        let found = FoundPlacement { origin, layout, has_side_labels: false, size, start, end };
        self.found.push_mut(found)
    }

    pub(super) fn add(
        &mut self,
        origin: Introduction,
        layout: Layout,
        numbers: Vec<u32>,
    ) -> &mut FoundPlacement {
        let length = numbers.len();
        let start = self.store(numbers);
        self.add_stored(origin, layout, start..start + length)
    }

    /// The index of this label. Labels with the same letters are one.
    pub(super) fn add_label(&mut self, span: Span<'_>, kind: LabelKind, is_heading: bool) -> u8 {
        let template = prose::template(span.text);
        let is_same = |label: &Label| label.kind == kind && label.is_heading == is_heading;
        let known =
            self.labels.iter().position(|label| is_same(label) && label.template == template);
        let index = known.unwrap_or(self.labels.len());
        // With no room left, the kind is what matters.
        let Ok(index) = u8::try_from(index) else {
            let alike = self.labels.iter().position(is_same);
            return alike.map_or(Self::NO_LABEL, |index| index as u8);
        };
        if known.is_none() {
            self.labels.push(Label { kind, template, text: LineStart::of(span), is_heading });
        }
        index
    }

    /// Keeps what a line of prose says.
    pub(super) fn add_sentence(&mut self, span: Span<'_>, sentence: &prose::Sentence) -> Result {
        let is_about_other_sizes = sentence.is_about_other_sizes;
        for &what in &sentence.figures {
            let is_loose = what.meaning == Meaning::Loose;
            self.loose_figures += usize::from(is_loose);
            if self.figures.len() == MOST_FIGURES {
                return Err(span.place.error(format!("there are more than {MOST_FIGURES} totals")));
            } else if !is_loose || self.loose_figures <= SAMPLES {
                self.figures.push(Statement::new(what, span, sentence));
            }
        }
        for (index, &number) in sentence.mentions.iter().enumerate().take(SAMPLES) {
            if self.mentions.len() == 2 * SAMPLES {
                self.mentions.remove(SAMPLES);
            }
            // `1 solution` and `2 solutions` are the same line.
            let position =
                (prose::template(span.text).replace('s', ""), index, sentence.mentions.len());
            let value = Mention { position, number };
            self.mentions.push(Claim { line: span.place.line as usize, value });
        }
        if sentence.tells_of_failure && self.failure.is_none() {
            self.failure = Some(LineStart::of(span));
        }
        if let Some(what) = sentence.verdict {
            let is_alike = |said: &&Statement<StatedVerdict>| {
                said.what == what && said.is_about_other_sizes == is_about_other_sizes
            };
            if self.verdicts.iter().filter(is_alike).count() < SAMPLES {
                self.verdicts.push(Statement::new(what, span, sentence));
            }
        }
        Ok(())
    }

    pub(super) fn add_prose(&mut self, span: Span<'_>) {
        let is_new = |known: &LineStart| prose::template(&known.text) != prose::template(span.text);
        if self.prose.len() < SAMPLES && self.prose.iter().all(is_new) {
            self.prose.push(LineStart::of(span));
        }
    }

    /// In a text with nothing else, takes a lone 0, 1 or -1 as the list for n = 1.
    pub(super) fn take_lone_column(&mut self) {
        let column =
            self.prose.iter().find_map(|line| Some((line.place, list::number(line.text.trim())?)));
        if let Some((place, column @ (0 | 1 | HOLE))) = column
            && self.found.is_empty()
            && self.bare().count() <= 1
        {
            self.add(Introduction::plain(place), Layout::List, vec![column]);
        }
    }

    /// The error for a text that lacks what it was read for.
    pub(super) fn nothing_found(&self, wanted: &str) -> ReadError {
        match self.prose.first() {
            Some(line) => found_only(wanted, line),
            None => ReadError::new(format!("found no {wanted}")),
        }
    }
}

pub(super) fn found_only(wanted: &str, line: &LineStart) -> ReadError {
    line.place.error(format!("found no {wanted}, only text such as {line}"))
}

/// Adds `more` to `numbers`. One huge list is moved, and never copied.
pub(super) fn append(numbers: &mut Vec<u32>, more: &mut Vec<u32>) {
    if numbers.is_empty() { std::mem::swap(numbers, more) } else { numbers.append(more) }
}
