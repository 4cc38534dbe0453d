//! Runs every `console` block of the README and `docs/`, and holds the output against the page.
//! A line of `…` there stands for any lines.

use std::fs;
use std::path::Path;

use crate::shell::Shell;

/// Each command of a page, with the lines shown after it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples: Vec<(_, Vec<_>)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, Vec::new())),
            None => examples.last_mut().unwrap().1.push(line),
        }
    }
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.is_empty()),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

#[test]
fn every_command_shown_prints_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut commands = 0;
    for path in pages.chain([root.join("README.md")]) {
        let (shell, page) = (Shell::new(), fs::read_to_string(&path).unwrap().replace('\r', ""));
        for (command, shown) in examples(&page) {
            if command.contains("-s sat") && !cfg!(feature = "sat") {
                continue;
            }
            let ran = shell.run(&format!("{{ {command}\n}} 2>&1"));
            // The tests of marking that need Landlock are among the ignored ones.
            if ran.stdout.contains("this system cannot confine") {
                continue;
            }
            let printed: Vec<_> = ran.stdout.lines().map(str::trim_end).collect();
            assert!(matches(&shown, &printed), "{}: $ {command}\n{}", path.display(), ran.stdout);
            assert_eq!(ran.status == Some(2), ran.stdout.contains("error: "), "{ran:#?}");
            commands += 1;
        }
    }
    assert!(commands > 30, "only {commands} commands were found");
}

#[test]
fn the_tour_shows_no_command_that_is_not_run() {
    let tour = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/algorithms.md");
    assert!(!fs::read_to_string(tour).unwrap().contains("```sh"));
}

#[test]
fn other_output_is_no_match() {
    assert!(matches(&["a", "…", "d"], &["a", "b", "c", "d", ""]));
    assert!(!matches(&["a", "…", "c"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a"], &[]));
}
