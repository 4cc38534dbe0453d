//! A program that answers for one size whatever n is. That size is marked, and no other is tried.

use nqueens_conformance::{Fault, Verdict, published};
use nqueens_core::{Board, Task};
use nqueens_formats::{Claims, ReadQueens};

use crate::evidence::{Evidence, ReadRun};
use crate::execution::{Execution, SMALLEST_TELLING_SIZE};
use crate::judgement::{Advice, Judgement, Ruling};

/// Beyond this, only a program that shows its board is known by its size.
const LARGEST_COUNTED: usize = 27;

/// `None` if the program reads n, as far as its `rulings` from n = 4 up show.
pub(crate) fn judgement(evidence: &Evidence<'_>, rulings: &[Ruling]) -> Option<Judgement> {
    let is_useful = |read: &ReadRun<'_>| {
        read.is_telling() && read.run.board.is_plain() && read.run.has_exited()
    };
    let telling: Vec<_> = evidence.runs.iter().filter(|read| is_useful(read)).collect();
    let judged = evidence.runs.iter().zip(rulings).filter(|(read, _)| is_useful(read));
    let passed = judged.filter(|(_, ruling)| ruling.verdict == Verdict::Agreed);
    if spans_sizes(passed.map(|(read, _)| read)) || !spans_sizes(telling.iter().copied()) {
        return None;
    }
    let first = telling[0].whole_claims();
    let count = same_in_all(&telling, |claims| {
        (claims.placements.is_empty() && claims.has_result()).then(|| claims.count())
    });
    let counted = (SMALLEST_TELLING_SIZE..=LARGEST_COUNTED)
        .find(|&size| count.is_some() && published::total(size) == count);
    let shown = same_in_all(&telling, size_shown);
    let stated = same_in_all(&telling, |claims| claims.stated_size.filter(|_| !claims.is_silent()));
    let in_source = evidence.rules.size_in_source.filter(|_| telling[0].has_answered());
    let size = match (shown, counted, stated.or(in_source)) {
        (Some(shown), ..) => Some(shown),
        // An array of 9 may hold 8 queens.
        (_, Some(counted), Some(named)) if counted.abs_diff(named) > 1 => Some(named),
        (_, Some(counted), _) => Some(counted),
        (_, _, named) => named.filter(|_| count.is_some() || evidence.rules.reads_no_input),
    };
    let ignores_n = evidence.rules.reads_no_input || shown == Some(SEVERAL_SIZES);
    let fixed = match (size.filter(|&size| size >= SMALLEST_TELLING_SIZE), count) {
        (Some(size), _) => Some((size, verdict_at(evidence, &telling, size)?)),
        (None, Some(count @ 2..)) if evidence.task == Task::Count && !first?.are_totals_guessed => {
            return Some(wrong_everywhere(rulings, count));
        }
        _ if ignores_n && telling[0].has_answered() => None,
        _ => return None,
    };
    let (habit, standing) = match &fixed {
        // What we cannot read shows no size either.
        Some((_, Verdict::Unreadable(_))) if shown.is_some() => return None,
        Some((size, Verdict::Agreed)) => {
            (format!("answers for n = {size} whatever n is"), ", and is right there")
        }
        Some((size, _)) => (format!("answers for n = {size} whatever n is"), ""),
        None => ("prints the same for every n".into(), ""),
    };
    let ruling = |(read, own): (&ReadRun<'_>, &Ruling)| match &fixed {
        Some((size, _)) if read.run.board.size() == *size => own.clone(),
        _ => Verdict::NotTried(format!("it {habit}; let it read n")).into(),
    };
    let rulings = evidence.runs.iter().zip(rulings).map(ruling).collect();
    let text = format!(
        "It {habit}{standing}. If n is fixed in the source, let it read n from stdin or from an argument"
    );
    Some(Judgement { rulings, fixed, advice: Some(Advice { text, changes: Vec::new() }) })
}

/// Whichever size it is meant for, it is wrong there.
fn wrong_everywhere(rulings: &[Ruling], count: u128) -> Judgement {
    let fault = Fault::Crashed(format!("it counts {count} whatever n is, which is right for no n"));
    let ruling = |ruling: &Ruling| match &ruling.verdict {
        Verdict::Disagreed(faults) => {
            Verdict::Disagreed([std::slice::from_ref(&fault), faults].concat()).into()
        }
        _ => ruling.clone(),
    };
    Judgement { rulings: rulings.iter().map(ruling).collect(), ..Judgement::default() }
}

fn spans_sizes<'a>(runs: impl Iterator<Item = &'a ReadRun<'a>>) -> bool {
    let mut sizes = runs.map(|read| read.run.board.size());
    sizes.next().is_some_and(|first| sizes.any(|size| size != first))
}

/// What all the runs that show such a thing agree on, if they are of more than one size.
fn same_in_all<T: PartialEq + Copy>(
    runs: &[&ReadRun<'_>],
    of: impl Fn(&Claims) -> Option<T>,
) -> Option<T> {
    let (showing, values): (Vec<_>, Vec<_>) =
        runs.iter().filter_map(|&read| Some((read, of(read.whole_claims()?)?))).unzip();
    let first = *values.first()?;
    (spans_sizes(showing.into_iter()) && values.iter().all(|&value| value == first))
        .then_some(first)
}

/// Stands for the size of an output that has solutions for several sizes, as a demonstration has.
const SEVERAL_SIZES: usize = 0;

/// The size that its placements have. Pairs are read as being on the board that was asked for, so
/// they have the size of their number.
fn size_shown(claims: &Claims) -> Option<usize> {
    let size = |queens: &ReadQueens| {
        let overflows = queens.squares().any(|queen| queen.row >= queens.size());
        if overflows { queens.squares().count() } else { queens.size() }
    };
    let mut sizes = claims.placements.iter().map(|claim| size(&claim.value));
    let first = sizes.next()?;
    let are_solutions = || claims.placements.iter().all(|claim| claim.value.is_solution());
    if sizes.all(|size| size == first) {
        Some(first)
    } else {
        are_solutions().then_some(SEVERAL_SIZES)
    }
}

/// The verdict on its outputs as answers for this size.
fn verdict_at(evidence: &Evidence<'_>, telling: &[&ReadRun<'_>], size: usize) -> Option<Verdict> {
    let board = Board::new(size).ok()?;
    let runs: Vec<_> =
        telling.iter().map(|read| Execution { board: board.clone(), ..read.run.clone() }).collect();
    let evidence = Evidence::new(evidence.rules, evidence.task, &runs);
    let rulings: Vec<_> = evidence.runs.iter().map(|read| evidence.ruling(read)).collect();
    let varies = evidence.task != Task::One
        && rulings.iter().any(|ruling| ruling.answer != rulings[0].answer);
    let verdicts = || rulings.iter().map(|ruling| &ruling.verdict);
    match verdicts().find(|verdict| matches!(verdict, Verdict::Disagreed(_))) {
        // What it took from us was something else than n, such as the place of a queen.
        Some(_) if varies => Some(Verdict::NotTried(format!(
            "it answers for n = {size}, and takes our n for something else"
        ))),
        Some(wrong) => Some(wrong.clone()),
        None => {
            verdicts().find(|&verdict| *verdict == Verdict::Agreed).or(verdicts().next()).cloned()
        }
    }
}
