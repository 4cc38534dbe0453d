//! The order in which a program is judged: the boards from n = 4 up that have solutions, whether
//! it reads n at all, and last the boards that show nothing of its layout.

use nqueens_conformance::{Fault, Key, Verdict};
use nqueens_core::Task;
use nqueens_formats::{Claims, OutputReader, quote};

use crate::doubt::Accusation;
use crate::evidence::{Evidence, ReadRun};
use crate::execution::{Ending, Execution};
use crate::judgement::{Judgement, Ruling, Submission};
use crate::messages::{error_in, what_it_printed, with_stderr};
use crate::rules::Rules;
use crate::{ending, exact, faults, fixed, validity};

/// The verdicts, with no advice.
pub(crate) fn of_all(rules: &Rules, runs: &[Execution]) -> Judgement {
    let Some(task) = rules.task.task() else {
        let rulings = runs.iter().map(|run| validity::ruling(rules, run)).collect();
        return Judgement { rulings, ..Judgement::default() };
    };
    let evidence = Evidence::new(rules, task, runs);
    let mut rulings: Vec<_> = evidence.runs.iter().map(|read| evidence.ruling(read)).collect();
    if let Some(judgement) = fixed::judgement(&evidence, &rulings) {
        return judgement;
    }
    let without_answer =
        |ruling: &Ruling| Ruling { answer: None, verdict: ruling.verdict.clone(), ..*ruling };
    let telling = evidence.runs.iter().zip(&rulings).filter(|(read, _)| read.is_telling());
    let telling: Vec<_> = telling.map(|(_, ruling)| without_answer(ruling)).collect();
    let others = evidence.runs.iter().zip(&mut rulings).filter(|(read, _)| !read.is_telling());
    for (read, ruling) in others {
        if let Some(other) = evidence.in_light_of(&telling, read, &ruling.verdict) {
            *ruling = other;
        }
    }
    Judgement { rulings, ..Judgement::default() }
}

impl Evidence<'_> {
    /// Another ruling for a board that shows nothing of the layout, if the `telling` ones call for it.
    fn in_light_of(&self, telling: &[Ruling], read: &ReadRun<'_>, own: &Verdict) -> Option<Ruling> {
        let has = |is_wanted: fn(&Verdict) -> bool| {
            telling.iter().find(|ruling| is_wanted(&ruling.verdict))
        };
        let is_marked =
            has(|verdict| matches!(verdict, Verdict::Agreed | Verdict::Disagreed(_))).is_some();
        // What keeps us from judging the larger boards may be the cause here too.
        let obstacle =
            has(|verdict| matches!(verdict, Verdict::NotTried(_) | Verdict::Unreadable(_)));
        let returns_solutions = |other: &ReadRun<'_>| {
            other.is_telling() && other.whole_claims().is_some_and(|claims| claims.count() > 0)
        };
        let is_understood = match read.run.returned {
            _ if telling.is_empty() => read.has_answered(),
            Some(_) => is_marked && self.runs.iter().any(returns_solutions),
            None => has(|verdict| *verdict == Verdict::Agreed).is_some(),
        };
        match own {
            Verdict::OutOfTime => None,
            Verdict::Agreed if read.total() != Some(0) || is_understood => None,
            _ if !is_marked && obstacle.is_some() => obstacle.cloned(),
            Verdict::Agreed => {
                let cause = "it finds no solution here, but that shows nothing, since it is right at no size from 4 up";
                Some(Verdict::NotTried(cause.into()).into())
            }
            _ => None,
        }
    }

    pub(crate) fn ruling(&self, read: &ReadRun<'_>) -> Ruling {
        let run = read.run;
        let key = match &read.key {
            Ok(key) => key,
            // A benchmark can still set its answer against those of other solvers.
            Err(reason) => {
                let is_whole = |claims: &&Claims| {
                    !claims.is_silent()
                        && claims.gave_up.is_none()
                        && claims.placements.iter().all(|claim| claim.value.columns().is_some())
                };
                let claims = read.whole_claims().filter(is_whole);
                let answer = claims.map(|claims| Submission::of(claims, self.task));
                let not_tried = Ruling { answer, ..Verdict::NotTried(reason.clone()).into() };
                return ending::verdict(run).unwrap_or(not_tried);
            }
        };
        // With `any_status`, an answer counts even if an error follows it.
        let is_allowed = self.rules.any_status && read.has_answered();
        let ruling = match ending::verdict(run).filter(|_| !is_allowed) {
            Some(_) if !key.is_solvable() && self.throws_a_denial(run) => {
                return self.on_claims(read, key, &Claims::default());
            }
            Some(ruling) => return ruling,
            None => self.on_output(read, key),
        };
        let status_matters = read.is_telling() && !self.rules.any_status;
        match run.ending {
            Ending::Exited(code) if code != 0 && status_matters => {
                self.on_bad_status(run, code, ruling)
            }
            _ => ruling,
        }
    }

    /// As with `raise ValueError("no solution")`.
    fn throws_a_denial(&self, run: &Execution) -> bool {
        let message =
            error_in(&run.stderr).and_then(|line| line.rsplit(": ").next()).unwrap_or_default();
        let claims = OutputReader::new(self.task, &Default::default())
            .read(message.as_bytes(), run.board.size());
        run.has_exited()
            && message.to_lowercase().contains("solution")
            && claims.is_ok_and(|claims| !claims.denials.is_empty())
    }

    /// A status other than 0, with no error that would say whose fault it is.
    fn on_bad_status(&self, run: &Execution, status: i32, on_output: Ruling) -> Ruling {
        let stop = format!("it stopped with exit status {status}");
        match &on_output.verdict {
            Verdict::Agreed => {
                ending::failed(format!("its answer is right, but its exit status is {status}"), run)
            }
            Verdict::Disagreed(faults) if matches!(faults[0], Fault::Silent(_)) => {
                ending::failed(format!("{stop}, and no answer{}", what_it_printed(run)), run)
            }
            Verdict::Unreadable(_) | Verdict::NotTried(_) if !self.has_results => {
                let cause =
                    format!("{stop}, before any answer that we can read{}", what_it_printed(run));
                Ruling::not_tried(
                    with_stderr(cause, run),
                    "--args and --stdin say what it is given",
                )
            }
            _ => on_output,
        }
    }

    fn on_output(&self, read: &ReadRun<'_>, key: &Key) -> Ruling {
        let run = read.run;
        let need = || ending::need(run).filter(|_| !self.has_results && run.returned.is_none());
        let unreadable =
            |reason: String| need().unwrap_or_else(|| Verdict::Unreadable(reason).into());
        let only_prints = !self.has_results && !run.stdout.trim_ascii().is_empty();
        let claims = match (&read.claims, run.returned.as_deref()) {
            (_, Some("null" | "true" | "false")) if only_prints && read.is_telling() => {
                let cause = "its function prints, and returns no answer";
                return Ruling::not_tried(cause, "--prints marks what it prints");
            }
            (Err(_), Some(value)) if self.task == Task::Count && value.parse::<f64>().is_ok() => {
                let fault =
                    format!("it returns {value} where there are {}", key.total().unwrap_or(0));
                return Verdict::Disagreed(vec![Fault::Crashed(fault)]).into();
            }
            (Err(error), _) => return unreadable(error.to_string()),
            (Ok(claims), _) => claims,
        };
        let refuses_one = |other: &ReadRun<'_>| {
            other.run.board.size() == 1
                && other.whole_claims().is_some_and(|claims| claims.refusal.is_some())
        };
        match (&claims.refusal, &claims.unknown_words) {
            (Some(refusal), _) if run.board.size() == 1 => {
                Verdict::Disagreed(vec![Fault::Refused(quote(&refusal.value))]).into()
            }
            (Some(refusal), _) if key.is_solvable() || self.runs.iter().any(refuses_one) => {
                let cause = format!("it refuses this size, with {}", quote(&refusal.value));
                Ruling::not_tried(cause, "check the sizes that it takes")
            }
            (_, Some(error)) if key.is_solvable() => unreadable(error.to_string()),
            _ if claims.is_silent() && key.is_solvable() => {
                need().unwrap_or_else(|| self.on_silence(run, key, claims).into())
            }
            _ => self.on_claims(read, key, claims),
        }
    }

    /// Silence is a program's way to say "no solution" only if it answers at other sizes.
    fn on_silence(&self, run: &Execution, key: &Key, claims: &Claims) -> Verdict {
        let printed = what_it_printed(run);
        let what = if printed.is_empty() { "nothing" } else { "no answer" };
        let silence = with_stderr(format!("it printed {what}{printed}"), run);
        // For n = 1, what we take for prose may be the lone queen.
        let letters = |run: &Execution| {
            Vec::from_iter(run.stdout.iter().copied().filter(|byte| !byte.is_ascii_digit()))
        };
        let is_as_without =
            |other: &ReadRun<'_>| other.total() == Some(0) && letters(other.run) == letters(run);
        let is_sure = run.is_telling() || printed.is_empty() || self.runs.iter().any(is_as_without);
        let may_have_total = run.is_telling()
            && claims.mentions.iter().any(|mention| Some(mention.value.number) == key.total());
        match self.has_results && is_sure && !may_have_total {
            true if self.rules.incomplete => Verdict::GaveUp,
            true => {
                let missing =
                    (self.task == Task::All).then(|| key.mark_all(&[], self.rules.order()));
                let witnesses =
                    missing.into_iter().flatten().filter(|fault| fault.witness().is_some());
                Verdict::Disagreed([Fault::Silent(silence)].into_iter().chain(witnesses).collect())
            }
            false if printed.is_empty() => Verdict::NotTried(silence),
            false => Verdict::Unreadable(format!("it printed no answer that we can read{printed}")),
        }
    }

    fn on_claims(&self, read: &ReadRun<'_>, key: &Key, claims: &Claims) -> Ruling {
        let ReadRun { run, .. } = *read;
        // The best board of a search that says it has failed is not offered as a solution.
        let has_only_attempts = faults::all_fit(claims, &run.board)
            && claims.placements.iter().all(|claim| claim.value.verify(&run.board).is_err());
        let shows_attempt = has_only_attempts && self.task == Task::One;
        let lists_wrong_boards = has_only_attempts && self.task != Task::One;
        let is_excused = self.rules.incomplete && !claims.has_result();
        let denies_in_vain = !claims.denials.is_empty() && key.is_solvable();
        let failed_to_find = denies_in_vain && (shows_attempt || is_excused);
        let says_it_gave_up = claims.gave_up.is_some() && !lists_wrong_boards;
        if failed_to_find || says_it_gave_up {
            return Verdict::GaveUp.into();
        }
        // An empty board is a way to say "no solution".
        let is_empty_board = run.returned.is_none()
            && !key.is_solvable()
            && claims.placements.iter().all(|claim| claim.value.is_empty());
        let claims = if is_empty_board {
            &Claims { placements: Vec::new(), ..claims.clone() }
        } else {
            claims
        };
        let answer = Submission::of(claims, self.task);
        let faults = faults::of_claims(self, &run.board, key, claims, &answer);
        if faults.is_empty() {
            let verdict =
                objection(key, claims).unwrap_or_else(|| exact::verdict(self.rules, run, &answer));
            let answer = (verdict == Verdict::Agreed).then_some(answer);
            return Ruling { answer, ..verdict.into() };
        }
        let accusation = Accusation { evidence: self, read, claims, faults: &faults };
        if run.returned.is_none() && accusation.is_transposed() {
            let reason =
                "it does not solve the board as we read it, but its transpose would be right";
            return Ruling { is_transposed: true, ..Verdict::Unreadable(reason.into()).into() };
        } else if let Some(reason) = run.returned.is_none().then(|| accusation.doubt()).flatten() {
            return Verdict::Unreadable(reason).into();
        }
        let line = match faults[0] {
            Fault::Invalid(..) | Fault::Extra(..) => {
                faults::invalid_placement(claims, &run.board).map(|(line, _)| line)
            }
            Fault::Count { .. } => claims.totals.first().map(|total| total.line),
            Fault::Denied => claims.denials.first().map(|denial| denial.line),
            _ => None,
        };
        let answer =
            (faults == faults::of_answer(&answer, key, self.rules.order())).then_some(answer);
        let line = line.filter(|_| run.returned.is_none());
        Ruling { answer, line, ..Verdict::Disagreed(faults).into() }
    }
}

/// Why claims with no fault do not pass.
fn objection(key: &Key, claims: &Claims) -> Option<Verdict> {
    let has_totals = !(claims.totals.is_empty() && claims.unique_totals.is_empty());
    let (what, claim) = match (&claims.possible_placement, &claims.error_message) {
        _ if has_totals && key.total().is_none() => {
            let cause = "there is no published count to compare its total with";
            return Some(Verdict::NotTried(cause.into()));
        }
        (Some(line), _) if !key.is_solvable() => ("could be a placement", line),
        (_, Some(line)) if !key.is_solvable() && claims.denials.is_empty() => {
            ("is an error message", line)
        }
        _ => return None,
    };
    let (line, text) = (claim.line, quote(&claim.value));
    Some(Verdict::Unreadable(format!(
        "this board has no solution, but line {line}, {text}, {what}"
    )))
}
