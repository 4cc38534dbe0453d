//! A user's program, held against our solvers.

use rustix::process::{Pid, test_kill_process};
use serde_json::json;

use crate::shell::{Ran, Shell, run, wait_until};

/// Checks a script, which has its size in `$n`.
fn check(options: &str, script: &str) -> Ran {
    Shell::new()
        .write("mine.sh", format!("read n\n{script}\n"))
        .run(&format!("nqueens check {options} -- sh mine.sh"))
}

#[test]
fn output_passes_as_people_print_it() {
    for script in [
        "nqueens all $n --format list1; true",
        "nqueens all $n --format fen || echo -1",
        "nqueens all $n --format leetcode; true",
        "printf 'Enter n: '; nqueens all $n --format tuple || echo 'No solution'",
        r#"nqueens all $n | awk '{ print "Solution " NR ":"; print } END { print "Total: " NR }'"#,
        r#"nqueens all $n --format board | awk '{ print $0 "\r" }'"#,
    ] {
        check("1..7 --task all", script).exits(0).shows("passed: 7");
    }
    check("--task count", "echo There are $(nqueens count $n) solutions for n = $n")
        .exits(0)
        .shows("passed: 10");
    check("--task one", "nqueens one $n --seed 1 || echo no solution").exits(0);
}

#[test]
fn each_kind_of_fault_has_its_witness() {
    for (edit, kind, witness) in [
        ("sed 1d", "missing", json!([1, 3, 5, 0, 2, 4])),
        ("sed 1p", "repeated", json!([1, 3, 5, 0, 2, 4])),
        ("sed '1s/.*/0 1 2 3 4 5/'", "invalid", json!([0, 1, 2, 3, 4, 5])),
    ] {
        let script = format!("nqueens all $n | if [ $n -ge 6 ]; then {edit}; else cat; fi");
        let checked = check("4..7 --task all --json", &script).exits(1).json();
        assert_eq!(checked["solvers"][0]["largest_passed"], 5);
        assert_eq!(checked["solvers"][0]["smallest_wrong"], 6);
        let findings = checked["cells"][2]["findings"].as_array().unwrap();
        let finding = findings.iter().find(|finding| finding["kind"] == kind);
        assert_eq!(finding.map(|finding| &finding["witness"]), Some(&witness), "{checked}");
    }
}

#[test]
fn a_wrong_count_that_is_a_known_one_is_named() {
    check("--task count", "nqueens count $n --unique").exits(1).shows("rotation and reflection");
    // 1 is the number of classes for n = 4, but 9 is not that for n = 5.
    assert!(
        !check("4..5 --task all", "nqueens all $n | sed 1d").exits(1).stdout.contains("rotation")
    );
    check("19 --task count", "echo 673090552").exits(1).shows("32 bits");
}

#[test]
fn output_that_cannot_be_read_is_never_a_pass() {
    for (task, script) in [
        ("all", "echo Segmentation fault"),
        ("all", "echo 'Traceback (most recent call last):'"),
        ("count", "echo something to see"),
    ] {
        let checked = check(&format!("2..3 --task {task} --json"), script).exits(1).json();
        assert_eq!(checked["verdict"], "unreadable", "{script}");
        assert_eq!(checked["solvers"][0]["smallest_wrong"], json!(null));
    }
}

#[test]
fn the_command_that_is_offered_for_an_unreadable_line_settles_it() {
    let script = "echo \"Candidate = [$(yes 1 | head -n $n | paste -sd,)]  Score = 0\"
        nqueens one $n --format board";
    let checked = check("4..6 --task one", script);
    checked.exits(1).shows("is unreadable first at n = 4").shows("line 1").shows("Candidate");
    let command = checked.stdout.lines().last().unwrap();
    Shell::new()
        .write("mine.sh", format!("read n\n{script}\n"))
        .run(command)
        .exits(0)
        .shows("passed: 6");
}

#[test]
fn silence_means_no_solution_only_from_a_program_that_answers_elsewhere() {
    for task in ["all", "one", "count"] {
        let options = format!("2..3 --task {task}");
        check(&options, &format!("[ $n -lt 4 ] || nqueens {task} $n")).exits(0);
        check(&options, "printf 'Enter n: '").exits(1).shows("no answer");
        check(&options, "true").exits(3).shows("printed nothing").shows("passed: none");
    }
    check("4..6 --task all", "[ $n = 5 ] || nqueens all $n").exits(1).shows("first at n = 5");
}

/// Programs whose answer to the task is right, with one more claim that is not.
const WRONG_BESIDE_RIGHT: [(&str, &str); 8] = [
    ("all", "nqueens all $n; echo Total solutions: 3"),
    ("all", "nqueens all $n; echo No solution exists"),
    ("one", "nqueens one $n; echo No solution exists"),
    ("one", "nqueens one $n; echo 0 1 2 3 4"),
    ("one", "nqueens one $n; echo Total number of solutions: 11"),
    ("count", "echo 0 1 2 3 4; echo Total solutions: 10"),
    ("count", "nqueens all $n | sed '1d;2p'"),
    ("count", "echo Total solutions: 10; echo No solution exists"),
];

#[test]
fn every_claim_must_hold() {
    for (task, script) in WRONG_BESIDE_RIGHT {
        let checked = check(&format!("5 --task {task} --json"), script).exits(1).json();
        assert_eq!(checked["verdict"], "disagreed", "{script}");
    }
    check("4..7 --task one", "nqueens all $n; echo Total solutions: $(nqueens count $n)").exits(0);
    check("6..8 --task count", "nqueens all $n --limit 3 --format list1; nqueens count $n")
        .exits(0);
    check("1 --task one", "echo No solution when the size is: $n").exits(1).shows("there is one");
}

#[test]
fn a_benchmark_times_no_wrong_answer() {
    let bench = |sizes: &str, task: &str, script: &str| {
        let shell = Shell::new();
        shell.write("mine.sh", format!("read n\n{script}\n"));
        shell.run(&format!("nqueens bench {sizes} --task {task} -s dlx --budget 60 -- sh mine.sh"))
    };
    for (task, script) in WRONG_BESIDE_RIGHT {
        bench("5", task, script).exits(1);
    }
    bench("2", "all", "true").exits(1);
    bench("2", "all", "nqueens all $n; true").exits(0);
}

#[test]
fn a_fixed_size_is_explained() {
    check("--task all", "nqueens all 4")
        .exits(3)
        .shows("answers for n = 4 whatever n is, and is right there");
    check("4..6 --task count", "echo 92 solutions; echo took 0.$$ s")
        .exits(3)
        .shows("answers for n = 8");
    check("4..6 --task one", "nqueens one 8 --seed $$").exits(3).shows("is fixed in the source");
    check("4..6 --task all", "nqueens all 8 | sed 1d").exits(1).shows("is wrong first at n = 8");
    assert!(!check("4..6 --task count", "echo $n").exits(1).stdout.contains("fixed"));
}

#[test]
fn a_refusal_of_small_sizes_is_explained() {
    let script = "[ $n -ge 4 ] || { echo the size has to be 4 or more; exit 1; }; nqueens all $n";
    check("1..8 --task all", script)
        .exits(1)
        .shows("the size has to be 4 or more")
        .shows("passed: 4..8")
        .shows("It refuses n < 4");
}

#[test]
fn a_right_answer_with_another_exit_status_is_explained() {
    let script = "nqueens all $n; exit 8";
    check("1..5 --task all", script).exits(1).shows("its answer is right").shows("--any-status");
    check("1..5 --task all --any-status", script).exits(0);
    check("4 --task all --any-status", "nqueens all $n; kill -KILL $$").exits(1).shows("crashed");
    check("4 --task all --any-status", "nqueens one $n; exit 8").exits(1).shows("missing");
    assert!(!check("4 --task all", "nqueens one $n; exit 8").exits(1).stdout.contains("is right"));
}

#[test]
fn an_answer_to_another_task_is_explained() {
    check("1..6 --task all", "nqueens one $n; true").exits(1).shows("check 1..6 --task one");
    check("1..6 --task all", "echo $(nqueens count $n) solutions")
        .exits(1)
        .shows("check 1..6 --task count");
}

#[test]
fn a_command_that_is_none_is_explained() {
    let shell = Shell::new();
    shell.write("mine.py", "print(2)").write("mine.sh", "echo 2");
    let check = |rest: &str| shell.run(&format!("nqueens check 4 {rest}"));
    check("--task count -- mine.py").is_refused("--source mine.py");
    shell.run("chmod +x mine.py").exits(0);
    check("--task count -- ./mine.py").is_refused("--source ./mine.py");
    check("-- --task count -- sh mine.sh").is_refused("a second `--`");
    check("--task count -- -- sh mine.sh").is_refused("a second `--`");
    check("--task count -- sh mine.sh -- sh other.sh").exits(0).says("--program NAME=COMMAND");
    check("--task count -- 'sh mine.sh'").is_refused("quotes");
    check("--task count --program a='sh mine.sh' --program a=true").is_refused("two programs");
    check("--task count --ignore '(' -- sh mine.sh").is_refused("--ignore");
    check("--task count --any-status").is_refused("required");
}

#[test]
fn sizes_that_were_never_run_are_not_tried() {
    let verdicts = |script: &str| -> Vec<String> {
        let checked = check("1..5 --task one --timeout 1.5 --json", script).exits(3).json();
        let cells = checked["cells"].as_array().unwrap().iter();
        cells.map(|cell| cell["verdict"].as_str().unwrap().into()).collect()
    };
    let [late, skipped] = ["out of time", "not tried"];
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(verdicts("sleep 600"), [late, late, skipped, skipped, skipped]));
        // It searches for ever where there is nothing to find, which says nothing of larger boards.
        let endless = verdicts(
            "case $n in 2|3) sleep 600;; 1) echo 0;; 4) echo 1 3 0 2;; 5) echo 0 2 4 1 3;; esac",
        );
        assert_eq!(endless, ["agreed", late, late, "agreed", "agreed"]);
    });
}

#[test]
fn a_table_of_known_counts_fails_on_random_boards() {
    let with_board = |task: &str, script: &str| {
        let shell = Shell::new();
        shell.write("mine.sh", format!("read n\n{script}\n"));
        shell.run(&format!("nqueens check 5..6 --task {task} --json -- sh mine.sh {{board}}"))
    };
    with_board("count", "nqueens count --board $1").exits(0).shows("board_seed");
    with_board("all", "nqueens all --board $1; true").exits(0);
    for heedless in [
        "nqueens count $n",
        "tr Q . < $1 | nqueens count --board -",
        "tr '#' . < $1 | nqueens count --board -",
        "if grep -q '[Q#]' $1; then echo 0; else nqueens count $n; fi",
    ] {
        let checked = with_board("count", heedless).exits(1).json();
        assert_eq!(checked["solvers"][0]["verdict"], "disagreed", "{heedless}");
    }
}

#[test]
fn the_help_has_its_placeholders_and_its_warning() {
    run("nqueens check --help").shows("{n}").shows("{board}").shows("with your rights");
}

#[test]
fn a_solver_that_gives_up_is_never_wrong() {
    let checked = run("nqueens check 8 --task one -s annealing:steps=1,hlm --json").exits(3).json();
    assert_eq!(checked["solvers"][0]["solver"], "annealing:steps=1");
    assert_eq!(checked["solvers"][0]["verdict"], "gave up");
    run("nqueens check -s annealing:steps=1,hlm").exits(0).shows("gave up");
}

#[test]
fn exact_demands_the_bytes_and_the_order() {
    let exact = "4..5 --task all --exact pepcoding";
    check(exact, "echo $n | nqueens judge").exits(0);
    check(exact, "nqueens all $n --format board").exits(1).shows("exact format");
    check("4..5 --task all --exact list", "nqueens all $n | sort -r").exits(1).shows("order");
}

#[test]
fn a_crash_and_a_flood_are_reported() {
    check("4 --task all", "nqueens all $n; echo boom >&2; exit 9").exits(1).shows("boom");
    check("4 --task all", "yes").exits(1).shows("flooded");
    run("nqueens check --task all -- ./nothing").is_refused("cannot run");
}

#[test]
fn a_program_is_stopped_with_all_its_children() {
    let is_gone = |pid: &str| {
        let is_zombie = run(&format!("ps -o stat= -p {pid}")).stdout.trim().starts_with('Z');
        is_zombie || test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err()
    };
    for (rest, status) in [("wait", 3), ("nqueens all 4", 1)] {
        let shell = Shell::new();
        shell
            .write("mine.sh", format!("sleep 600 &\necho $! > child\necho thinking >&2\n{rest}\n"));
        let checked = shell.run("nqueens check 4 --task all --timeout 3 -- sh mine.sh");
        assert_eq!(checked.stdout.contains("children"), status == 1);
        assert!((checked.exits(status).stdout.clone() + &checked.stderr).contains("thinking"));
        wait_until(|| is_gone(shell.read("child").trim()));
    }
}

#[test]
fn no_shell_reads_the_arguments() {
    let shell = Shell::new();
    shell.write("mine.sh", "printf %s \"$1\" > seen; echo 2");
    shell.run("nqueens check 4 --task count -- sh mine.sh '{n} $HOME; *'").exits(0);
    assert_eq!(shell.read("seen"), "4 $HOME; *");
}

#[test]
fn a_benchmark_shows_its_start_up_and_keeps_its_name_as_text() {
    let shell = Shell::new();
    let name = "--name '<script>mine</script>'";
    shell
        .run(&format!("nqueens bench 6 -s bitmask {name} --save saved -- nqueens count {{n}}"))
        .exits(0)
        .says("the task `count`")
        .shows("start-up")
        .shows("printing");
    let page = shell.run("nqueens report --from saved -o -").stdout;
    assert!(page.contains("&lt;script&gt;mine") && !page.contains("<script>mine"));
}

#[test]
fn a_size_that_cannot_be_marked_is_no_pass() {
    check("8,17,20 --task all", "[ $n = 8 ] && nqueens all 8 || true")
        .exits(3)
        .shows("cannot be marked");
}

#[test]
fn doubt_about_a_text_withdraws_an_accusation_and_never_gives_a_pass() {
    let dotted = "nqueens count $n | sed -E 's/(.+)(...)$/\\1.\\2/; s/.*/There are & solutions/'";
    for (options, script) in [
        ("1..6 --task one", "[ $n = 2 ] && echo '结果: 1 0' || nqueens one $n || true"),
        ("4..6 --task all", "nqueens all $n; nqueens all $n"),
        ("5 --task all", "echo We have 11 solutions; nqueens all $n; echo Total solutions: 10"),
        ("8..12 --task count", dotted),
    ] {
        let checked = check(&format!("{options} --json"), script).json();
        assert!(
            ["unreadable", "agreed"].contains(&checked["verdict"].as_str().unwrap()),
            "{script}: {checked}"
        );
        assert!(options.contains("count") || checked["verdict"] == "unreadable", "{script}");
    }
    let stars = "printf '%*s\\n' $n '' | tr ' ' '*'; nqueens one $n --format board || true";
    assert_ne!(check("1..6 --task one --json", stars).json()["verdict"], "disagreed");
}
