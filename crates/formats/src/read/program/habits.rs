//! How one program writes, as its runs on the larger boards show.

use std::collections::BTreeMap;

use crate::read::choice::Votes;
use crate::read::notation::Shape;
use crate::read::sheet::{Layout, Sheet};

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    pub(super) votes: Votes,
    pub(super) layouts: Vec<Layout>,
    /// How many lone numbers stand before its placements, and after them.
    pub(super) numbers_before: usize,
    pub(super) numbers_after: usize,
    /// The template of each line that it prints beside its answers, and in how many runs.
    pub(super) lines: BTreeMap<String, usize>,
    pub(super) runs: usize,
}

impl Habits {
    pub(super) fn learn(&mut self, sheet: &Sheet) {
        self.runs += 1;
        self.votes.count(sheet);
        for prose in &sheet.prose {
            *self.lines.entry(prose.template.clone()).or_default() += 1;
        }
        for found in &sheet.found {
            if !self.layouts.contains(&found.layout) {
                self.layouts.push(found.layout);
            }
        }
        if let Some((first, last)) = sheet.found.first().zip(sheet.found.last()) {
            let before = sheet.bare().filter(|figure| figure.line.place < first.place());
            let after = sheet.bare().filter(|figure| figure.line.place > last.place());
            self.numbers_before = self.numbers_before.max(before.count());
            self.numbers_after = self.numbers_after.max(after.count());
        }
    }

    /// What `0 1` is on a board that is too small to show it.
    pub(super) fn shape(&self) -> Shape {
        match &self.layouts[..] {
            layouts if layouts.is_empty() || layouts.contains(&Layout::Pairs) => Shape::Any,
            layouts if layouts.iter().any(|layout| layout.is_list()) => Shape::List,
            _ => Shape::Grid,
        }
    }
}
