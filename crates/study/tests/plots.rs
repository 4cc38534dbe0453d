//! What the plots show, read from their text. All figures here are made up.

use nqueens_compare::{Figure, Report};
use nqueens_study::plots_of;
use serde_json::{Value, json};

fn series(solver: &str, family: &str, unit: &str, sizes: &[usize]) -> Value {
    let point =
        |&n: &usize| json!({ "n": n, "seconds": [n + solver.len()], "work": n.to_string() });
    json!({
        "solver": solver, "task": "one", "family": family, "work_unit": unit, "waited_seconds": 0,
        "points": sizes.iter().map(point).collect::<Vec<_>>(),
    })
}

fn picture(series: &[Value], figure: Figure) -> String {
    let machine = json!({ "cpu": "", "threads": 1, "compiler": "", "commit": "" });
    let saved = json!({ "version": 1, "climbed": false, "machine": machine, "series": series });
    plots_of(&Report::from_json(&saved.to_string()).unwrap(), &[figure]).unwrap()
}

/// The texts of each panel, which start with its title.
fn panels(series: &[Value], figure: Figure) -> Vec<Vec<String>> {
    let svg = picture(series, figure);
    let texts = svg.lines().filter(|line| !line.starts_with('<')).map(String::from);
    let title = figure.title(nqueens_core::Task::One);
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
    let panels = panels(&Vec::from_iter((0..11).map(solver)), Figure::Time);
    let is_name = |text: &&String| text.starts_with("solver");
    assert!(panels.iter().map(|panel| panel.iter().filter(is_name).count()).eq([3, 4, 4]));
    assert!(panels[0][0].ends_with(": founding") && panels[1][0].ends_with(": random search"));
    let axes = |panel: &[String]| {
        panel[1..].iter().filter(|text| !is_name(text)).cloned().collect::<Vec<_>>()
    };
    assert_eq!(axes(&panels[0]), axes(&panels[2]));
}

#[test]
fn units_of_work_never_share_an_axis() {
    let field = [("a", "moves"), ("b", "steps"), ("c", "moves")];
    let field = field.map(|(solver, unit)| series(solver, "random search", unit, &[4, 8]));
    let panels = self::panels(&field, Figure::Work);
    assert!(["work, in moves", "a", "c"].iter().all(|text| has(&panels[0], text)));
    assert!(has(&panels[1], "work, in steps") && panels[1][0].ends_with(": b"));
    assert_eq!(self::panels(&field, Figure::Time).len(), 1);
}

#[test]
fn with_one_size_the_option_goes_along_the_axis() {
    let names =
        ["100", "10", "50"].map(|size| ["x", "y"].map(|kind| format!("g:size={size}:kind={kind}")));
    let field: Vec<_> =
        names.iter().flatten().map(|name| series(name, "", "steps", &[8])).collect();
    let [panel] = &panels(&field, Figure::Time)[..] else { panic!("not one panel") };
    assert_eq!(panel[..5], ["Time to find one solution at n = 8: g", "10", "50", "100", "size"]);
    assert!(has(panel, "x") && has(panel, "y"));
}

#[test]
fn no_line_crosses_a_size_that_has_no_figure() {
    let lines = |sizes: &[usize]| {
        let field = [series("first", "", "", sizes), series("other", "", "", &[4, 8, 12, 16, 20])];
        picture(&field, Figure::Time).matches("stroke=\"#0072B2\" stroke-width=\"7\"").count()
    };
    assert_eq!([lines(&[4, 8, 12, 16, 20]), lines(&[4, 8, 16, 20])], [1, 2]);
}

#[test]
fn no_name_breaks_the_xml() {
    let odd = "a\u{ffff}\u{fffe}\0<&";
    let mut on_board = series(odd, "", odd, &[4]);
    on_board["board"] = odd.into();
    let field = [series(odd, "", odd, &[4, 8]), series("b", "", odd, &[4, 8]), on_board];
    let svg = picture(&field, Figure::Work);
    assert!(!svg.contains(['\u{ffff}', '\u{fffe}', '\0']) && svg.contains(r"a\u{ffff}"), "{svg}");
}
