//! Runs the texts in `cases.txt`, whose first lines say how they are written.

use nqueens_core::Task;
use nqueens_formats::Dialect;
use nqueens_judge::{Rules, judge};

use crate::outcome::{self, run};

/// The name of the verdict, and the verdict in full.
fn verdict(command: &[&str], text: &str) -> (&'static str, String) {
    let dialect = command.get(2).map_or(Dialect::Auto, |name| name.parse().unwrap());
    let number = command[1].parse().unwrap();
    let Some(task) = Task::named(command[0]) else {
        return (outcome::of_file(text.as_bytes(), dialect, number), String::new());
    };
    let mut rules = Rules::new(task);
    rules.reader.dialect = dialect;
    let mut outputs: Vec<_> = text.split(" ⇐ ").collect();
    if number < 4 && outputs.len() == 1 {
        outputs.push(if task == Task::Count { "2" } else { "1 3 0 2\n2 0 3 1" });
    }
    let runs: Vec<_> =
        [number, 4, 5].into_iter().zip(outputs).map(|(size, text)| run(size, text)).collect();
    let verdict = judge(&rules, &runs).rulings.remove(0).verdict;
    (outcome::name(&verdict), format!("{verdict:?}"))
}

#[test]
fn each_case_gets_its_verdict() {
    let mut heading = ("", "");
    let mut failures = Vec::new();
    for line in
        include_str!("cases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"))
    {
        if let Some(new) = line.strip_prefix("@ ") {
            heading = new.split_once(": ").unwrap();
            continue;
        }
        let (command, expected) = heading;
        let text = line.replace('⏎', "\n").replace('⇥', "\t").replace('∅', "");
        let (name, in_full) = verdict(&command.split(' ').collect::<Vec<_>>(), &text);
        if !expected.split(" or ").any(|expected| expected == name) {
            failures.push(format!("{command}, {expected}: {line}\n    {name} {in_full}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
