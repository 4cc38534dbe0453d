//! Right and slightly wrong answers in every style. `PROPTEST_CASES` makes the run longer.

use nqueens_core::Task;
use nqueens_formats::{Dialect, Reader};
use nqueens_judge::{Execution, Rules, judge};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::oracle;
use crate::outcome::{self, run};
use crate::printer::{Answer, Style, style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    MoveQueen,
    SwapRows,
    DropQueen,
    AddPlacement,
    DropPlacement,
    RepeatPlacement,
    ChangeTotal,
    Deny,
}

const IN_A_PLACEMENT: &[Slip] =
    &[Slip::MoveQueen, Slip::SwapRows, Slip::DropQueen, Slip::AddPlacement];
const IN_THE_WHOLE: &[Slip] =
    &[Slip::DropPlacement, Slip::RepeatPlacement, Slip::ChangeTotal, Slip::Deny];

fn right_answer(style: &Style, task: Task, size: usize) -> Answer {
    let mut placements = oracle::solutions(size);
    let is_stated =
        task == Task::Count || style.prints_total && (task == Task::All || style.has_named_total());
    let total = is_stated.then_some(placements.len());
    let denies = placements.is_empty() && task != Task::Count;
    placements.truncate(match task {
        Task::One => 1,
        Task::All => usize::MAX,
        _ => 0,
    });
    Answer { size, placements, total, denies }
}

/// Makes the answer wrong, and gives the index of the placement at fault, if it is one's fault.
/// None if this slip cannot happen to this answer, or leaves it right.
fn spoil(
    answer: &mut Answer,
    task: Task,
    slip: Slip,
    [which, row, other]: [Index; 3],
) -> Option<Option<usize>> {
    let size = answer.size;
    let (row, other) = (row.index(size), other.index(size + 1));
    let which = which.index(answer.placements.len().max(1));
    match slip {
        Slip::MoveQueen => answer.placements.get_mut(which)?[row] = other as u32,
        Slip::SwapRows => answer.placements.get_mut(which)?.swap(row, other % size),
        Slip::DropQueen if size > 1 => drop(answer.placements.get_mut(which)?.remove(row)),
        Slip::AddPlacement if task != Task::Count => {
            answer.placements.insert(which, (0..size as u32).rev().collect())
        }
        Slip::DropPlacement if which < answer.placements.len() => {
            drop(answer.placements.remove(which))
        }
        Slip::RepeatPlacement if task == Task::All => {
            answer.placements.push(answer.placements.get(which)?.clone())
        }
        Slip::ChangeTotal => {
            answer.total = Some(answer.total?.checked_sub(other % 2)? + 1 - other % 2)
        }
        Slip::Deny if !answer.denies && !matches!(size, 2 | 3) => answer.denies = true,
        _ => return None,
    }
    match IN_A_PLACEMENT.contains(&slip) {
        true => (!oracle::is_solution(&answer.placements[which], size)).then_some(Some(which)),
        false => Some(None),
    }
}

const SIZES: std::ops::RangeInclusive<usize> = 1..=6;

fn right_runs(style: &Style, task: Task) -> Vec<Execution> {
    SIZES.map(|size| run(size, style.print(&right_answer(style, task, size)).0)).collect()
}

fn shown(runs: &[Execution]) -> String {
    runs.iter()
        .map(|run| format!("── n = {}\n{}", run.board.size(), String::from_utf8_lossy(&run.stdout)))
        .collect()
}

/// Layouts that we do not read. Each writes one placement.
const UNKNOWN_LAYOUTS: &[fn(usize, &[u32]) -> String] = &[
    |serial, columns| format!("{serial},{}", each(columns, ",", |_, column| column.to_string())),
    |serial, columns| format!("{serial}/99 {columns:?}"),
    |_, columns| each(columns, " ", |row, column| format!("{} {}", row + 1, column + 1)),
    |_, columns| each(columns, " ", |_, column| (1 << column).to_string()),
    |_, columns| {
        each(columns, " ", |row, column| (row * columns.len() as u32 + column).to_string())
    },
    |_, columns| each(columns, " ", |_, column| char::from(b'A' + column as u8).to_string()),
    |_, columns| each(columns, "", |_, column| char::from(b'a' + column as u8).to_string()),
    |_, columns| each(columns, " ", |row, column| format!("{row}{column}")),
    |_, columns| each(columns, ";", |row, column| format!("{row}/{column}")),
    |_, columns| {
        each(columns, " ", |_, column| {
            ["nought", "one", "two", "three", "four", "five"][column as usize].into()
        })
    },
    |_, columns| {
        each(columns, " ", |_, queen| {
            each(columns, " ", |column, _| u32::from(column == queen).to_string())
        })
    },
    |_, columns| {
        each(columns, "\n", |_, queen| {
            each(columns, " ", |column, _| if column == queen { "yes" } else { "no" }.into())
        })
    },
    |_, columns| format!("0 {}", each(columns, " ", |_, column| (column + 1).to_string())),
    |_, columns| format!("{:?}", [columns, &[0; 3]].concat()),
];

fn each(columns: &[u32], between: &str, item: impl Fn(u32, u32) -> String) -> String {
    (0..).zip(columns).map(|(row, &column)| item(row, column)).collect::<Vec<_>>().join(between)
}

/// What a search may print before its answer, on a board of this size.
const DEBUGGING: &[fn(usize) -> String] = &[
    |_| String::new(),
    |size| format!("trying {:?}\n", vec![0; size]),
    |size| format!("state = {:?}\n", vec![-1; size]),
    |size| format!("cols: {:?}\n", Vec::from_iter(0..size)),
    |size| format!("Initial board:\n{}", format!("{}\n", ". ".repeat(size)).repeat(size)),
    |_| "[0]\n[0, 2]\n[0, 3, 1]\n".into(),
    |_| "place (0, 0)\nplace (1, 2)\nremove (1, 2)\n".into(),
    |_| "row 2: no safe square, going back\n".into(),
    |_| "dead end: not possible\n".into(),
    |size| format!("depth 0 mask {}\n", (1 << size) - 1),
    |_| "0 0\n1 2\n".into(),
];

/// Whether the wrong answer is printed just as some right one would be, so that nobody could tell.
fn looks_right(task: Task, wrong: &Answer, slip: Slip) -> bool {
    // A search that stops at its first solution may say that it has one.
    if task == Task::One && wrong.total == Some(1) && slip == Slip::ChangeTotal {
        return wrong.placements.len() == 1;
    }
    // A lone 0 or 1 is a queen to some programs, and a board with no queen is no placement.
    wrong.size == 1 && (IN_A_PLACEMENT.contains(&slip) || slip == Slip::RepeatPlacement)
        || wrong.size < 4 && !wrong.placements.iter().all(|columns| columns.len() == wrong.size)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_right_program_passes(style in style(), task in select(Task::EVERY)) {
        let runs = right_runs(&style, task);
        prop_assert_eq!(outcome::of_runs(&Rules::new(task), &runs), ["right"; 6], "{}", shown(&runs));
    }

    #[test]
    fn a_right_program_that_we_cannot_read_is_never_accused(
        style in style(),
        layout in prop::option::weighted(0.7, select(UNKNOWN_LAYOUTS)),
        debugging in select(DEBUGGING),
        task in select(&[Task::All, Task::One][..]),
    ) {
        let print = |size| {
            let answer = right_answer(&style, task, size);
            let (mut text, ranges) = style.print(&answer);
            for (index, range) in ranges.into_iter().enumerate().rev().filter(|_| layout.is_some()) {
                text.replace_range(range, &(layout.unwrap()(index + 1, &answer.placements[index]) + "\n"));
            }
            run(size, debugging(size) + &text)
        };
        let runs: Vec<_> = SIZES.map(print).collect();
        let judgement = judge(&Rules::new(task), &runs);
        prop_assert!(!outcome::names(&judgement).contains(&"wrong"), "{:?}\n{}", judgement, shown(&runs));
    }

    #[test]
    fn a_wrong_program_never_passes(
        style in style(),
        task in select(Task::EVERY),
        size in 1..=6_usize,
        slip in select([IN_A_PLACEMENT, IN_THE_WHOLE].concat()),
        debugging in prop::option::weighted(0.3, select(DEBUGGING)),
        indices in any::<[Index; 3]>(),
    ) {
        let mut answer = right_answer(&style, task, size);
        if spoil(&mut answer, task, slip, indices).is_some() && !looks_right(task, &answer, slip) {
            let mut runs = right_runs(&style, task);
            runs[size - 1].stdout = style.print(&answer).0.into();
            for run in &mut runs {
                run.stdout.splice(..0, debugging.map(|print| print(run.board.size())).unwrap_or_default().into_bytes());
            }
            prop_assert_ne!(outcome::of_runs(&Rules::new(task), &runs), ["right"; 6], "{}", shown(&runs));
        }
    }

    #[test]
    fn a_file_is_valid_only_if_it_is_right(
        style in style(),
        size in 4..=7_usize,
        slip in select(IN_A_PLACEMENT),
        indices in any::<[Index; 3]>(),
    ) {
        let mut answer = right_answer(&style, Task::All, size);
        let verdict = |answer: &Answer| {
            let (text, _) = style.print(answer);
            (outcome::of_file(text.as_bytes(), Dialect::Auto, answer.placements.len()), text)
        };
        let (right, text) = verdict(&answer);
        prop_assert_eq!(right, "right", "{}", text);
        // Without a stated n, a solution less its corner queen is a smaller solution.
        let is_smaller_solution = |columns: &Vec<u32>| columns.len() < size && (0..2).any(|shift| {
            let shifted: Vec<_> = columns.iter().map(|column| column.wrapping_sub(shift)).collect();
            oracle::is_solution(&shifted, size - 1)
        });
        if spoil(&mut answer, Task::All, slip, indices).is_some() && !answer.placements.iter().any(is_smaller_solution) {
            let (wrong, text) = verdict(&answer);
            prop_assert!(matches!(wrong, "wrong" | "unreadable"), "{}", text);
        }
    }

    #[test]
    fn mangled_bytes_never_hide_a_wrong_placement(
        style in style(),
        size in 4..=6_usize,
        slip in select(IN_A_PLACEMENT),
        indices in any::<[Index; 3]>(),
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut answer = right_answer(&style, Task::All, size);
        let faulty = spoil(&mut answer, Task::All, slip, indices).flatten();
        let (text, ranges) = style.print(&answer);
        let mut bytes = text.into_bytes();
        let mut is_fault_intact = faulty.is_some();
        for (at, byte) in changes {
            let at = at.index(bytes.len());
            // The line end or the label's colon before it is a part of it.
            is_fault_intact &= faulty.is_some_and(|faulty| at + 2 < ranges[faulty].start || at >= ranges[faulty].end);
            bytes[at] = byte;
        }
        let mut runs = right_runs(&style, Task::All);
        runs[size - 1].stdout.clone_from(&bytes);
        let verdict = outcome::of_runs(&Rules::new(Task::All), &runs)[size - 1];
        prop_assert!(!is_fault_intact || verdict != "right", "{}", String::from_utf8_lossy(&bytes));
        let errors = [Reader::default().board(&bytes, None).err(), Reader::default().placements(&bytes[..]).err()];
        for error in errors.into_iter().flatten() {
            let message = format!("{error} {}", error.ignore.clone().unwrap_or_default());
            prop_assert!(!message.contains(char::is_control), "{:?}", error);
        }
    }
}
