//! All the runs of a program, read alike.

use std::borrow::Cow;
use std::sync::LazyLock;

use nqueens_conformance::Key;
use nqueens_core::Task;
use nqueens_formats::{Claims, Ignore, OutputReader, ReadError};

use crate::queen_mark::redraw;
use crate::rules::Rules;
use crate::run::Run;
use crate::text::WORK_LINE;

/// A run, with what it claims and what would be right.
pub(crate) struct Reading<'a> {
    pub(crate) run: &'a Run,
    pub(crate) task: Task,
    /// Or why its board cannot be marked.
    pub(crate) key: Result<Key, String>,
    pub(crate) claims: Result<Claims, ReadError>,
}

impl Reading<'_> {
    pub(crate) fn total(&self) -> Option<u128> {
        self.key.as_ref().ok()?.total()
    }

    /// Whether there is a solution for it to show, on a board large enough to show the layout.
    pub(crate) fn is_telling(&self) -> bool {
        self.run.is_telling() && self.total() != Some(0)
    }

    /// What it claims, if it ended by itself and can be read.
    pub(crate) fn whole_claims(&self) -> Option<&Claims> {
        self.claims.as_ref().ok().filter(|_| self.run.has_exited())
    }
}

pub(crate) fn read<'a>(rules: &Rules, task: Task, runs: &'a [Run]) -> Vec<Reading<'a>> {
    static WORK: LazyLock<Ignore> =
        LazyLock::new(|| Ignore::new([WORK_LINE]).expect("it is valid"));
    let ignore = rules.ignore.and(&WORK);
    let mut reader = OutputReader::new(task).with_dialect(rules.dialect).with_ignore(ignore);
    let output = |run: &'a Run| match &rules.queen {
        _ if !run.has_exited() => Cow::Borrowed(&[][..]),
        Some(mark) => Cow::Owned(redraw(&run.stdout, mark).into_bytes()),
        None => Cow::Borrowed(&run.stdout[..]),
    };
    let outputs: Vec<_> = runs.iter().map(output).collect();
    for (run, output) in runs.iter().zip(&outputs) {
        reader.learn(output, run.size());
    }
    let reading = |(run, output): (&'a Run, &Cow<'_, [u8]>)| Reading {
        run,
        task,
        key: Key::new(task, &run.board),
        claims: reader.read(output, run.size()),
    };
    runs.iter().zip(&outputs).map(reading).collect()
}
