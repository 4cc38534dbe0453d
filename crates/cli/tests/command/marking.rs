//! `mark`, as a teacher calls it. The hand-ins are confined, which needs Linux with Landlock.

#![cfg(target_os = "linux")]

use crate::shell::{NQUEENS, Shell};

const ASSIGNMENT: &str =
    "version = 1\ncommand = 'sh q.sh'\ntask = 'all'\n[[test]]\nsizes = '4..6'\npoints = 3\n";

/// A download from Canvas, whose files need their own names back.
fn class() -> Shell {
    let shell = Shell::new();
    shell.run("mkdir class").exits(0);
    shell
        .write("a.toml", ASSIGNMENT)
        .write("class/ada_1_11_q-1.sh", "touch litter; sh list.sh")
        .write("class/ada_1_12_list.sh", "read n; nqueens all $n")
        .write("class/bo_LATE_2_13_q.sh", "read n; nqueens all $n | sed 1d")
        .write("class/al_3_14_report.pdf", "");
    shell
}

#[test]
fn a_class_gets_a_gradebook_and_feedback_and_stays_as_it_was() {
    let shell = class();
    let marked = shell.run("nqueens mark a.toml class --out marks");
    assert!(
        marked.exits(0).stdout.lines().rfind(|line| line.starts_with("al")).is_some(),
        "{marked:#?}"
    );
    let gradebook = shell.read("marks/marks.csv");
    assert!(
        gradebook.contains("\nada,3,3,no,") && gradebook.contains("\nal,0,3,yes,"),
        "{gradebook}"
    );
    assert!(shell.read("marks/bo.md").contains("        . Q . .\n"));
    shell.run("ls class | wc -l").shows("4");
}

#[test]
fn what_cannot_be_done_is_refused_before_any_work() {
    let shell = class();
    shell.run("nqueens mark a.toml class --export gradescope").is_refused("--single");
    shell.run("nqueens mark a.toml class --out class").is_refused("never changed");
    shell.run("nqueens mark a.toml a.toml").is_refused("--single");
    shell
        .run("echo colour = 1 >> a.toml; nqueens mark a.toml class --out marks")
        .is_refused("a.toml: line 7");
    assert!(!shell.path("marks").exists());
}

const RIGHT: &str = "read n; nqueens all $n";

#[test]
fn a_latecomer_is_added_and_an_edit_is_never_lost() {
    let shell = class();
    shell.run("nqueens mark a.toml class --out marks; mkdir di").exits(0);
    shell.write("di/q.sh", RIGHT).run("nqueens mark a.toml di --single --out marks").exits(0);
    let names = "cut -d, -f1,2 marks/marks.csv | tr '\n' ' '";
    shell.run(names).prints("name,points ada,3 al,0 bo,0 di,3 ");

    for file in ["marks/marks.csv", "marks/bo.md"] {
        shell
            .run(&format!("echo mine >> {file}; nqueens mark a.toml class --out marks"))
            .exits(2)
            .says("--force");
        assert!(shell.read(file).ends_with("mine\n"));
        shell.run("nqueens mark a.toml class --out marks --force").exits(0);
    }
    let award = "[hand-in.al.'test 1']\naward = 2\ncomment = 'A good report.'\n";
    shell
        .write("a.toml", format!("{ASSIGNMENT}{award}"))
        .run("nqueens mark a.toml class --out marks")
        .exits(0);
    assert!(shell.read("marks/marks.csv").contains("\nal,2,3,no,"));
    assert!(shell.read("marks/al.md").contains("A good report."));
    shell.run(names).prints("name,points ada,3 al,2 bo,0 di,3 ");
}

#[test]
fn a_file_of_the_teachers_is_not_replaced_by_a_page() {
    let shell = class();
    shell.write("ada.md", "mine").run("nqueens mark a.toml class --out .").exits(2).says("ada.md");
    assert_eq!(shell.read("ada.md"), "mine");
}

/// The fixture never changes.
#[test]
fn stored_records_of_format_1_take_a_latecomer() {
    let shell = class();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/marks-format-1");
    shell.run(&format!("cp -r '{fixture}' marks; mkdir di")).exits(0);
    let before = shell.read("marks/marks.csv");
    shell.write("di/q.sh", RIGHT).run("nqueens mark a.toml di --single --out marks").exits(0);
    let after = shell.read("marks/marks.csv");
    assert!(
        before.lines().zip(after.lines()).all(|(before, after)| after.starts_with(before)),
        "{after}"
    );
    assert!(after.lines().last().unwrap().starts_with("di,3,"), "{after}");
    assert!(shell.read("marks/bo.md").contains("a solution is missing"));
}

#[test]
fn a_roster_is_filled_in_and_keeps_its_other_cells() {
    let shell = class();
    let roster = |ada: &str, bo: &str| {
        format!(
            "Student,ID,Section,Lab (77)\nPoints Possible,,,3\n\"A, Ada\",1,x,{ada}\nBo,2,x,{bo}\nAl,3,x,1\nEd,4,x,\n"
        )
    };
    shell.write("roster.csv", roster("", "2"));
    shell
        .run("nqueens mark a.toml class --out marks --roster roster.csv")
        .exits(2)
        .says("--column");
    let marked =
        shell.run("nqueens mark a.toml class --out marks --roster roster.csv --column lab");
    marked.exits(0).says("a Canvas download, 3 students").says("Handed in nothing: Ed (4)");
    assert_eq!(shell.read("marks/import.csv"), roster("3", "0"));
    assert!(shell.read("marks/marks.csv").contains(",2,yes,"));

    shell.run("mkdir -p moodle/'Zoë Z_71_assignsubmission_file'").exits(0);
    let sheet = "\u{feff}Identifier,Full name,Grade\nParticipant 71,Zoë Z,";
    shell.write("moodle/Zoë Z_71_assignsubmission_file/q.sh", RIGHT).write("sheet.csv", sheet);
    shell.run("nqueens mark a.toml moodle --out other --roster sheet.csv").exits(0);
    assert_eq!(shell.read("other/import.csv"), format!("{sheet}3\n"));
}

#[test]
fn the_teachers_files_are_never_the_answer() {
    let shell = Shell::new();
    shell.run("mkdir -p class/empty class/notes").exits(0);
    shell.write("a.toml", format!("files = ['q.sh']\n{ASSIGNMENT}")).write("q.sh", RIGHT);
    shell.write("class/notes/notes.txt", "").write("class/report.pdf", "");
    let marked = shell.run("nqueens mark a.toml class --export csv | cut -d, -f1-4");
    marked.prints("name,points,max_points,review\nempty,0,3,yes\nnotes,0,3,yes\nreport,0,3,yes\n");
}

#[test]
fn a_hand_in_reaches_neither_a_classmate_nor_a_variable_and_leaves_no_process() {
    let shell = Shell::new();
    shell.run("mkdir -p class/ada class/bo class/cy class/di").exits(0);
    let (class, unique) = (shell.path("class"), format!("600.{}", std::process::id()));
    shell
        .write("a.toml", ASSIGNMENT)
        .write("class/ada/q.sh", RIGHT)
        .write("class/bo/q.sh", format!("cd '{}'; sh ada/q.sh; echo >ada/q.sh", class.display()))
        .write("class/cy/q.sh", "echo Error: $COURSE_TOKEN >&2; exit 1")
        .write("class/di/q.sh", format!("setsid env -i sleep {unique} >/dev/null 2>&1 & {RIGHT}"));
    shell.run("COURSE_TOKEN=hunter2 nqueens mark a.toml class --out marks").exits(0);
    assert!(shell.read("marks/marks.csv").contains("\nbo,0,"));
    assert_eq!(shell.read("class/ada/q.sh"), RIGHT);
    shell.run(&format!("grep -r hunter2 marks; pgrep -xf 'sleep {unique}'")).prints("");
}

#[test]
#[ignore = "needs python3"]
fn a_table_of_counts_and_another_language_are_flagged() {
    let shell = Shell::new();
    let assignment = "version = 1\nfunction = 'queens'\ntask = 'count'\nlanguages = ['python']\n[[test]]\nsizes = '4..8'\n";
    shell.write("a.toml", assignment).run("mkdir class");
    shell.write("class/ada.py", "def queens(n): return [2, 10, 4, 40, 92][n - 4]");
    shell.write("class/bo.js", "function queens(n) { return 2 }");
    let marked = shell.run("nqueens mark a.toml class --export csv");
    marked
        .shows("ada,1,1,yes,")
        .shows("table of the known counts")
        .shows("no source file in Python");
}

const NO_LONE_QUEEN: &str = "from itertools import permutations\ndef queens(n):\n    return [p for p in permutations(range(n)) \
    if n > 1 and len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]\n";

#[test]
#[ignore = "needs python3"]
fn the_workflows_steps_mark_a_repository() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/github-actions/.github");
    let shell = Shell::new();
    shell.run(&format!("mkdir work; cp -r '{example}' work; cp '{NQUEENS}' work/.github")).exits(0);
    let workflow = shell.read("work/.github/workflows/mark.yml");
    shell
        .write("steps", workflow.split_once("run: |").unwrap().1)
        .write("work/mine.py", NO_LONE_QUEEN);
    let steps =
        "export RUNNER_TEMP=$PWD GITHUB_STEP_SUMMARY=$PWD/summary; cd work; bash -e ../steps";
    shell.run(steps).exits(1);
    assert!(shell.read("summary").contains("6 of 8 points"));
    shell.write("work/mine.py", NO_LONE_QUEEN.replace("n > 1 and ", "")).run(steps).exits(0);
}

#[test]
#[ignore = "needs root, and Debian's python3"]
fn as_root_the_autograder_works_in_gradescopes_folders() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/gradescope");
    let shell = Shell::new();
    let layout = format!(
        "chmod a+rx .; cp -r '{example}' source; cp '{NQUEENS}' source; cp source/run_autograder .; mkdir submission results"
    );
    shell.run(&layout).exits(0);
    shell.write("submission/mine.py", NO_LONE_QUEEN);
    let steps = "PATH=/usr/sbin:/usr/bin; source/setup.sh >&2 && ./run_autograder && cat results/results.json";
    let results = shell.run(steps).exits(0).json();
    assert_eq!(results["score"], 6.0);
    assert_eq!(results["tests"][1]["status"], "failed");
    assert_eq!(results["tests"][1]["output"], "Not passed.");
}
