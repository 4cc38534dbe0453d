//! What the plots show, read from their text. All figures here are made up.

use nqueens_compare::{Measure, Report};
use serde_json::{Value, json};

fn series(solver: &str, family: &str, unit: &str, sizes: &[usize]) -> Value {
    let point =
        |&n: &usize| json!({ "n": n, "seconds": [n + solver.len()], "work": n.to_string() });
    json!({
        "solver": solver, "task": "one", "family": family, "work_unit": unit, "waited_seconds": 0,
        "points": sizes.iter().map(point).collect::<Vec<_>>(),
    })
}

fn picture(series: &[Value], measure: Measure) -> String {
    let machine = json!({ "cpu": "", "threads": 1, "compiler": "", "commit": "" });
    let saved = json!({ "version": 1, "climbed": false, "machine": machine, "series": series });
    Report::from_json(&saved.to_string()).unwrap().plot(&[measure])
}

/// The texts of each panel, which start with its title.
fn panels(series: &[Value], measure: Measure) -> Vec<Vec<String>> {
    let svg = picture(series, measure);
    let texts = svg
        .lines()
        .filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned()));
    let title = measure.title(nqueens_core::Task::One);
    let texts: Vec<_> = texts.collect();
    texts.chunk_by(|_, next| !next.starts_with(&title)).map(<[_]>::to_vec).collect()
}

fn has(panel: &[String], text: &str) -> bool {
    panel.iter().any(|other| other == text)
}

#[test]
fn many_curves_get_panels_by_family_on_the_same_axes() {
    let solver = |index: usize| {
        let family = if index < 3 { "founding" } else { "random search" };
        series(&format!("solver {index}"), family, "steps", &[4, 8, 9 + index])
    };
    let panels = panels(&Vec::from_iter((0..11).map(solver)), Measure::Time);
    let is_name = |text: &&String| text.starts_with("solver");
    assert!(panels.iter().map(|panel| panel.iter().filter(is_name).count()).eq([3, 8]));
    assert!(panels[0][0].ends_with(": founding") && panels[1][0].ends_with(": random search"));
    let axes = |panel: &[String]| {
        panel[1..].iter().filter(|text| !is_name(text)).cloned().collect::<Vec<_>>()
    };
    assert_eq!(axes(&panels[0]), axes(&panels[1]));
}

#[test]
fn units_of_work_never_share_an_axis() {
    let field = [("a", "moves"), ("b", "steps"), ("c", "moves")];
    let field = field.map(|(solver, unit)| series(solver, "random search", unit, &[4, 8]));
    let panels = self::panels(&field, Measure::Work);
    assert!(["work, in moves", "a", "c"].iter().all(|text| has(&panels[0], text)));
    assert!(has(&panels[1], "work, in steps") && panels[1][0].ends_with(": b"));
    assert_eq!(self::panels(&field, Measure::Time).len(), 1);
}

#[test]
fn with_one_size_the_option_goes_along_the_axis() {
    let names =
        ["100", "10", "50"].map(|size| ["x", "y"].map(|kind| format!("g:size={size}:kind={kind}")));
    let field: Vec<_> =
        names.iter().flatten().map(|name| series(name, "", "steps", &[8])).collect();
    let [panel] = &panels(&field, Measure::Time)[..] else { panic!("not one panel") };
    assert_eq!(panel[..5], ["Time to find one solution at n = 8: g", "10", "50", "100", "size"]);
    assert!(has(panel, "x") && has(panel, "y"));
}

#[test]
fn no_line_crosses_a_size_that_has_no_figure() {
    let lines = |sizes: &[usize]| {
        let field = [series("first", "", "", sizes), series("other", "", "", &[4, 8, 12, 16, 20])];
        picture(&field, Measure::Time).matches("stroke=\"#0072B2\" stroke-width=\"1.75\"").count()
            - 1
    };
    assert_eq!([lines(&[4, 8, 12, 16, 20]), lines(&[4, 8, 16, 20])], [1, 2]);
}

#[test]
fn no_name_breaks_the_xml() {
    let odd = "a\u{ffff}\u{fffe}\0<&";
    let mut on_board = series(odd, "", odd, &[4]);
    on_board["board"] = odd.into();
    let field = [series(odd, "", odd, &[4, 8]), series("b", "", odd, &[4, 8]), on_board];
    let svg = picture(&field, Measure::Work);
    assert!(!svg.contains(['\u{ffff}', '\u{fffe}', '\0']) && svg.contains(r"a\u{ffff}"), "{svg}");
}

#[test]
fn ten_solvers_share_a_panel_and_a_program_joins_every_family() {
    let solver = |index: usize| {
        let family = if index < 3 { "founding" } else { "constraints" };
        series(&format!("solver {index}"), family, "steps", &[4, 8])
    };
    let mut field = vec![series("mine", "", "steps", &[4, 8])];
    field.extend((0..9).map(solver));
    assert_eq!(panels(&field, Measure::Time).len(), 1);
    field.push(solver(9));
    let panels = panels(&field, Measure::Time);
    assert!(panels.len() == 2 && panels.iter().all(|panel| has(panel, "mine")));
}

#[test]
fn a_solver_keeps_its_colour_where_others_are_missing() {
    let mut field = ["a", "b", "c"].map(|solver| series(solver, "founding", "steps", &[4, 8]));
    field[0]["task"] = "count".into();
    let mut counting_too = field[2].clone();
    counting_too["task"] = "count".into();
    let svg = picture(&[&field[..], &[counting_too]].concat(), Measure::Time);
    let lines: Vec<_> = svg.lines().collect();
    // In a legend, a solver's mark comes just before its name.
    let marks = lines.windows(2).filter(|pair| pair[1].ends_with(">c</text>"));
    let colours: Vec<_> = marks.map(|pair| pair[0].split(" points").next()).collect();
    assert!(colours.len() == 2 && colours[0] == colours[1], "{colours:?}");
}
