//! Looks for the options with which a program can be marked. Each is tried before it is named.

use std::time::Duration;

use nqueens_conformance::{Stopwatch, Trial, Verdict};
use nqueens_core::Board;
use nqueens_judge::{Advice, Change, Duty, Run, TELLING_SIZE};

use crate::hearing::{Hearing, Standing};
use crate::program::{Body, Program};

/// What programs commonly read beside n: the number of cases, a key to end with, or a choice.
const INPUTS: [&str; 7] =
    [r"1\n{n}\n", r"{n}\n\n", r"{n}\n0\n", r"{n}\nn\n", r"{n}\ny\n", r"{n}\n1\n", r"{n}\n2\n"];
/// One change may get it to run, and a second free its n.
const MOST_STEPS: usize = 2;
/// After this, one step tries no further change.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);

/// A program under other options, and the changes that lead to them.
struct Attempt {
    hearing: Hearing,
    changes: Vec<Change>,
}

impl Attempt {
    /// Follows the judge's advice on how to read it, which needs no new runs.
    fn reread(mut self) -> Self {
        let changes =
            self.hearing.judgement.advice.iter().flat_map(|advice| advice.changes.clone());
        let changes: Vec<_> = changes.collect();
        let program = &mut self.hearing.program;
        if !changes.is_empty()
            && changes
                .iter()
                .all(|change| program.convention.set(change.key, &change.value).is_ok())
        {
            self.changes.extend(changes);
            self.hearing.judge();
        }
        self
    }

    fn is_right(&self) -> bool {
        self.hearing.judgement.is_right_from_four(&self.hearing.runs)
    }

    /// The first change of convention with which the program gets further and is right. Only that
    /// shows that a guess at its input was its meaning. A file or a function that has been found
    /// where there was nothing to run may also show a fault.
    fn improved(&self, boards: &[Board], trial: &Trial) -> Option<Self> {
        let program = &self.hearing.program;
        let standing = self.hearing.standing();
        let attempt = |changes: &[Change], hearing| {
            Self { hearing, changes: [&self.changes[..], changes].concat() }.reread()
        };
        let gets_further = |other: &Self| {
            other.hearing.standing() > standing
                && other.hearing.judgement.is_settled(&other.hearing.runs)
        };
        let in_full = |changes: &[Change], other: &Program| {
            Some(attempt(changes, Hearing::hold(other, boards, trial, &|| {}))).filter(gets_further)
        };
        let start = Stopwatch::start();
        let mut faulty = None;
        for changes in suggestions(program, standing)
            .into_iter()
            .take_while(|_| !trial.interrupt.is_cancelled() && start.elapsed() < LONGEST_SEARCH)
        {
            let Some(other) = remade(program, &changes) else { continue };
            let sample = attempt(&changes, Hearing::sample(&other, trial));
            let Change { key, value, .. } = &changes[0];
            let is_meant = *key == "function"
                && (program.duty == Duty::Validate || value.to_lowercase().contains("queen"));
            let is_found = standing == Standing::Stuck
                && (is_meant || matches!(*key, "main" | "build" | "input_file"));
            if gets_further(&sample)
                && sample.is_right()
                && let Some(whole) = in_full(&changes, &other)
            {
                return Some(whole);
            } else if gets_further(&sample) && is_found {
                faulty.get_or_insert((changes, other));
            }
        }
        faulty.and_then(|(changes, other)| in_full(&changes, &other))
    }
}

fn suggestions(program: &Program, standing: Standing) -> Vec<Vec<Change>> {
    let convention = &program.convention;
    let mut suggestions = program
        .maker
        .as_ref()
        .map(|maker| maker.suggestions(program.duty, convention))
        .unwrap_or_default();
    if program.duty != Duty::Validate
        && !program.has_driver
        && matches!(program.body, Body::Runs(_))
    {
        let is_unasked =
            convention.args.is_none() && program.maker.is_none() && !program.takes(&["n"]);
        suggestions.extend(is_unasked.then(|| vec![Change::new("args", "{n}")]));
        let inputs = INPUTS.into_iter().filter(|_| convention.stdin.is_none());
        suggestions.extend(inputs.map(|input| vec![Change::new("stdin", input)]));
    }
    // To call a function is to leave the rest of the program out, so that comes last, and never
    // stands in for an answer which it has printed.
    let is_call = |changes: &Vec<Change>| changes[0].key == "function";
    let answers =
        standing == Standing::Unreadable && program.size_in_source.is_none() && !program.has_driver;
    suggestions.retain(|changes| !(answers && is_call(changes)));
    suggestions.sort_by_key(is_call);
    suggestions
}

fn remade(program: &Program, changes: &[Change]) -> Option<Program> {
    let mut convention = program.convention.clone();
    changes.iter().try_for_each(|change| convention.set(change.key, &change.value)).ok()?;
    convention.suits(program.duty).ok()?;
    Some(match &program.maker {
        Some(maker) => maker.clone().make(program.duty, &convention),
        None => program.clone().asked(program.duty, &convention),
    })
}

/// What would settle the program's faults, if anything that we tried would.
pub(crate) fn find(hearing: &Hearing, boards: &[Board], trial: &Trial) -> Option<Advice> {
    let own = hearing.judgement.advice.clone();
    let is_accused = hearing.verdicts().any(|verdict| matches!(verdict, Verdict::Disagreed(_)));
    let asks_in_vain = hearing.standing() == Standing::Late
        || hearing.runs.is_empty() && hearing.program.maker.is_none();
    let is_other_task =
        own.iter().flat_map(|advice| &advice.changes).any(|change| change.key == "task");
    if hearing
        .marks()
        .iter()
        .all(|mark| matches!(mark.verdict, Verdict::Agreed | Verdict::Unsupported(_)))
    {
        return None;
    } else if asks_in_vain || is_other_task {
        return own;
    }

    let mut best = Attempt { hearing: hearing.clone(), changes: Vec::new() }.reread();
    for _ in 0..MOST_STEPS {
        let is_open =
            best.hearing.standing() < Standing::Failing && (!is_accused || best.is_right());
        match is_open.then(|| best.improved(boards, trial)).flatten() {
            Some(better) => best = better,
            None => break,
        }
    }
    let is_right = best.is_right();
    let is_undecided = |(verdict, run): (&Verdict, &Run)| {
        run.board.size() >= TELLING_SIZE && matches!(verdict, Verdict::OutOfTime | Verdict::GaveUp)
    };
    let is_undecided = best.hearing.verdicts().zip(&best.hearing.runs).any(is_undecided);
    let Attempt { hearing: last, mut changes } = best;
    let remaining = last.judgement.advice.filter(|_| is_right);
    let text = match (&last.judgement.fixed, remaining, changes.is_empty()) {
        (Some((size, Verdict::Agreed)), Some(advice), _) => {
            changes.push(Change::new("sizes", size.to_string()));
            format!("{}. This marks that size alone", advice.text)
        }
        (.., true) => return own,
        _ if is_right && is_undecided => "With this it can be marked".into(),
        (_, Some(advice), _) if !advice.changes.is_empty() => {
            changes.extend(advice.changes);
            format!("With this it is right from n = {TELLING_SIZE} up")
        }
        _ if is_right => "With this it is right".into(),
        _ => "With this it can be marked, and shows a fault".into(),
    };
    Some(Advice::new(text, changes))
}
