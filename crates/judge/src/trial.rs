//! The order in which a program is judged: the sizes from 4 up, whether it heeds n, and last the
//! boards that show nothing of its layout.

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::Task;

use crate::answer::{Answer, shows_something};
use crate::judgement::{Judgement, Ruling};
use crate::reading::{Reading, read};
use crate::rules::Rules;
use crate::run::{Ending, Run};
use crate::text::{quote, what_it_printed, with_stderr};
use crate::total_line::TotalLines;
use crate::{ending, exact, fixed, small, validity, witness};

/// What the program's runs from n = 4 up have in common.
pub(crate) struct Court<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) readings: &'a [Reading<'a>],
    pub(crate) total_lines: TotalLines,
    /// Whether some run gives a placement or a number.
    pub(crate) answers: bool,
    /// Whether in some run every placement has the shape of its board.
    pub(crate) fits: bool,
    /// Whether some run gives a total that is right.
    pub(crate) totals: bool,
}

/// The verdicts, with no advice.
pub(crate) fn weigh(rules: &Rules, runs: &[Run]) -> Judgement {
    let Some(task) = rules.duty.task() else { return validity::weigh(rules, runs) };
    let readings = read(rules, task, runs);
    let court = Court::new(rules, &readings);
    let mut rulings = court.telling_rulings();
    if let Some(judgement) = fixed::judgement(&court, &rulings) {
        return judgement;
    }
    let larger: Vec<_> = rulings.iter().flatten().map(|ruling| ruling.verdict.clone()).collect();
    let settle = |(reading, ruling): (&Reading<'_>, &mut Option<Ruling>)| {
        ruling.take().unwrap_or_else(|| small::ruling(&court, reading, &larger))
    };
    Judgement {
        rulings: readings.iter().zip(&mut rulings).map(settle).collect(),
        ..Judgement::default()
    }
}

impl<'a> Court<'a> {
    pub(crate) fn new(rules: &'a Rules, readings: &'a [Reading<'a>]) -> Self {
        let any = |has: &dyn Fn(&Reading<'_>, &nqueens_formats::Claims) -> bool| {
            let mut telling = readings.iter().filter(|reading| reading.is_telling());
            telling.any(|reading| reading.whole_claims().is_some_and(|claims| has(reading, claims)))
        };
        Self {
            rules,
            readings,
            total_lines: TotalLines::of(readings, &rules.ignore),
            answers: any(&|_, claims| shows_something(claims)),
            fits: any(&|reading, claims| witness::all_fit(claims, &reading.run.board)),
            totals: any(&|reading, claims| {
                claims.totals.iter().any(|total| Some(total.value) == reading.total())
            }),
        }
    }

    /// `None` for a run that is judged last.
    pub(crate) fn telling_rulings(&self) -> Vec<Option<Ruling>> {
        self.readings
            .iter()
            .map(|reading| reading.is_telling().then(|| self.ruling(reading)))
            .collect()
    }

    fn ruling(&self, reading: &Reading<'_>) -> Ruling {
        if let Some(verdict) = self.on_ending(reading) {
            return verdict.into();
        }
        let ruling = self.on_output(reading);
        match reading.run.ending {
            Ending::Exited(status) if status != 0 && !self.rules.any_status => {
                self.on_bad_status(reading.run, status, ruling.verdict).into()
            }
            _ => ruling,
        }
    }

    /// With `any_status`, an answer counts even if an error follows it.
    pub(crate) fn on_ending(&self, reading: &Reading<'_>) -> Option<Verdict> {
        let is_allowed = self.rules.any_status
            && reading.whole_claims().is_some_and(|claims| !claims.is_silent());
        let unmarked = || reading.key.clone().err().map(Verdict::Unsupported);
        ending::verdict(reading.run).filter(|_| !is_allowed).or_else(unmarked)
    }

    /// A status other than 0, with no error that would say whose fault it is.
    fn on_bad_status(&self, run: &Run, status: i32, on_output: Verdict) -> Verdict {
        let stop = format!("it stopped with exit status {status}");
        match on_output {
            Verdict::Agreed => ending::failed(
                format!(
                    "its answer is right, but its exit status is {status}; --any-status allows that"
                ),
                run,
            ),
            Verdict::Disagreed(faults) if matches!(faults[0], Fault::Silent(_)) => {
                ending::failed(format!("{stop}, and no answer{}", what_it_printed(run)), run)
            }
            Verdict::Unreadable(_) | Verdict::NotTried(_) if !self.answers => {
                let cause = format!(
                    "{stop}, before any answer that we can read; --args and --stdin say what it is given{}",
                    what_it_printed(run)
                );
                Verdict::NotTried(with_stderr(cause, run))
            }
            verdict => verdict,
        }
    }

    fn on_output(&self, reading: &Reading<'_>) -> Ruling {
        let run = reading.run;
        let claims = match &reading.claims {
            Ok(claims) if claims.is_silent() => return self.on_silence(reading).into(),
            Ok(claims) => claims,
            Err(error) => {
                let need = (!self.answers).then(|| ending::need(run)).flatten();
                return need.unwrap_or_else(|| Verdict::Unreadable(error.to_string())).into();
            }
        };
        if let Some(refusal) = &claims.refusal {
            return Verdict::NotTried(format!(
                "it refuses this size, with {}; check the sizes that it takes",
                quote(&refusal.value)
            ))
            .into();
        }
        let answer = Answer::of(claims, reading.task);
        let verdict = witness::verdict(self, reading, claims, &answer);
        self.conclude(reading, verdict, answer)
    }

    /// Holds a right answer to the exact format, and keeps an answer that has no other fault.
    pub(crate) fn conclude(
        &self,
        reading: &Reading<'_>,
        mut verdict: Verdict,
        answer: Answer,
    ) -> Ruling {
        if verdict == Verdict::Agreed {
            verdict = exact::verdict(self.rules, reading.run, &answer);
        }
        let is_whole = match (&verdict, &reading.key) {
            (Verdict::Disagreed(faults), Ok(key)) => {
                *faults == answer.faults(key, self.rules.order())
            }
            (verdict, _) => *verdict == Verdict::Agreed,
        };
        Ruling { verdict, answer: is_whole.then_some(answer) }
    }

    /// Silence is a program's way to say "no solution" only if it answers at other sizes.
    fn on_silence(&self, reading: &Reading<'_>) -> Verdict {
        let run = reading.run;
        let printed = what_it_printed(run);
        let what = if printed.is_empty() { "nothing" } else { "no answer" };
        if let Some(need) = ending::need(run).filter(|_| !self.answers) {
            need
        } else if let (true, Ok(key)) = (self.answers, &reading.key) {
            let silence = Fault::Silent(with_stderr(format!("it printed {what}{printed}"), run));
            let missing =
                (reading.task == Task::All).then(|| key.mark_all(&[], self.rules.order()));
            let witnesses = missing.into_iter().flatten().filter(|fault| fault.witness().is_some());
            Verdict::Disagreed([silence].into_iter().chain(witnesses).collect())
        } else if printed.is_empty() {
            let cause = "it printed nothing for any n, as when nothing calls its function; --source and --function call one";
            Verdict::NotTried(with_stderr(cause.into(), run))
        } else {
            Verdict::Unreadable(format!(
                "it printed no answer that we can read, for any n{printed}"
            ))
        }
    }
}
