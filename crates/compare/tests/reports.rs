//! Saved benchmarks and what is made of them. All times here are made up.

use nqueens_compare::{Measure, Report, ReportError, Status, Style};
use serde_json::{Value, json};

/// Format 1, which every later release must open.
const SAVED: &str = include_str!("saved-1.json");

fn series(solver: &str, task: &str, points: &[(usize, &[f64])]) -> Value {
    let point =
        |(n, seconds): &(usize, &[f64])| json!({ "n": n, "seconds": seconds, "work": null });
    let points: Vec<_> = points.iter().map(point).collect();
    json!({ "solver": solver, "task": task, "waited_seconds": 0, "points": points })
}

fn report_on(cpu: &str, series: &[Value]) -> Report {
    let machine = json!({ "cpu": cpu, "threads": 1, "compiler": "rustc", "commit": "0000000" });
    let saved = json!({ "version": 1, "climbed": false, "machine": machine, "series": series });
    Report::from_json(&saved.to_string()).unwrap()
}

fn report(series: &[Value]) -> Report {
    report_on("Example CPU", series)
}

fn steady(solver: &str, n: usize, seconds: f64) -> Value {
    series(solver, "count", &[(n, &[seconds, 1.01 * seconds, 0.99 * seconds])])
}

#[test]
fn a_saved_benchmark_opens_whole() {
    let report = Report::from_json(SAVED).unwrap();
    assert_eq!(Report::from_json(&report.to_json()).unwrap(), report);
    let tables = report.overview(&[Measure::Time, Measure::Work]).tables;
    assert_eq!(tables[0].header, ["solver", "n = 8", "n = 9", "n = 10", "growth"]);
    assert_eq!(tables[0].rows[0], ["=a|<b>", "10.0 ms", "~100 ms", "~490 ms", "7.0×"]);
    assert_eq!(tables[0].rows[1], ["mine.py", "50.0 ms", "> 500 ms", "not tried", "–"]);
    assert!(tables[0].notes[0].starts_with("At n = 8, =a|<b> is 5.0 times as fast as mine.py."));
    assert!(tables[0].notes[1].ends_with("start-up: 20.0 ms for mine.py."));
    assert_eq!(tables[1].rows[0], ["=a|<b>", "squares", "2,056", "–", "–"]);
}

#[test]
fn a_newer_or_damaged_one_is_refused() {
    assert!(matches!(Report::from_json("{\"version\":2}"), Err(ReportError::Newer(2))));
    for damaged in [&SAVED[..200], &SAVED.replace("[0.1]", "[]"), &SAVED.replace("0.49", "-1"), ""]
    {
        assert!(matches!(Report::from_json(damaged), Err(ReportError::Invalid(_))));
    }
}

#[test]
fn a_size_that_nobody_waited_for_was_not_tried() {
    let report = Report::from_json(&SAVED.replace(":0.5,", ":0.0,")).unwrap();
    assert_eq!(report.series[1].verdict_at(9), Status::NotTried);
}

#[test]
fn a_name_stays_text() {
    let report = Report::from_json(&SAVED.replace("mine.py", " @\\u001b[31m\\n女_%")).unwrap();
    let render = |style| report.overview(&[Measure::Time]).render(style);
    assert!(render(Style::Markdown).contains(r"=a\|\<b\>"));
    assert!(render(Style::Latex).contains(r"=a\textbar{}\textless{}b\textgreater{} &"));
    assert!(render(Style::Latex).contains(r"{[}U+5973{]}\_\%") && render(Style::Latex).is_ascii());
    assert!(!render(Style::Plain).contains('\x1b'));
    assert!(report.to_csv().contains("\ncount,'=a|<b>,8,"));
    assert!(report.to_csv().contains("\ncount,' @\\u{1b}[31m\\n女_%,8,"));
}

#[test]
fn csv_keeps_its_columns_and_the_rows_that_ran_out_of_time() {
    let csv = Report::from_json(SAVED).unwrap().to_csv();
    let released = "task,solver,n,median_seconds,spread,runs,work,work_unit,startup_seconds,cpu,\
                    threads,compiler,commit";
    assert!(csv.starts_with(&format!("{released},verdict,waited_seconds,")));
    assert!(csv.contains("\ncount,'=a|<b>,8,1.000e-2,0.100,3,2056,squares,,Example CPU,1,"));
    let last = csv.lines().last().unwrap();
    assert!(last.starts_with("count,mine.py,9,,,0,") && last.contains(",out of time,5.000e-1,"));
}

#[test]
fn a_change_is_called_only_beyond_the_noise() {
    let change = |times| {
        let now = Report::from_json(&SAVED.replace("0.010,0.011,0.009", times)).unwrap();
        now.compared_with(&Report::from_json(SAVED).unwrap()).rows[0][6].clone()
    };
    let changes = ["0.02,0.02,0.021", "0.005,0.005,0.006", "0.02,0.02,0.0105", "0.02"].map(change);
    assert_eq!(changes, ["slower", "faster", "within noise", "too few runs"]);
}

#[test]
fn the_conclusion_names_the_winner_unless_samples_overlap() {
    let conclusion = |series: &[Value]| report(series).tables()[0].notes[0].clone();
    let field =
        [steady("c", 8, 40.0), steady("a", 8, 1.0), steady("d", 8, 500.0), steady("b", 8, 2.5)];
    assert_eq!(
        conclusion(&field),
        "At n = 8, a is 2.5 times as fast as b, and 500 times as fast as d."
    );
    let overlapping = series("b", "count", &[(8, &[1.0, 1.2, 1.2, 1.2, 1.2])]);
    assert_eq!(
        conclusion(&[steady("a", 8, 1.0), overlapping, steady("c", 8, 3.0)]),
        "At n = 8, the runs are too few to tell a and b apart; a is 3.0 times as fast as c."
    );
}

#[test]
fn a_solver_that_is_wrong_wins_nothing() {
    let mut cheat = steady("cheat", 8, 0.001);
    cheat["end"] = json!({ "solver": "cheat", "task": "count", "n": 9, "verdict": "disagreed" });
    let overview =
        report(&[cheat, steady("a", 8, 1.0), steady("b", 8, 2.0)]).overview(&[Measure::Time]);
    assert!(overview.headline.starts_with("Not every answer passed: cheat is wrong at n = 9."));
    assert_eq!(overview.tables[0].notes[0], "At n = 8, a is 2.0 times as fast as b.");
    assert_eq!(overview.tables[0].rows[0][2], "wrong");
}

#[test]
fn a_ratio_to_a_run_that_was_cut_off_is_a_lower_bound() {
    let mut late = series("late", "count", &[]);
    late["misses"] = json!([{ "n": 8, "verdict": "out of time", "seconds": 2.999 }]);
    let table = report(&[steady("a", 8, 0.1), late]).tables().remove(0);
    assert_eq!(table.rows[1], ["late", "> 2.99 s"]);
    assert_eq!(table.notes, ["At n = 8, a is ≥ 29 times as fast as late."]);
}

#[test]
fn only_noisy_samples_bring_a_warning() {
    let warnings = |seconds: &[f64]| {
        report(&[series("a", "count", &[(8, seconds)])]).overview(&[Measure::Time]).warnings
    };
    assert_eq!(warnings(&[1.0, 1.05, 0.97, 1.02, 3.0]), Vec::<String>::new());
    assert!(warnings(&[1.0, 2.0, 0.5, 1.6, 3.0])[0].contains("too noisy"));
}

#[test]
fn growth_is_given_only_where_times_follow_one() {
    let growth = |task, times: &[f64]| {
        let points: Vec<_> = (21..).zip(times.chunks(1)).collect();
        report(&[series("a", task, &points)]).series[0]
            .growth(nqueens_compare::Measure::Time)
            .map(|growth| (growth.factor, growth.is_per_doubling))
            .map(|(growth, _)| growth.round())
    };
    assert_eq!(growth("count", &[1.0, 5.0, 30.0, 180.0]), Some(6.0));
    assert_eq!(growth("count", &[1.0, 205.0]), None);
    assert_eq!(growth("count", &[1.0, 1.0, 1.02, 1.0]), None);
    assert_eq!(growth("count", &[1.0, 2.0, 100.0]), None);
    assert_eq!(growth("one", &[1.0, 5.0, 30.0]), None);
    assert_eq!(growth("one", &[1.0, 205.0, 3.0, 50.0, 6.0, 48.0, 55.0]), None);
}

#[test]
fn a_reach_is_a_lower_bound_until_the_next_size_is_seen_to_be_slower() {
    let at_least = |points: &[(usize, &[f64])]| {
        report(&[series("a", "count", points)]).series[0].reach().unwrap().at_least
    };
    assert!(at_least(&[(8, &[0.1]), (9, &[0.9])]));
    assert!(at_least(&[(8, &[0.1]), (12, &[9.0])]));
    assert!(!at_least(&[(8, &[0.1]), (9, &[1.1])]));
}

#[test]
fn a_join_merges_sizes_and_keeps_repeated_runs_apart() {
    let first = report(&[steady("a", 9, 2.0)]);
    assert_eq!(first.clone().joined(first.clone()), first);
    let joined = first.joined(report(&[steady("a", 8, 1.0)]));
    assert_eq!(joined.tables()[0].rows[0][..3], ["a", "1.00 s", "2.00 s"]);
    let again = joined.joined(report(&[steady("a", 8, 5.0)]));
    assert_eq!(again.tables()[0].rows[1][..2], ["a (run 2)", "5.00 s"]);
    assert_eq!(Report::from_json(&again.to_json()).unwrap(), again);
}

#[test]
fn machines_are_marked_and_never_compared() {
    let there = report_on("Other CPU", &[steady("b", 8, 7.0), steady("c", 8, 14.0)]);
    let joined = report(&[steady("a", 8, 1.0)]).joined(there);
    let joined = Report::from_json(&joined.to_json()).unwrap();
    let overview = joined.overview(&[Measure::Time]);
    assert_eq!(overview.tables[0].notes, ["At n = 8, b [B] is 2.0 times as fast as c [B]."]);
    assert!(overview.warnings[0].contains("different machines"));
    assert!(overview.machines[1].starts_with("[B] CPU: Other CPU"));
    assert_eq!(joined.to_csv().matches("Other CPU").count(), 2);
    let against = report(&[steady("b", 8, 1.0)]).compared_with(&joined);
    assert!(against.notes[0].contains("Other CPU"));
}

#[test]
fn a_wide_grid_is_written_in_bands_that_lose_nothing() {
    let times: Vec<_> = (1..=30).map(|n| [100.0 + f64::from(n); 3].map(|ms| ms / 1000.0)).collect();
    let points: Vec<_> = (1..).zip(times.iter().map(|times| &times[..])).collect();
    let text =
        report(&[series("a", "count", &points)]).overview(&[Measure::Time]).render(Style::Plain);
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    assert!((101..=130).all(|ms| text.contains(&format!(" {ms} ms"))), "{text}");
}

/// A random solver at n = 8, whose runs that succeed all take this long.
fn random(solver: &str, solved: usize, gave_up: usize, seconds: f64) -> Value {
    let mut series = series(solver, "one", &[(8, &vec![seconds; solved])]);
    series["random"] = true.into();
    series["misses"] = vec![json!({ "n": 8, "verdict": "gave up", "seconds": 1 }); gave_up].into();
    series
}

#[test]
fn a_share_says_how_many_runs_it_rests_on_and_few_tell_nothing() {
    let table = |runs: usize| {
        let field = [random("a", runs, 0, 1.0), random("b", 3 * runs / 5, 2 * runs / 5, 1.0)];
        report(&field).overview(&[Measure::Success]).tables.remove(0)
    };
    assert_eq!(table(5).rows[1], ["b", "60% of 5 (23–88%)"]);
    assert_eq!(
        table(5).notes,
        ["At n = 8, the runs are too few to tell a (100% of 5) and b (60% of 5) apart."]
    );
    assert_eq!(table(50).notes, ["At n = 8, a succeeds in 100% of 50 runs, and b in 60% of 50."]);
}

#[test]
fn a_few_lucky_runs_win_nothing() {
    let field = [random("lucky", 3, 17, 0.1), random("a", 20, 0, 1.0), random("b", 20, 0, 2.0)];
    assert_eq!(report(&field).tables()[0].notes, ["At n = 8, a is 2.0 times as fast as b."]);
}

#[test]
fn the_warning_counts_the_marks_that_are_shown() {
    let noisy: &[f64] = &[1.0, 2.0, 0.5, 1.6, 3.0];
    let points: Vec<_> = (4..=12).map(|n| (n, if n < 11 { noisy } else { &[9.0] })).collect();
    let mut on_two = series("a", "count", &points);
    on_two["machine"] =
        json!({ "cpu": "Example CPU", "threads": 2, "compiler": "rustc", "commit": "0000000" });
    let mut climb =
        report(&[series("a", "count", &points), on_two, series("b", "count", &points[..5])]);
    climb.climbed = true;
    let overview = climb.overview(&[Measure::Time]);
    let cells = overview.tables.iter().flat_map(|table| table.rows.concat());
    let marks = cells.filter(|cell| cell.starts_with('~')).count();
    assert!(
        overview.warnings[0].starts_with(&format!("{marks} of {marks} times")),
        "{overview:#?}"
    );
}

#[test]
fn a_climb_shows_the_sizes_that_most_solvers_reach_and_how_far_each_got() {
    let up_to = |last: usize| {
        let points: Vec<_> = (4..=last).map(|n| (n, &[1.0; 3][..])).collect();
        series(&format!("to {last}"), "count", &points)
    };
    let mut climb = report(&[9, 12, 13, 18].map(up_to));
    climb.climbed = true;
    let table = climb.tables().remove(0);
    assert_eq!(table.header, ["solver", "n = 8", "n = 10", "n = 12", "furthest"]);
    assert_eq!(table.rows[3][4], "1.00 s at 18");
}

#[test]
fn two_options_give_a_grid() {
    let field = [("a:x=2:y=p", 1.0), ("a:x=2:y=q", 2.0), ("a:x=1:y=q", 4.0), ("a:x=1:y=p", 3.0)];
    let table = report(&field.map(|(name, seconds)| steady(name, 8, seconds))).tables().remove(0);
    assert_eq!(table.title, "Time to count the solutions at n = 8: a");
    assert_eq!(table.header, ["x", "y=q", "y=p"]);
    assert_eq!(table.rows, [["1", "4.00 s", "3.00 s"], ["2", "2.00 s", "1.00 s"]]);
    assert!(table.notes[0].starts_with("At n = 8, x=2:p is 2.0 times as fast as x=2:q"));
}

#[test]
fn boards_have_a_total_which_a_late_run_makes_a_lower_bound() {
    let on = |board: &str, mut series: Value| {
        series["board"] = board.into();
        series
    };
    let mut late = series("b", "count", &[]);
    late["misses"] = json!([{ "n": 8, "verdict": "out of time", "seconds": 10 }]);
    let field = [
        on("x", steady("a", 8, 1.0)),
        on("x", steady("b", 8, 5.0)),
        on("y", steady("a", 8, 2.0)),
        on("y", late),
    ];
    let table = report(&field).tables().remove(0);
    assert_eq!(
        table.rows,
        [["a", "1.00 s", "2.00 s", "3.00 s"], ["b", "5.00 s", "> 10.0 s", "> 15.0 s"]]
    );
    assert_eq!(table.notes, ["In total, a is ≥ 5 times as fast as b."]);
}
