//! Looks for the options with which a program passes. Each is tried before it is named.

use std::time::Duration;

use nqueens_compare::{Examination, Recommendation, Understanding, UserCode, spans};
use nqueens_conformance::{Stopwatch, Trial, Verdict};
use nqueens_core::Board;
use nqueens_judge::ProgramTask;

use crate::examination::Examined;
use crate::options::ProgramOptions;
use crate::program::Program;

/// What programs commonly read beside n: the number of cases, a key to end with, or a choice.
const INPUTS: [&str; 7] =
    [r"1\n{n}\n", r"{n}\n\n", r"{n}\n0\n", r"{n}\nn\n", r"{n}\ny\n", r"{n}\n1\n", r"{n}\n2\n"];
/// One change may get it to run, and a second free its n.
const MOST_STEPS: usize = 2;
/// After this, one step tries no further change.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// What `check` takes unless it is told otherwise.
const USUAL_TIMEOUT: Duration = Duration::from_secs(30);
const IS_RIGHT: &str = "With this it is right";

/// A program under other options.
struct Attempt {
    examined: Examined,
    changes: ProgramOptions,
    /// What introduces the changes, if there are any.
    reason: Option<String>,
}

impl Attempt {
    /// Follows the judge's advice on how to read it, which needs no new runs.
    fn reread(mut self) -> Self {
        if let Some((text, changes)) = self.examined.transcript.follow_advice() {
            let program = &mut self.examined.program;
            program.task = program.rules().with(&changes).task;
            program.options =
                program.options.clone().overlaid(ProgramOptions::of_changes(&changes));
            self.changes = self.changes.overlaid(ProgramOptions::of_changes(&changes));
            self.reason = self.reason.filter(|reason| reason != IS_RIGHT).or(Some(text));
        }
        self
    }

    /// The first change of options with which the program gets further and is right.
    fn improved(&self, boards: &[Board], trial: &Trial) -> Option<Self> {
        let Examined { program, transcript } = &self.examined;
        let start = Stopwatch::start();
        let has_time = |_: &_| !trial.interrupt.is_cancelled() && start.elapsed() < LONGEST_SEARCH;
        suggestions(program, transcript.reach()).into_iter().take_while(has_time).find_map(|suggestion| {
            let other = remade(program, suggestion.clone())?;
            let leaves_output_out = suggestion.function.is_some() && !program.origin.has_driver && transcript.runs.iter().any(|run| !run.stdout.is_empty());
            let reason = if leaves_output_out { "With this only its function is marked, and not what the program prints. The function is right" } else { IS_RIGHT };
            let if_better = |examined| {
                let changes = self.changes.clone().overlaid(suggestion.clone());
                let attempt = Self { examined, changes, reason: Some(reason.into()) }.reread();
                let Examined { program: changed, transcript: after } = &attempt.examined;
                // A change that only gets it as far as giving up is no remedy.
                let is_same_question = changed.task == program.task && changed.options.incomplete == program.options.incomplete;
                (is_same_question && after.is_right() && after.reach() > transcript.reach()).then_some(attempt)
            };
            if_better(Examined::sample(&other, trial))?;
            if_better(Examined::new(&other, boards, trial, &|| {}))
        })
    }
}

/// The program's results, with advice if anything that we try makes it pass.
pub(crate) fn advised(examined: &Examined, boards: &[Board], trial: &Trial) -> Examination {
    let Examined { program, transcript } = examined;
    let mut examination = transcript.examination();
    if transcript.passes() {
        return examination;
    }
    let is_accused = transcript.verdicts().any(|verdict| matches!(verdict, Verdict::Disagreed(_)));
    let mut best =
        Attempt { examined: examined.clone(), changes: ProgramOptions::default(), reason: None }
            .reread();
    for _ in 0..MOST_STEPS {
        let so_far = &best.examined.transcript;
        let is_open = so_far.reach() < Understanding::Failing
            && so_far.reach() != Understanding::Late
            && (!is_accused || so_far.is_right());
        match is_open.then(|| best.improved(boards, trial)).flatten() {
            Some(better) => best = better,
            None => break,
        }
    }
    if let Some(recommendation) = best.examined.transcript.recommendation(best.reason) {
        let mut asked = program.clone();
        asked.task = best.examined.program.task;
        recommend(&mut examination, &asked, &best.changes, recommendation, boards, trial);
        if asked.task != program.task || !best.examined.transcript.passes() {
            examination.remarks.keys.clear();
        }
    } else if transcript.reach() == Understanding::Unreadable {
        examination.remarks.advice.get_or_insert_with(|| how_to_be_read(program).into());
    }
    examination
}

fn how_to_be_read(program: &Program) -> &'static str {
    match program.task {
        ProgramTask::Validate => "Let it answer with true or false alone.",
        _ if program.origin.has_driver && !program.options.marks_printing() => {
            "To be read, let it return only its answer: the count, or each solution as the column of each row, such as [1, 3, 0, 2]."
        }
        _ => {
            "To be read, let it print only its answer: the count, or each solution on a line as the column of each row, such as 1 3 0 2."
        }
    }
}

/// Adds the advice, with the whole call of `nqueens check` as it can be pasted into a shell.
pub(crate) fn recommend(
    examination: &mut Examination,
    program: &Program,
    changes: &ProgramOptions,
    recommendation: Recommendation,
    boards: &[Board],
    trial: &Trial,
) {
    let asked = || boards.iter().filter(|board| board.is_plain()).map(Board::size).collect();
    let sizes = spans(&recommendation.sizes.unwrap_or_else(asked)).replace(' ', "");
    let mut words = vec![format!("nqueens check {sizes} --task {}", program.task)];
    words.extend(
        (trial.timeout != USUAL_TIMEOUT)
            .then(|| format!("--timeout {}", trial.timeout.as_secs_f64())),
    );
    words.extend((trial.seed != 0).then(|| format!("--seed {}", trial.seed)));
    words.extend(program.options.clone().overlaid(changes.clone()).to_flags());
    words.push(shell_words::join(match (&program.origin.builder, &program.start) {
        (Some(builder), _) => builder.flags(),
        (None, Ok(start)) => [&["--".into()], &start.templates[..]].concat(),
        (None, Err(_)) => vec![program.name.clone()],
    }));
    let remarks = &mut examination.remarks;
    remarks.advice = Some(recommendation.text + ":");
    remarks.command = Some(words.join(" "));
    remarks.keys = changes.to_keys();
}

fn suggestions(program: &Program, reach: Understanding) -> Vec<ProgramOptions> {
    let Program { options, origin, .. } = program;
    let mut suggestions: Vec<_> =
        origin.builder.iter().flat_map(|builder| builder.suggestions(program)).collect();
    if program.task != ProgramTask::Validate
        && !origin.has_driver
        && program.start.is_ok()
        && !program.takes(&["cnf"])
    {
        if options.args.is_none() && origin.builder.is_none() && !program.takes(&["n"]) {
            suggestions
                .push(ProgramOptions { args: "{n}".parse().ok(), ..ProgramOptions::default() });
        }
        let inputs = INPUTS.into_iter().filter(|_| options.stdin.is_none());
        suggestions.extend(inputs.map(|input| ProgramOptions {
            stdin: input.parse().ok(),
            ..ProgramOptions::default()
        }));
    }
    // To call a function is to leave the rest of the program out, so that comes last, and never
    // stands in for an answer which it has printed.
    let answers =
        reach == Understanding::Unreadable && origin.size_in_source.is_none() && !origin.has_driver;
    suggestions.retain(|changes| !(answers && changes.function.is_some()));
    suggestions.sort_by_key(|changes| changes.function.is_some());
    suggestions
}

/// The program with these options too.
pub(crate) fn remade(program: &Program, changes: ProgramOptions) -> Option<Program> {
    let options = program.options.clone().overlaid(changes);
    match &program.origin.builder {
        _ if options.objection(program.task).is_some() => None,
        Some(builder) => builder.program(program.task, &options).ok(),
        None => Some(Program::of(program.start.clone(), program.task, &options)),
    }
}
