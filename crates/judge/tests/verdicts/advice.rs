//! Advice that is given works, and none is given that would hide the answer.

use nqueens_core::Task;
use nqueens_formats::Format;
use nqueens_judge::{Change, Execution, Rules, judge};

use crate::outcome::{names, of_runs, runs};

fn lines(solutions: &[Vec<u32>], line: impl Fn(&[u32]) -> String) -> String {
    solutions.iter().map(|columns| line(columns) + "\n").collect()
}

fn grid(columns: &[u32], square: impl Fn(u32, u32, bool) -> &'static str, row_end: &str) -> String {
    let row = |(row, &queen)| {
        (0..columns.len() as u32)
            .map(|column| square(row, column, column == queen))
            .collect::<String>()
            + row_end
    };
    (0..).zip(columns).map(row).collect()
}

fn answer(solutions: &[Vec<u32>]) -> String {
    solutions.first().map_or("Answer: no solution\n".into(), |first| format!("Answer: {first:?}\n"))
}

/// The changes that are advised, each of which must make the program pass.
#[track_caller]
fn advised(task: Task, runs: &[Execution]) -> Vec<String> {
    let rules = Rules::new(task);
    let judgement = judge(&rules, runs);
    assert_eq!(names(&judgement)[3..], ["unreadable"; 4], "{judgement:?}");
    let changes = judgement.advice.map(|advice| advice.changes).unwrap_or_default();
    let rules = rules.with(&changes);
    assert_eq!(
        of_runs(&rules, runs) == ["right"; 7],
        !changes.is_empty(),
        "{:?}",
        judge(&rules, runs)
    );
    let value = |change| match change {
        Change::InputFormat(dialect) => dialect.to_string(),
        Change::Queen(text) | Change::Ignore(text) => text,
        other => panic!("{other:?}"),
    };
    changes.into_iter().map(value).collect()
}

#[test]
fn a_layout_is_named() {
    let flat = runs(|_, all| {
        lines(all, |columns| grid(columns, |_, _, is_queen| if is_queen { "1 " } else { "0 " }, ""))
    });
    assert_eq!(advised(Task::All, &flat), ["squares"]);
    let pair = |(row, column): (u32, &u32)| format!("{row} {}  ", column + 1);
    let pairs = runs(|_, all| lines(all, |columns| (1..).zip(columns).map(pair).collect()));
    assert_eq!(advised(Task::All, &pairs), ["pairs1"]);
}

#[test]
fn the_mark_of_a_queen_is_named() {
    let square = |row: u32, column: u32, is_queen| {
        if is_queen { "🦄" } else { ["⬜", "⬛", "🟩"][(row + column) as usize % 3] }
    };
    assert_eq!(
        advised(Task::All, &runs(|_, all| lines(all, |columns| grid(columns, square, "\n")))),
        ["🦄"]
    );
    let digit = |_, _, is_queen| if is_queen { "2 " } else { "1 " };
    assert_eq!(
        advised(Task::All, &runs(|_, all| lines(all, |columns| grid(columns, digit, "\n")))),
        ["2"]
    );
}

#[test]
fn steps_on_the_way_are_left_out() {
    let unlabelled = runs(|size, all| format!("{:?}\n{}", vec![0; size], answer(all)));
    assert_eq!(advised(Task::One, &unlabelled), ["last-placement"]);
    let labelled = runs(|size, all| {
        format!("Trying {:?}\n{}", vec![0; size], lines(all, |columns| format!("{columns:?}")))
    });
    assert_eq!(advised(Task::All, &labelled), ["^Trying"]);
}

#[test]
fn nobody_is_advised_to_leave_the_answer_out() {
    assert_eq!(advised(Task::Count, &runs(|_, all| format!("-{}", all.len()))), [""; 0]);
    let wrong = runs(|size, all| {
        format!("Expected: {:?}\nAnswer: {:?}", all.first().unwrap_or(&vec![]), vec![0; size])
    });
    assert_eq!(judge(&Rules::new(Task::One), &wrong).advice, None);
}

#[test]
fn a_fixed_size_is_marked_right_or_wrong() {
    let six = crate::oracle::solutions(6);
    let mut expected = ["undecided"; 7];
    expected[5] = "right";
    assert_eq!(
        of_runs(
            &Rules::new(Task::All),
            &runs(|_, _| lines(&six, |columns| format!("{columns:?}")))
        ),
        expected
    );
    assert_eq!(
        of_runs(&Rules::new(Task::Count), &runs(|size, _| format!("4\n0.{size} s"))),
        expected
    );
    expected[5] = "wrong";
    assert_eq!(
        of_runs(
            &Rules::new(Task::All),
            &runs(|_, _| lines(&six[1..], |columns| format!("{columns:?}")))
        ),
        expected
    );
    assert_eq!(
        of_runs(&Rules::new(Task::Count), &runs(|_, _| "6 queens have 5 solutions".into())),
        expected
    );
    // Neither of these is fixed in the sense that matters.
    assert!(of_runs(&Rules::new(Task::Count), &runs(|_, _| "0".into()))[3..] == ["wrong"; 4]);
    assert!(of_runs(&Rules::new(Task::Count), &runs(|_, _| "93".into()))[3..] == ["wrong"; 4]);
    let mut rules = Rules::new(Task::Count);
    rules.reads_no_input = true;
    assert_eq!(of_runs(&rules, &runs(|_, _| "0".into())), ["undecided"; 7]);
    let beyond = judge(&Rules::new(Task::Count), &runs(|_, _| "92".into()));
    assert_eq!(beyond.fixed.map(|(size, _)| size), Some(8));
}

#[test]
fn a_line_that_is_the_total_at_other_sizes_is_one_at_all() {
    let with_total = |total: fn(usize, usize) -> usize| {
        let print = |size, all: &[Vec<u32>]| {
            lines(all, |columns| format!("{columns:?}"))
                + &format!("Mine: {}", total(size, all.len()))
        };
        of_runs(&Rules::new(Task::All), &runs(print)).iter().position(|&name| name != "right")
    };
    assert_eq!(with_total(|_, total| total), None);
    assert_eq!(with_total(|size, _| 1000 * size), None);
    assert_eq!(with_total(|size, total| if size == 6 { 6 } else { total }), Some(5));
    assert_eq!(with_total(|size, total| if size == 1 { 2 } else { total }), Some(0));
}

#[test]
fn what_a_function_returns_is_held_to_the_exact_format() {
    let verdict = |returned: &str| {
        let mut rules = Rules::new(Task::All);
        rules.exact = Some(Format::Leetcode);
        of_runs(&rules, &[crate::outcome::call(1, returned)])
    };
    assert_eq!(verdict(r#"[ [ "Q" ] ]"#), ["right"]);
    assert_eq!(verdict(r#"[[[1]]]"#), ["wrong"]);
}

#[test]
fn the_small_sizes_need_an_answer_too() {
    let with = |one: &'static str, none: &'static str| {
        let print = |size, all: &[Vec<u32>]| match size {
            1 => format!("n = 1\n{one}"),
            2 | 3 => format!("n = {size}\n{none}"),
            _ => format!("n = {size}\n{}", lines(all, |columns| format!("{columns:?}"))),
        };
        of_runs(&Rules::new(Task::All), &runs(print))[..3].join(" ")
    };
    assert_eq!(with("[0]", "ei ratkaisua"), "right right right");
    assert_eq!(with("ei ratkaisua", "ei ratkaisua"), "unreadable right right");
    assert_eq!(with("[5]", "tulos: 1 0 2"), "unreadable unreadable wrong");
    assert_eq!(with("*\n[0]", "FAIL\n[0, 1]"), "right unreadable unreadable");
    assert_eq!(with("", ""), "wrong right right");
    assert_eq!(with("no solution", ""), "wrong right right");
    assert_eq!(with("[0]\n[0]", "[1, 0]"), "unreadable wrong unreadable");
    assert_eq!(with("n must be at least 4", "n must be at least 4"), "wrong undecided undecided");
}
