//! Saved benchmarks and what is made of them. The times in the fixture are made up.

use nqueens_compare::{Report, ReportError, Style};

/// Format 1, which every later release must open.
const SAVED: &str = include_str!("saved-1.json");

#[test]
fn a_saved_benchmark_opens_whole() {
    let report = Report::from_json(SAVED).unwrap();
    assert_eq!(Report::from_json(&report.to_json()).unwrap(), report);
    let rows = &report.tables()[0].rows;
    assert_eq!(
        rows[0],
        [
            "=a|<b>",
            "8",
            "agreed",
            "10.0 ms",
            "±10%",
            "1.00",
            "2,056 squares",
            "10",
            "7.0× a step",
            ""
        ]
    );
    assert_eq!(
        rows[1],
        ["mine.py", "8", "agreed", "50.0 ms", "±0%", "5.00", "–", "≥ 8", "–", "20.0 ms"]
    );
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
fn a_name_stays_text() {
    let report = Report::from_json(&SAVED.replace("mine.py", "\\u001b[31m")).unwrap();
    assert!(report.tables()[0].render(Style::Markdown).contains(r"=a\|\<b\>"));
    assert!(!report.tables()[0].render(Style::Plain).contains('\x1b'));
    assert!(report.to_csv().contains("\ncount,'=a|<b>,8,"));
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
