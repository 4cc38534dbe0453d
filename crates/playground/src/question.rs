//! What the page can ask. `web/live.d.ts` has the same types.

use nqueens_exercises::Hint;
use nqueens_lab::{Board, Clues, Description, Monitor, Square, Task};
use nqueens_study::RecordingKind;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::to_string;

use crate::output::PastedOutput;
use crate::recording::RecordingRequest;
use crate::{Fallible, Host, LARGEST, counting, timing};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum PageQuestion {
    Search(RecordingRequest),
    Tree(RecordingRequest),
    Repair(RecordingRequest),
    Survey(RecordingRequest),
    /// Those that were compiled in, which may be fewer than the builder has.
    Solvers,
    /// Whether a solver takes the options in its name.
    Options {
        solver: String,
    },
    Map {
        board: Sketch,
        is_patient: bool,
    },
    Count {
        board: Sketch,
    },
    Time {
        solver: String,
        #[serde(deserialize_with = "task")]
        task: Task,
        n: usize,
    },
    Puzzle {
        n: usize,
        by: String,
        #[serde(deserialize_with = "seed")]
        seed: u64,
    },
    Hint {
        board: Sketch,
        queens: Vec<[usize; 2]>,
    },
    Output(PastedOutput),
}

/// The answer to a question of the page. Both are JSON, and no interface for other programs.
pub fn answer(question: &[u8], host: &dyn Host) -> Result<String, Box<dyn std::error::Error>> {
    Ok(match serde_json::from_slice(question)? {
        PageQuestion::Search(run) => to_string(&run.record(RecordingKind::Search)?),
        PageQuestion::Tree(run) => to_string(&run.record(RecordingKind::Tree)?),
        PageQuestion::Repair(run) => to_string(&run.record(RecordingKind::Repair)?),
        PageQuestion::Survey(run) => to_string(&run.record(RecordingKind::Survey)?),
        PageQuestion::Solvers => to_string(&Description::of_all()),
        PageQuestion::Options { solver } => to_string(&nqueens_lab::solver(&solver)?.info().name),
        PageQuestion::Map { board, is_patient } => {
            to_string(&counting::map(&board.board()?, is_patient, host)?)
        }
        PageQuestion::Count { board } => to_string(&counting::count(&board.board()?, host)?),
        PageQuestion::Time { solver, task, n } => to_string(&timing::time(&solver, task, n, host)?),
        PageQuestion::Puzzle { n, by, seed } => {
            let clues = Clues::EVERY.iter().find(|clues| clues.name() == by);
            let clues = *clues.ok_or(format!("there are no puzzles by {by}"))?;
            to_string(&nqueens_lab::puzzles(n, clues, 1..=1, seed, &Monitor::default())?.puzzles[0])
        }
        PageQuestion::Hint { board, queens } => to_string(&Hint::new(
            &board.board()?,
            &squares(&queens),
            &Monitor::default().context(),
        )?),
        PageQuestion::Output(output) => to_string(&output.judge()?),
    }?)
}

/// A board as the page writes it.
#[derive(Deserialize)]
pub(crate) struct Sketch {
    n: usize,
    queens: Vec<[usize; 2]>,
    blocked: Vec<[usize; 2]>,
}

impl Sketch {
    pub(crate) fn board(&self) -> Fallible<Board> {
        if self.n > LARGEST {
            return Err(format!("the playground takes boards up to n = {LARGEST}").into());
        }
        let fixed = Board::new(self.n)?.with_fixed(squares(&self.queens))?;
        Ok(fixed.with_blocked(squares(&self.blocked))?)
    }
}

fn squares(pairs: &[[usize; 2]]) -> Vec<Square> {
    pairs.iter().map(|&[row, column]| Square::new(row, column)).collect()
}

/// A seed comes as a string, since it may pass 2⁵³.
pub(crate) fn seed<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    String::deserialize(input)?.parse().map_err(D::Error::custom)
}

pub(crate) fn task<'de, D: Deserializer<'de>>(input: D) -> Result<Task, D::Error> {
    let name = String::deserialize(input)?;
    Task::named(&name).ok_or_else(|| D::Error::custom(format!("there is no task {name:?}")))
}
