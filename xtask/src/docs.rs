//! Rewrites the measured figures in the README and `docs/`, so that none is typed by hand.

use std::error::Error;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use nqueens_compare::{Measure, Report, Style};
use nqueens_core::Task;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The pictures of work, which is the same on every machine: each file, and the command that the
/// manual gives for it.
const PICTURES: [(&str, &str); 2] = [
    (
        "sweep.svg",
        "nqueens bench 16 -s genetic:population=10,50,100,200:mutation=0.5,1 --show work --runs 100",
    ),
    (
        "convergence.svg",
        "nqueens bench 30 -s annealing:cooling=0.99,0.9999,0.99999 --show convergence",
    ),
];

/// Runs `nqueens bench` with these arguments, and puts its result in the manual.
pub fn rewrite(arguments: &[OsString]) -> Fallible<ExitCode> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let saved = std::env::current_exe()?.with_file_name("docs-benchmark.json");
    drop(fs::remove_file(&saved));
    let bench = ["nqueens".into(), "bench".into(), "--save".into(), saved.clone().into_os_string()];
    let status = nqueens_cli::run(bench.iter().chain(arguments));
    if status != ExitCode::SUCCESS || !saved.exists() {
        return Ok(status);
    }
    let report = Report::from_json(&fs::read_to_string(&saved)?)?;
    let mut counting = report.clone();
    counting.series.retain(|series| series.task == Task::Count.name());
    if !counting.has_times() {
        return Err("the run has no times for `count`".into());
    }
    let plot = counting.plot(&[Measure::Time]);

    let overview = report.overview(&[Measure::Time]);
    let headline = Style::Markdown.escape(&overview.headline);
    let first_table = format!("{headline}\n\n{}", overview.tables[0].render(Style::Markdown));
    let pages =
        [("README.md", first_table), ("docs/benchmarks.md", overview.render(Style::Markdown))];
    for (file, tables) in pages {
        let path = root.join(file);
        let text = between_markers(&fs::read_to_string(&path)?, &tables);
        replace(&path, &text.ok_or(format!("{file} lacks the markers {START} and {END}"))?)?;
    }
    replace(&root.join("docs/count-time.svg"), &plot)?;
    for (file, command) in PICTURES {
        let plot = ["--plot".into(), root.join("docs").join(file).into_os_string()];
        let status = nqueens_cli::run(command.split(' ').map(OsString::from).chain(plot));
        if status != ExitCode::SUCCESS {
            return Ok(status);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Whole or not at all, so that a full disk cannot empty a page.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, path))
}

const START: &str = "<!-- cargo xtask docs writes from here -->";
const END: &str = "<!-- to here -->";

fn between_markers(text: &str, new: &str) -> Option<String> {
    let (before, rest) = text.split_once(START)?;
    Some(format!("{before}{START}\n\n{new}\n{END}{}", rest.split_once(END)?.1))
}

#[test]
fn the_manual_gives_the_command_of_each_picture() {
    let manual = include_str!("../../docs/benchmarks.md");
    assert!(
        PICTURES.iter().all(|(file, command)| manual.contains(&format!("{command} --plot {file}")))
    );
}

#[test]
fn only_what_is_between_the_markers_changes() {
    let page = |figures| format!("a\n{START}\n\n{figures}\n\n{END}\nb\n");
    assert_eq!(between_markers(&page("old"), "new\n"), Some(page("new")));
    assert_eq!(between_markers(START, "new\n"), None);
}
