//! What a function returns is judged exactly, at every size.

use nqueens_core::Task;
use nqueens_judge::{Change, Rules, judge};
use serde_json::{Value, json};

use crate::oracle::solutions;
use crate::outcome::{call, of_runs};

type Shape = fn(&[u32]) -> Value;

fn cells(columns: &[u32], queen: Value, empty: Value) -> Vec<Vec<Value>> {
    let cell = |is_queen| if is_queen { queen.clone() } else { empty.clone() };
    let size = columns.len() as u32;
    columns.iter().map(|&own| (0..size).map(|column| cell(column == own)).collect()).collect()
}

fn rows(columns: &[u32], between: &str) -> Vec<String> {
    let row =
        |cells: Vec<Value>| Vec::from_iter(cells.iter().flat_map(Value::as_str)).join(between);
    cells(columns, json!("Q"), json!(".")).into_iter().map(row).collect()
}

const SHAPES: [Shape; 11] = [
    |columns| json!(columns),
    |columns| columns.iter().map(|column| column + 1).collect(),
    |columns| columns.iter().map(|&column| f64::from(column)).collect(),
    |columns| (0..).zip(columns).map(|(row, &column)| json!([row, column])).collect(),
    |columns| (1..).zip(columns).map(|(row, column)| (row.to_string(), column + 1)).collect(),
    |columns| json!(cells(columns, json!(1), json!(0))),
    |columns| json!(cells(columns, json!(true), json!(false))),
    |columns| json!(cells(columns, json!("Q"), json!(" "))),
    |columns| json!(rows(columns, "")),
    |columns| json!(rows(columns, " ")),
    |columns| json!(rows(columns, " ").join("\n")),
];

/// The verdicts for n = 1 to 6, if the function returns `odd` at the sizes `at`.
fn verdicts(
    task: Task,
    right: impl Fn(&[Vec<u32>]) -> Value,
    at: &[usize],
    odd: &str,
) -> Vec<&'static str> {
    let value =
        |size| if at.contains(&size) { odd.into() } else { right(&solutions(size)).to_string() };
    of_runs(&Rules::new(task), &Vec::from_iter((1..=6).map(|size| call(size, &value(size)))))
}

#[test]
fn every_promised_shape_passes() {
    for shape in SHAPES {
        let all = |all: &[Vec<u32>]| all.iter().map(|columns| shape(columns)).collect();
        let one = |all: &[Vec<u32>]| all.first().map_or(Value::Null, |first| shape(first));
        let example = shape(&[1, 3, 0, 2]);
        for &task in Task::EVERY {
            assert_eq!(verdicts(task, all, &[], ""), ["right"; 6], "{task} {example}");
        }
        for none in ["null", "false", "-1", "[]", "\"No solution exists\""] {
            assert_eq!(verdicts(Task::One, one, &[2, 3], none), ["right"; 6], "{none} {example}");
        }
    }
    let grid = |all: &[Vec<u32>]| all.first().map_or(Value::Null, |first| SHAPES[5](first));
    assert_eq!(verdicts(Task::One, grid, &[2], "[[0, 0], [0, 0]]"), ["right"; 6]);
}

#[test]
fn nothing_else_passes_on_a_small_board() {
    for shape in SHAPES {
        let all = |all: &[Vec<u32>]| all.iter().map(|columns| shape(columns)).collect();
        for odd in ["[[7, 7, 7, 7, 7]]", "true", "[[0, 1]]", "[[2]]", "\"oops\"", "0", "[[], []]"] {
            let verdicts = verdicts(Task::All, all, &[1, 2, 3], odd);
            assert!(!verdicts[1..3].contains(&"right"), "{odd} {}", shape(&[1, 3, 0, 2]));
        }
    }
    let lists = |all: &[Vec<u32>]| json!(all);
    for odd in ["[[5]]", "[[0, 0]]", "[[1]]", "[[0], [0]]", "[]"] {
        assert_eq!(verdicts(Task::All, lists, &[1], odd)[0], "wrong", "{odd}");
    }
    assert_eq!(verdicts(Task::All, lists, &[2], "[[0]]")[1], "wrong");
}

#[test]
fn a_count_must_be_a_number() {
    let at_two = |odd| verdicts(Task::Count, |all| json!(all.len()), &[2], odd)[1];
    assert_eq!(["0", "0.0"].map(at_two), ["right"; 2]);
    assert_eq!(["-7", "-1", "0.5", "1"].map(at_two), ["wrong"; 4]);
    assert_eq!(["\"oops\"", "\"0\"", "null", "false", "[]"].map(at_two), ["unreadable"; 5]);
}

#[test]
fn an_unknown_shape_is_unreadable_and_a_constant_is_not_understood() {
    let with_steps = |all: &[Vec<u32>]| json!([all.first(), 17]);
    assert_eq!(verdicts(Task::One, with_steps, &[], "")[3..], ["unreadable"; 3]);
    assert!(!verdicts(Task::One, with_steps, &[], "").contains(&"right"));
    assert!(!verdicts(Task::One, |_| Value::Null, &[], "").contains(&"right"));
    assert!(!verdicts(Task::Count, |_| json!(0), &[], "").contains(&"right"));
}

#[test]
fn a_search_that_may_give_up_is_advised_to_say_so() {
    let runs = [call(4, "null"), call(5, "[0, 2, 4, 1, 3]"), call(2, "null")];
    let rules = Rules::new(Task::One);
    let changes = judge(&rules, &runs).advice.unwrap().changes;
    assert_eq!(changes, [Change::Incomplete]);
    assert_eq!(of_runs(&rules.with(&changes), &runs), ["undecided", "right", "right"]);
}
