//! From a download to the marks. `format-1/` is a stored assignment, and never changes.

use std::fs;
use std::io::Write;

use nqueens_marking::{Assignment, EXAMPLE, Roll};
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The names in a zip of these files, or why it is refused.
fn names(files: &[(&str, &str)]) -> String {
    let folder = folder(&[]);
    let path = folder.path().join("class.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    match Roll::read(&path, None, &[]) {
        Ok(roll) => roll.names().collect::<Vec<_>>().join("; "),
        Err(error) => error.to_string(),
    }
}

fn names_of(paths: &[&str]) -> String {
    names(&paths.iter().map(|&path| (path, "")).collect::<Vec<_>>())
}

#[test]
fn each_hand_in_is_named_after_its_student() {
    assert_eq!(
        names_of(&[
            "w3/ada.py",
            "w3/ada.pdf",
            "w3/bo/a.c",
            "w3/cy.c",
            "w3/cy.py",
            "w3/di.pdf",
            "w3/.DS_Store"
        ]),
        "ada; bo; cy.c; cy.py; di"
    );
    assert_eq!(names_of(&["hw_1_2_ada.py", "hw_1_2_bo.py"]), "hw_1_2_ada; hw_1_2_bo");
    let canvas = [
        "de_la_é_LATE_11_901_a_1_2.py",
        "de_la_é_LATE_11_902_b.py",
        "bo_12_903_a.py",
        "bo_13_904_a.py",
        "LATE_anon_x7Zq_905_a.py",
    ];
    assert_eq!(names_of(&canvas), "anon_x7Zq; bo (12); bo (13); de_la_é");
    let moodle = [
        "Ada A_1_assignsubmission_file_/a.py",
        "李 B_2_assignsubmission_file/a.py",
        "Cy_3_assignsubmission_file_a.py",
        "Cy_3_assignsubmission_file_b.py",
    ];
    assert_eq!(names_of(&moodle), "Ada A; Cy; 李 B");
    assert_eq!(names_of(&moodle[..1]), "Ada A");
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: Ada\n    :sid: '1'\n  - :name: Bo\n  :created_at: !ruby/object:Time 2026-01-01\n";
    assert_eq!(
        names(&[
            ("export/submission_metadata.yml", metadata),
            ("export/submission_1/a.py", ""),
            ("export/submission_2/a.py", "")
        ]),
        "Ada and Bo; submission_2"
    );
}

#[test]
fn no_student_is_lost() {
    let group = ["ada_1_50_q.py", "bo_2_50_q.py", "cy_3_51_q.py"];
    assert_eq!(names_of(&group), "ada; bo; cy");
    assert_eq!(
        names_of(&["maria.o/q.py", "bo.class", "dee.exe", "ed/1:2 notes.txt"]),
        "bo; dee; ed; maria.o"
    );
    assert_eq!(names_of(&["hw3/submissions/ada/main.py", "hw3/submissions/bo/q.py"]), "ada; bo");
    assert_eq!(names_of(&["Jose\u{301}.py", "bo.py"]), "bo; José");
    let metadata = "submission_1:\n  :submitters:\n  - :name: Ada\nsubmission_2:\n  :submitters:\n  - :name: Bo\n";
    assert_eq!(
        names(&[("submission_metadata.yml", metadata), ("submission_1/a.py", "")]),
        "Ada; Bo"
    );
}

#[test]
fn a_layout_in_doubt_is_refused() {
    let prefixed = ["lab_3_1001_queens.py", "lab_3_1002_queens.py", "lab_3_1003_queens.py"];
    assert!(names_of(&prefixed).contains("--platform"));
}

#[test]
fn aliases_in_gradescopes_metadata_are_not_expanded() {
    let level = |depth: usize| {
        format!("a{depth}: &a{depth} [{}]\n", vec![format!("*a{}", depth - 1); 9].join(","))
    };
    let metadata = String::from_iter(["a0: &a0 x\n".into()].into_iter().chain((1..40).map(level)));
    assert_eq!(
        names(&[("submission_metadata.yml", &metadata), ("submission_1/a.py", "")]),
        "submission_1"
    );
}

#[test]
fn a_fault_in_the_assignment_is_refused_with_its_line() {
    let read = |text: &str| {
        Assignment::read(&folder(&[("a.toml", text)]).path().join("a.toml"))
            .map_err(|error| error.to_string())
    };
    assert!(read(&format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"))).is_ok());
    for (line, cause) in [
        ("pionts = 1", "no key \"pionts\""),
        ("[hand-in.x.'tset 1']", "no test \"tset 1\"; the tests are [\"test 1\"]"),
        ("points = -1", "from 0"),
        ("points = nan", "from 0"),
        ("sizes = '8..4'", "backwards"),
        ("timeout = '5'", "without quotes"),
        ("task = 'some'", "count, all"),
        ("runs = 1.5", "whole number"),
        ("files = ['absent.py']", "absent.py"),
        ("input-format = 'list'", "input_format"),
        ("ignore = ['(']", "regular expression"),
        ("name = ", ""),
    ] {
        let error = read(&format!("version = 1\ntask = 'all'\n[[test]]\n{line}\n")).unwrap_err();
        assert!(error.starts_with("line 4: ") && error.contains(cause), "{error}");
    }
    assert!(read("version = 2").unwrap_err().contains("version 1"));
    assert!(
        read("version = 1\n\n[[test]]").unwrap_err().starts_with("line 3: this test has no task")
    );
}

#[test]
#[cfg(unix)]
fn a_stored_assignment_gives_every_view() {
    let right = ". ./table.sh; read n; count $n";
    let class = folder(&[
        ("=Zoë/queens.sh", right),
        ("bo/queens.sh", ". ./table.sh; read n; [ $n = 2 ] && echo 7654321 || count $n"),
        ("cy/queens.sh", ". ./table.sh; read t; read n || exit 1; count $n"),
        ("di/queens.sh", &format!("read t; {right}")),
    ]);
    let assignment = Assignment::read("tests/marking/format-1/assignment.toml".as_ref()).unwrap();
    let marks = nqueens_marking::mark(
        &assignment,
        &Roll::read(class.path(), None, &[]).unwrap(),
        &nqueens_marking::Sandboxes::default(),
        2,
        &Default::default(),
        &Default::default(),
    );

    let csv = marks.to_csv();
    let starts = [
        "\u{feff}name,points,max_points,review,small boards,",
        "'=Zoë,6.5,6.5,no,6,0.5,",
        "bo,6,6.5,no,6,0,",
        "cy,0,6.5,yes,0,0,",
        "di,6.5,6.5,no,",
    ];
    assert!(
        csv.lines().count() == starts.len()
            && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{csv}"
    );
    let table = marks.render(nqueens_compare::Style::Plain);
    assert!(table.ends_with("    [hand-in.\"cy\"]\n    stdin = '1\\n{n}\\n'\n"), "{table}");

    assert!(marks.to_json().contains("found 7654321"));
    let feedback = marks.pages();
    assert_eq!(feedback[1].0, "bo.md");
    assert!(feedback[1].1.contains("## the edge cases: 0 of 0.5"));
    assert!(!feedback[1].1.contains("7654321") && !marks.to_junit().contains("7654321"));
    assert!(marks.to_junit().contains("<failure") && marks.to_junit().contains("<error"));
    assert_eq!(marks.to_gradescope(), None);
}
