//! How one program writes, as its runs on the larger boards show.

use std::collections::{BTreeMap, BTreeSet};

use crate::read::choice::{NumberRole, Votes};
use crate::read::dialect::Dialect;
use crate::read::prose::template;
use crate::read::sheet::{Layout, ScannedText};

#[derive(Clone, Debug, Default)]
pub(super) struct OutputConventions {
    pub(super) votes: Votes,
    pub(super) layouts: Vec<Layout>,
    /// How many lone numbers stand before its placements, and after them.
    pub(super) numbers_before: usize,
    pub(super) numbers_after: usize,
    /// The template of each line that it prints beside its answers, and in how many runs.
    pub(super) lines: BTreeMap<String, usize>,
    /// The template of each label that stands before a placement.
    pub(super) labels: BTreeSet<String>,
    pub(super) queen_mark: Option<char>,
    pub(super) runs: usize,
}

impl OutputConventions {
    pub(super) fn learn(&mut self, sheet: &ScannedText) {
        self.runs += 1;
        sheet.found.iter().for_each(|found| self.votes.count(sheet, found, None));
        self.queen_mark = sheet.queen_mark.or(self.queen_mark);
        for prose in &sheet.prose {
            *self.lines.entry(template(&prose.text)).or_default() += 1;
        }
        for found in &sheet.found {
            if !self.layouts.contains(&found.layout) {
                self.layouts.push(found.layout);
            }
        }
        self.labels.extend(sheet.labels.iter().map(|label| label.template.clone()));
        if let Some((first, last)) = sheet.found.first().zip(sheet.found.last()) {
            let before = sheet.bare().filter(|figure| figure.line.place < first.place());
            let after = sheet.bare().filter(|figure| figure.line.place > last.place());
            self.numbers_before = self.numbers_before.max(before.count());
            self.numbers_after = self.numbers_after.max(after.count());
        }
    }

    /// Whether its lists or pairs count from 0, so that `0 0` is no empty row.
    pub(super) fn counts_from_zero(&self) -> bool {
        let has_numbers =
            self.layouts.is_empty() || self.layouts.iter().any(|layout| !layout.is_picture());
        has_numbers
            && [NumberRole::Lists, NumberRole::Pairs]
                .iter()
                .all(|&series| self.votes.base(series) != Some(1))
    }

    /// What `0 1` is on a board that is too small to show it.
    pub(super) fn dialect(&self) -> Dialect {
        match &self.layouts[..] {
            layouts if layouts.is_empty() || layouts.contains(&Layout::Pairs) => Dialect::Auto,
            layouts if layouts.iter().any(|layout| layout.is_list()) => Dialect::List,
            _ => Dialect::Grid,
        }
    }
}
