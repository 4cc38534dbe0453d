//! Advice is tried before it is given: the runs are judged again with the change, which is named
//! only if the program is right with it.

use std::collections::BTreeMap;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::Task;
use nqueens_formats::{Dialect, ReadError, decode};

use crate::evidence::Evidence;
use crate::execution::{Ending, Execution, SMALLEST_TELLING_SIZE};
use crate::judgement::{Advice, Judgement, Ruling, Submission};
use crate::rules::{Change, Rules};
use crate::verdict;

/// The layouts that are read only by name.
const NAMED_LAYOUTS: [Dialect; 7] = [
    Dialect::Squares,
    Dialect::Pairs,
    Dialect::Pairs1,
    Dialect::SizedList,
    Dialect::Chequered,
    Dialect::StarQueens,
    Dialect::LastPlacement,
];
const MOST_PATTERNS: usize = 6;
const MOST_MARKS: usize = 3;

pub(crate) fn added_to(mut judgement: Judgement, rules: &Rules, runs: &[Execution]) -> Judgement {
    let Some(task) = rules.task.task().filter(|_| !judgement.is_right_from_four(runs)) else {
        return judgement;
    };
    let Some(sample) = runs.iter().find(|run| run.is_telling() && run.has_exited()) else {
        return judgement;
    };
    let outcome = |changes: &[Change]| verdict::of_all(&rules.with(changes), runs);
    let advice = |text: &str, changes| Some(Advice { text: text.into(), changes });
    let verdicts = judgement.telling_verdicts(runs);
    let passes_somewhere = verdicts.contains(&&Verdict::Agreed);
    let is_unreadable = verdicts
        .iter()
        .any(|verdict| matches!(verdict, Verdict::Unreadable(_) | Verdict::NotTried(_)));
    let gives_up = task == Task::One && verdicts.iter().any(|verdict| finds_nothing(verdict));

    let has_status =
        runs.iter().any(|run| matches!(run.ending, Ending::Exited(status) if status != 0));
    if has_status && outcome(&[Change::AnyStatus]).is_right_from_four(runs) {
        judgement.advice = advice("With this it is right", vec![Change::AnyStatus]);
        return judgement;
    }
    let may_be_misread = is_unreadable || !passes_somewhere;
    let proposals = may_be_misread.then(|| other_readings(rules, task, runs, sample));
    for changes in proposals.unwrap_or_default() {
        let other = outcome(&changes);
        let is_transposed = |ruling: &Ruling| ruling.is_transposed;
        if other.is_right_from_four(runs) {
            judgement.advice = advice("With this it is right", changes);
        } else if other.rulings.iter().any(is_transposed) {
            let text = "The transpose of its placement would be right: it seems to give the column before the row";
            judgement.advice = advice(text, Vec::new());
        } else {
            continue;
        }
        return if sample.returned.is_some() { judgement } else { without_accusations(judgement) };
    }
    if gives_up && is_never_wrong(&outcome(&[Change::Incomplete])) {
        let text = "If it is a search that may give up, then with this it is never wrong";
        judgement.advice = advice(text, vec![Change::Incomplete]);
    } else if !passes_somewhere {
        // To list some of the solutions is not to look for one.
        let lists = |(run, ruling): (&Execution, &Ruling)| {
            run.is_telling()
                && !matches!(&ruling.answer, Some(Submission::All(some)) if some.len() <= 1)
        };
        let lists_some =
            || runs.iter().zip(&outcome(&[Change::Task(Task::All)]).rulings).any(lists);
        let is_right_for = |&other: &Task| outcome(&[Change::Task(other)]).is_right_from_four(runs);
        let others = [Task::Count, Task::One].into_iter().filter(|&other| other != task);
        let other = others.filter(|&other| other != Task::One || !lists_some()).find(is_right_for);
        let text = "Its answers are right for another task";
        judgement.advice =
            other.and_then(|other| advice(text, vec![Change::Task(other)])).or(judgement.advice);
    }
    judgement
}

fn finds_nothing(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Disagreed(faults) if matches!(faults[0], Fault::Denied | Fault::Silent(_)))
}

fn is_never_wrong(judgement: &Judgement) -> bool {
    let verdicts = || judgement.rulings.iter().map(|ruling| &ruling.verdict);
    verdicts().any(|verdict| *verdict == Verdict::Agreed)
        && !verdicts()
            .any(|verdict| matches!(verdict, Verdict::Disagreed(_) | Verdict::Unreadable(_)))
}

/// A fault that another reading does away with was ours.
fn without_accusations(mut judgement: Judgement) -> Judgement {
    let verdicts = judgement.rulings.iter_mut().map(|ruling| &mut ruling.verdict);
    for verdict in verdicts.chain(judgement.fixed.as_mut().map(|(_, verdict)| verdict)) {
        if matches!(verdict, Verdict::Disagreed(_)) {
            *verdict = Verdict::Unreadable("its output can be read in two ways".into());
        }
    }
    judgement
}

/// What the reader's own errors suggest, and then the layouts and marks that it does not guess.
fn other_readings(
    rules: &Rules,
    task: Task,
    runs: &[Execution],
    sample: &Execution,
) -> Vec<Vec<Change>> {
    let first_error = |changes: &[Change]| -> Option<ReadError> {
        let rules = rules.with(changes);
        let mut telling =
            Evidence::new(&rules, task, runs).runs.into_iter().filter(|read| read.is_telling());
        telling.find_map(|read| read.claims.map_or_else(Some, |claims| claims.unknown_words))
    };
    let mut error = first_error(&[]);
    let mut dialects = error.as_ref().map(|error| error.dialects.clone()).unwrap_or_default();
    dialects.extend(NAMED_LAYOUTS.into_iter().filter(|_| task != Task::Count));
    dialects.retain(|_| rules.reader.dialect == Dialect::Auto);
    dialects.retain(|&dialect| dialect != Dialect::LastPlacement || task == Task::One);
    let mut patterns = Vec::new();
    while let Some(pattern) =
        error.and_then(|error| error.ignore).filter(|_| patterns.len() < MOST_PATTERNS)
    {
        patterns.push(Change::Ignore(pattern));
        error = first_error(&patterns);
    }
    let named = || dialects.iter().map(|&dialect| vec![Change::InputFormat(dialect)]);
    let mut proposals: Vec<_> = named().collect();
    if !patterns.is_empty() {
        proposals.insert(0, patterns.clone());
        proposals.extend(named().map(|named| [named, patterns.clone()].concat()));
    }
    if rules.reader.queen.is_none() && task != Task::Count {
        proposals.extend(lone_marks(sample).iter().map(|&mark| vec![Change::Queen(mark.into())]));
    }
    proposals
}

/// The marks that could be a queen: each stands once in a line, in at least four lines.
fn lone_marks(run: &Execution) -> Vec<char> {
    const MOST_SEARCHED: usize = 1000;
    let mut lines_with: BTreeMap<char, usize> = BTreeMap::new();
    let text = decode(&run.stdout);
    for line in text.lines().take(MOST_SEARCHED).filter(|line| line.len() < MOST_SEARCHED) {
        let is_lone = |&mark: &char| {
            !mark.is_whitespace() && !"[](){},'\"".contains(mark) && line.matches(mark).count() == 1
        };
        line.chars().filter(is_lone).for_each(|mark| *lines_with.entry(mark).or_default() += 1);
    }
    let mut marks: Vec<_> =
        lines_with.into_iter().filter(|&(_, lines)| lines >= SMALLEST_TELLING_SIZE).collect();
    marks.sort_by_key(|&(_, lines)| std::cmp::Reverse(lines));
    marks.into_iter().take(MOST_MARKS).map(|(mark, _)| mark).collect()
}
