use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use nqueens_checkerboard::backend::{Backend, Hardware};
use nqueens_core::Board;

use crate::{Run, RunError};

const OWN_ARRAY: &str = "the array must cover every shard";
/// The long options of `sbatch` that would break the script.
const RESERVED: [(&str, &str); 4] = [
    ("array", OWN_ARRAY),
    ("signal", "a task needs its signal to save before the time limit"),
    ("no-requeue", "a task requeues itself at the time limit"),
    ("wrap", "it would run another command"),
];
/// The short options of `sbatch` that take no value, so that another may follow in the same word.
const SHORT_FLAGS: &str = "hHOQsvVW";

/// The settings of a job-array script for `sbatch`.
#[derive(Clone, Debug)]
pub struct Slurm {
    /// The `nqueens` command, as the compute nodes see it.
    pub program: PathBuf,
    /// The number of shards.
    pub shards: NonZeroU32,
    /// The most tasks in the array. With more shards, each task does several in turn.
    pub most_tasks: NonZeroU32,
    /// The most tasks to run at once.
    pub most_running: Option<NonZeroU32>,
    /// Options for `sbatch`, a word each.
    pub options: Vec<String>,
}

impl Slurm {
    /// Settings that fit Slurm's default `MaxArraySize`.
    pub fn new(program: PathBuf, shards: NonZeroU32) -> Self {
        Self {
            program,
            shards,
            most_tasks: NonZeroU32::MIN.saturating_add(999),
            most_running: None,
            options: Vec::new(),
        }
    }

    /// The script that counts `board` into `folder`. The last task to finish writes `total.txt`.
    pub fn script(
        &self,
        board: &Board,
        folder: &Path,
        solver: &dyn Backend,
    ) -> Result<String, RunError> {
        Run::check_free_for(folder, board)?;
        self.check_options()?;
        let quoted_path = |path: &Path| {
            let absolute = std::path::absolute(path).map_err(RunError::io(path))?;
            absolute
                .to_str()
                .map(|path| shell_words::quote(path).into_owned())
                .ok_or_else(|| RunError::refused(path, "a script needs a path in UTF-8"))
        };
        // As few tasks as take no longer, so that all do about the same number of shards.
        let tasks = self.shards.get().div_ceil(self.shards.get().div_ceil(self.most_tasks.get()));
        let throttle = self.most_running.map(|most| format!("%{most}")).unwrap_or_default();
        let size = board.size();
        let mut directives = vec![
            format!("--job-name=nqueens-{size}"),
            "--open-mode=append".into(),
            format!("--array=0-{}{throttle}", tasks - 1),
            "--requeue".into(),
            "--signal=B:USR1@30".into(),
        ];
        if solver.code_path() == Hardware::CARD_PATH && !self.asks_for_cards() {
            directives.push("--gres=gpu:1".into());
        }
        // All the lines are read as one command line. The user's options come last, so that they win,
        // and so that one which lacks its value cannot take one of ours for it.
        let options: Vec<_> = self.options.iter().map(|word| directive_quote(word)).collect();
        directives.extend((!options.is_empty()).then(|| options.join(" ")));
        let settings = [
            format!("nqueens={}", quoted_path(&self.program)?),
            format!("folder={}", quoted_path(folder)?),
            format!("solver={}", shell_words::quote(&solver.info().name)),
            format!("size={size}\nshards={}\ntasks={tasks}", self.shards),
        ];
        let directives: String =
            directives.iter().map(|directive| format!("#SBATCH {directive}\n")).collect();
        Ok(format!(
            "#!/bin/bash\n{directives}\n{}\n\n{}",
            settings.join("\n"),
            include_str!("slurm_task.sh")
        ))
    }

    fn asks_for_cards(&self) -> bool {
        let starts = ["--gpus", "--gres=", "-G"];
        let asks = |word: &String| starts.iter().any(|start| word.starts_with(start));
        self.options.iter().any(|word| word == "--gres" || asks(word))
    }

    fn check_options(&self) -> Result<(), RunError> {
        if self.options.first().is_some_and(|first| !first.starts_with('-')) {
            return Err(RunError::Script(format!("{:?} is no option of sbatch", self.options[0])));
        }
        for option in &self.options {
            if let Some(reason) = objection(option) {
                return Err(RunError::Script(format!(
                    "the script needs its own setting in place of {option:?}: {reason}"
                )));
            } else if let Some(reason) = misreading(option) {
                return Err(RunError::Script(format!(
                    "the word {option:?} cannot stand in the script: {reason}"
                )));
            }
        }
        Ok(())
    }
}

/// Why this word cannot go to `sbatch`, which takes any unambiguous start of a long option, and
/// several short options in one word.
fn objection(word: &str) -> Option<&'static str> {
    let Some(long) = word.strip_prefix("--") else {
        let letters = word.strip_prefix('-')?.trim_start_matches(|c| SHORT_FLAGS.contains(c));
        return letters.starts_with('a').then_some(OWN_ARRAY);
    };
    let name = long.split('=').next().filter(|name| !name.is_empty())?;
    RESERVED.iter().find(|(reserved, _)| reserved.starts_with(name)).map(|&(_, reason)| reason)
}

/// Why `sbatch` would not read this word from a script as it does from its command line.
fn misreading(word: &str) -> Option<&'static str> {
    let lower_case = word.to_lowercase();
    if word.is_empty() {
        Some("sbatch would drop it and the options after it; write an empty value as --NAME=")
    } else if word.contains(char::is_control) {
        Some("an option must be one line of text")
    } else if word == "--" {
        Some("sbatch would take what follows for no options")
    } else if word == ":" || lower_case.contains("hetjob") || lower_case.contains("packjob") {
        Some("sbatch would take it for the start of a second job")
    } else {
        None
    }
}

fn is_bare(word: &str) -> bool {
    !word.is_empty()
        && !word.starts_with(':')
        && word
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_./=:,%+@".contains(letter))
}

/// A word for an `#SBATCH` line, which knows quotes and backslashes but expands nothing.
fn directive_quote(word: &str) -> String {
    if is_bare(word) {
        word.into()
    } else {
        format!("\"{}\"", word.replace('\\', r"\\").replace('"', "\\\""))
    }
}
