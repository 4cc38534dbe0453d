//! Advice is tried before it is given: the runs are judged again with the change, which is named only
//! if every size then passes or shows a witness.

use std::collections::BTreeMap;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::Task;
use nqueens_formats::{Dialect, Ignore, decode};

use crate::judgement::{Advice, Change, Judgement};
use crate::reading::read;
use crate::rules::Rules;
use crate::run::{Ending, Run, TELLING_SIZE};
use crate::trial::weigh;

/// The layouts that are read only by name.
const NAMED_LAYOUTS: [Dialect; 6] = [
    Dialect::Squares,
    Dialect::Pairs,
    Dialect::Pairs1,
    Dialect::SizedList,
    Dialect::Chequered,
    Dialect::StarQueens,
];
const MOST_PATTERNS: usize = 6;
const MOST_MARKS: usize = 3;

/// Other rules, and the changes that make them.
struct Proposal {
    rules: Rules,
    changes: Vec<Change>,
    /// Whether the output itself suggests it. If not, a witness under it proves nothing.
    is_suggested: bool,
}

impl Proposal {
    fn new(rules: &Rules, change: Change, apply: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = rules.clone();
        apply(&mut rules);
        Self { rules, changes: vec![change], is_suggested: false }
    }

    fn of_dialect(rules: &Rules, dialect: Dialect) -> Self {
        Self::new(rules, Change::new("input_format", dialect.name()), |rules| {
            rules.dialect = dialect
        })
    }

    /// The verdicts under it, if it settles every size.
    fn outcome(&self, runs: &[Run]) -> Option<Judgement> {
        // The smallest run that tells is the quickest to read.
        let sample = runs.iter().position(|run| run.is_telling() && run.has_exited())?;
        let alone = weigh(&self.rules, &runs[sample..=sample]).rulings.remove(0).verdict;
        if matches!(alone, Verdict::NotTried(_))
            || !self.is_suggested
                && matches!(alone, Verdict::Unreadable(_))
                && self.rules.queen.is_none()
        {
            return None;
        }
        let judgement = weigh(&self.rules, runs);
        let is_borne_out = self.is_suggested
            || judgement.verdicts(runs).any(|verdict| *verdict == Verdict::Agreed);
        (is_borne_out && judgement.is_settled(runs)).then_some(judgement)
    }
}

impl Judgement {
    /// Those from n = 4 up, or the one at a fixed size.
    fn verdicts<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = &'a Verdict> {
        let is_marked = |run: &Run| self.fixed.is_none() && run.is_telling();
        let marked = self.rulings.iter().zip(runs).filter(move |(_, run)| is_marked(run));
        marked
            .map(|(ruling, _)| &ruling.verdict)
            .chain(self.fixed.as_ref().map(|(_, verdict)| verdict))
    }

    /// Whether we have understood the program from n = 4 up, or at its fixed size: each run that
    /// ended in time passes, gives up or shows a witness. `runs` are those that were judged.
    pub fn is_settled(&self, runs: &[Run]) -> bool {
        let is_evidence = |verdict: &Verdict| match verdict {
            Verdict::Disagreed(faults) => {
                faults.iter().any(|fault| matches!(fault, Fault::Count { .. }))
                    || !matches!(faults[0], Fault::Silent(_) | Fault::Crashed(_))
            }
            verdict => matches!(verdict, Verdict::Agreed | Verdict::GaveUp),
        };
        let is_aside =
            |verdict: &Verdict| matches!(verdict, Verdict::OutOfTime | Verdict::Unsupported(_));
        self.verdicts(runs).any(is_evidence)
            && self.verdicts(runs).all(|verdict| is_evidence(verdict) || is_aside(verdict))
    }

    /// Whether it is settled, with no witness against the program there.
    pub fn is_right_from_four(&self, runs: &[Run]) -> bool {
        self.is_settled(runs)
            && !self.verdicts(runs).any(|verdict| matches!(verdict, Verdict::Disagreed(_)))
    }
}

pub(crate) fn added_to(mut judgement: Judgement, rules: &Rules, runs: &[Run]) -> Judgement {
    let Some(task) = rules.duty.task() else { return judgement };
    if judgement.is_right_from_four(runs) {
        judgement.advice = judgement.advice.take().or_else(|| for_small_sizes(&judgement, runs));
        return judgement;
    }
    let is_unreadable = judgement
        .verdicts(runs)
        .any(|verdict| matches!(verdict, Verdict::Unreadable(_) | Verdict::NotTried(_)));
    let passes_somewhere = judgement.verdicts(runs).any(|verdict| *verdict == Verdict::Agreed);
    let mut proposals = Vec::new();
    if runs.iter().any(|run| matches!(run.ending, Ending::Exited(status) if status != 0))
        && !rules.any_status
    {
        proposals.push(Proposal::new(rules, Change::new("any_status", "true"), |rules| {
            rules.any_status = true
        }));
    }
    if is_unreadable {
        proposals.extend(suggested(rules, task, runs));
    }
    if (is_unreadable || !passes_somewhere) && task != Task::Count {
        proposals.extend(layouts(rules, runs));
    }
    let outcomes = proposals
        .into_iter()
        .filter_map(|proposal| Some((proposal.outcome(runs)?, proposal.changes)));
    let mut best = None;
    for (outcome, changes) in outcomes {
        if outcome.is_right_from_four(runs) {
            if changes[0].key != "any_status" {
                withdraw_accusations(&mut judgement);
            }
            best = Some(("With this it is right", changes));
            break;
        } else if is_unreadable {
            best.get_or_insert(("With this it can be read, and shows a fault", changes));
        }
    }
    let advice = best.map(|(text, changes)| Advice::new(text, changes));
    judgement.advice = advice
        .or_else(|| for_another_task(&judgement, rules, task, runs))
        .or(judgement.advice.take());
    judgement
}

/// A witness that another reading does away with was ours.
fn withdraw_accusations(judgement: &mut Judgement) {
    let verdicts = judgement.rulings.iter_mut().map(|ruling| &mut ruling.verdict);
    for verdict in verdicts.chain(judgement.fixed.as_mut().map(|(_, verdict)| verdict)) {
        if matches!(verdict, Verdict::Disagreed(_)) {
            *verdict = Verdict::Unreadable("its output can be read in two ways".into());
        }
    }
}

/// What the reader's own errors suggest, and the last placement as the answer.
fn suggested(rules: &Rules, task: Task, runs: &[Run]) -> Vec<Proposal> {
    let first_error = |rules: &Rules| {
        let readings = read(rules, task, runs).into_iter();
        readings.filter(|reading| reading.is_telling()).find_map(|reading| reading.claims.err())
    };
    let mut error = first_error(rules);
    let mut dialects = error.as_ref().map(|error| error.dialects.clone()).unwrap_or_default();
    dialects.retain(|&dialect| dialect != Dialect::LastPlacement);
    dialects.extend((task == Task::One).then_some(Dialect::LastPlacement));
    dialects.retain(|_| rules.dialect == Dialect::Auto);

    let mut leaving_out =
        Proposal { rules: rules.clone(), changes: Vec::new(), is_suggested: true };
    while let Some(pattern) = error.and_then(|error| error.ignore)
        && leaving_out.changes.len() < MOST_PATTERNS
        && let Ok(more) = Ignore::new([&pattern])
    {
        leaving_out.rules.ignore = leaving_out.rules.ignore.and(&more);
        leaving_out.changes.push(Change::new("ignore", pattern));
        error = first_error(&leaving_out.rules);
    }
    let named = |rules: &Rules, dialect| Proposal {
        is_suggested: true,
        ..Proposal::of_dialect(rules, dialect)
    };
    let mut proposals: Vec<_> = dialects.iter().map(|&dialect| named(rules, dialect)).collect();
    if !leaving_out.changes.is_empty() {
        for &dialect in &dialects {
            let mut both = named(&leaving_out.rules, dialect);
            both.changes.extend(leaving_out.changes.iter().cloned());
            proposals.push(both);
        }
        proposals.insert(0, leaving_out);
    }
    proposals
}

/// The layouts and the marks for a queen that the reader does not guess.
fn layouts(rules: &Rules, runs: &[Run]) -> Vec<Proposal> {
    let dialects = NAMED_LAYOUTS.into_iter().filter(|_| rules.dialect == Dialect::Auto);
    let mut proposals: Vec<_> =
        dialects.map(|dialect| Proposal::of_dialect(rules, dialect)).collect();
    let sample =
        runs.iter().find(|run| run.is_telling() && run.has_exited() && rules.queen.is_none());
    let text = decode(sample.map_or(&[], |run| &run.stdout));
    // A queen stands once in a row, and there are at least four rows.
    let mut lines_with: BTreeMap<char, usize> = BTreeMap::new();
    for line in text.lines().take(1000).filter(|line| line.len() < 1000) {
        let is_lone = |&mark: &char| {
            !mark.is_whitespace() && !"[](){},'\"".contains(mark) && line.matches(mark).count() == 1
        };
        line.chars().filter(is_lone).for_each(|mark| *lines_with.entry(mark).or_default() += 1);
    }
    let mut marks: Vec<_> =
        lines_with.into_iter().filter(|&(_, lines)| lines >= TELLING_SIZE).collect();
    marks.sort_by_key(|&(_, lines)| std::cmp::Reverse(lines));
    for (mark, _) in marks.into_iter().take(MOST_MARKS) {
        proposals.push(Proposal::new(rules, Change::new("queen", mark), |rules| {
            rules.queen = Some(mark.into())
        }));
    }
    proposals
}

fn for_another_task(
    judgement: &Judgement,
    rules: &Rules,
    task: Task,
    runs: &[Run],
) -> Option<Advice> {
    let is_right = |&other: &Task| {
        let outcome = weigh(&Rules { duty: other.into(), ..rules.clone() }, runs);
        // To list some of the solutions is not to look for one.
        let shows_one = || {
            read(rules, Task::One, runs).iter().all(|reading| {
                reading.whole_claims().is_none_or(|claims| claims.placements.len() <= 1)
            })
        };
        other != task && outcome.is_right_from_four(runs) && (other != Task::One || shows_one())
    };
    if judgement.verdicts(runs).any(|verdict| *verdict == Verdict::Agreed) {
        return None;
    }
    let other = [Task::Count, Task::One].into_iter().find(is_right)?;
    let text = format!("Its answers are right for another task: give --task {other}");
    Some(Advice::new(text, vec![Change::new("task", other.name())]))
}

fn for_small_sizes(judgement: &Judgement, runs: &[Run]) -> Option<Advice> {
    let mut small = judgement.rulings.iter().zip(runs).filter(|(_, run)| !run.is_telling());
    let (failure, _) = small
        .find(|(ruling, _)| !matches!(ruling.verdict, Verdict::Agreed | Verdict::Unsupported(_)))?;
    let refuses = matches!(&failure.verdict, Verdict::Disagreed(faults) if faults[0].to_string().starts_with("it refuses"));
    let fault = if refuses { "It refuses n < 4" } else { "It fails only for n < 4" };
    let text = format!(
        "{fault}, where n = 1 has one solution and 2 and 3 have none. This leaves those out"
    );
    Some(Advice::new(text, vec![Change::new("sizes", format!("{TELLING_SIZE}.."))]))
}
