//! Recorded searches, which `web/trace.js` reads.

use std::sync::Arc;

use nqueens_core::{Board, Context, Solver, Square, Task};
use serde_json::{Value, json};

use super::PageError;
use crate::{Event, Replay, search};

/// The largest has as many squares as there are digits.
const SIZES: std::ops::RangeInclusive<usize> = 4..=8;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Keeps the page small enough to mail.
const MOST_STEPS: u64 = 60_000;

pub(super) fn racers(solvers: &[Arc<dyn Solver>]) -> Result<Vec<Value>, PageError> {
    let racer = |solver: &Arc<dyn Solver>| {
        let info = solver.info();
        let task = if info.can(Task::All) { Task::All } else { Task::One };
        let traces: Vec<_> =
            SIZES.map(|size| record(&**solver, task, size)).collect::<Result<_, _>>()?;
        Ok(json!({
            "name": info.name,
            "idea": info.idea,
            "unit": info.work_unit.as_deref().unwrap_or("candidates"),
            "findsAll": task == Task::All,
            "traces": traces,
        }))
    };
    solvers.iter().filter(|solver| solver.info().traceable).map(racer).collect()
}

fn record(solver: &dyn Solver, task: Task, size: usize) -> Result<Value, PageError> {
    let board = Board::new(size)?;
    let (mut replay, mut recorded) = (Replay::new(&board), String::new());
    let (mut steps, mut to_first) = (0, None);
    let mut observer = |step| {
        let event = replay.apply(step);
        steps = event.number;
        to_first = to_first.or((event.totals.solutions > 0).then_some(steps));
        if steps <= MOST_STEPS {
            recorded.extend(encode(&event, size));
        }
    };
    search(solver, task, &board, &mut Context::default().with_observer(&mut observer))?;
    Ok(
        json!({ "n": size, "recorded": recorded, "steps": steps, "stepsToFirst": to_first.unwrap_or(steps) }),
    )
}

/// The kind of step, its square, and the queen that attacks that square. A dot stands for none.
fn encode(event: &Event, size: usize) -> [char; 3] {
    let digit = |square: Option<Square>| {
        let digit = square.and_then(|square| DIGITS.get(square.row * size + square.column));
        digit.map_or('.', |&digit| digit.into())
    };
    let kind = match event.kind() {
        "test" => 'e',
        word => word.chars().next().unwrap_or('w'),
    };
    let attack = event.attack();
    [
        kind,
        digit(attack.map(|attack| attack.second).or(event.square())),
        digit(attack.map(|attack| attack.first)),
    ]
}
