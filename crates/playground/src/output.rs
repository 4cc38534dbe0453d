//! The verdict on what a reader's program has printed, with the boards to draw beside it.

use std::collections::BTreeMap;

use nqueens_compare::{Finding, Status};
use nqueens_judge::Change;
use nqueens_lab::{Board, Ignore, Position, Reader, Square, Task, judge_output};
use serde::{Deserialize, Serialize};

use crate::question::{Sketch, task};
use crate::{Fallible, LARGEST};

/// A pasted output, and how to read it. An option that is empty is not set.
#[derive(Deserialize)]
pub(crate) struct PastedOutput {
    text: String,
    board: Sketch,
    #[serde(deserialize_with = "task")]
    task: Task,
    input_format: String,
    ignore: String,
    queen: String,
}

#[derive(Serialize)]
pub(crate) struct Judged {
    verdict: Status,
    findings: Vec<Finding>,
    /// The witness of each finding, if it has one.
    witnesses: Vec<Option<Position>>,
    /// The line on which the first fault starts, from 1.
    line: Option<usize>,
    /// The placement on that line, or else the first in the text.
    shown: Option<Position>,
    advice: Option<String>,
    /// The values of the options that the advice changes.
    changes: BTreeMap<&'static str, Vec<String>>,
}

impl PastedOutput {
    pub(crate) fn judge(&self) -> Fallible<Judged> {
        let board = self.board.board()?;
        let reader = self.reader()?;
        let judged = judge_output(self.task, &board, self.text.as_bytes(), &reader);
        let witnesses = judged.findings.iter().map(|finding| on(&board, finding.witness.as_ref()?));
        let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (option, value) in
            judged.advice.iter().flat_map(|advice| &advice.changes).filter_map(setting)
        {
            changes.entry(option).or_default().push(value);
        }
        // Advice on an option that the page lacks is left out.
        let advice = judged
            .advice
            .filter(|advice| advice.changes.iter().all(|change| setting(change).is_some()));
        Ok(Judged {
            verdict: judged.status,
            witnesses: witnesses.collect(),
            findings: judged.findings,
            line: judged.line,
            shown: self.placement_at(judged.line, &board, &reader),
            advice: advice.map(|advice| advice.text),
            changes,
        })
    }

    fn reader(&self) -> Fallible<Reader> {
        let given = |option: &String| Some(option.clone()).filter(|value| !value.is_empty());
        let mut reader = Reader::default();
        if let Some(name) = given(&self.input_format) {
            reader.dialect = name.parse()?;
        }
        reader.ignore = Ignore::new(given(&self.ignore))?;
        reader.queen = given(&self.queen);
        Ok(reader)
    }

    fn placement_at(
        &self,
        line: Option<usize>,
        board: &Board,
        reader: &Reader,
    ) -> Option<Position> {
        let placements = reader.placements(self.text.as_bytes()).ok()?.value;
        let (_, queens) =
            placements.iter_on(board).find(|(start, _)| line.is_none_or(|line| line == *start))?;
        let own_board = queens.board();
        let board = if queens.size() == board.size() { board } else { &own_board };
        (queens.size() <= LARGEST).then(|| Position::new(board, queens.squares()).ok())?
    }
}

fn setting(change: &Change) -> Option<(&'static str, String)> {
    match change {
        Change::InputFormat(dialect) => Some(("input_format", dialect.to_string())),
        Change::Queen(mark) => Some(("queen", mark.clone())),
        Change::Ignore(pattern) => Some(("ignore", pattern.clone())),
        Change::Task(task) => Some(("task", task.to_string())),
        Change::AnyStatus | Change::Incomplete => None,
    }
}

fn on(board: &Board, columns: &[u32]) -> Option<Position> {
    let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize));
    Position::new(board, queens).ok()
}
