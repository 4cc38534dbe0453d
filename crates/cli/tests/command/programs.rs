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
    check("19 --task count", "echo 673090552").exits(1).shows("32 bits");
}

#[test]
fn output_that_cannot_be_read_is_never_a_pass() {
    check("2..3 --task all", "true").exits(0);
    check("2..3 --task all", "echo Segmentation fault").exits(1);
    check("2..3 --task count", "echo nothing to see").exits(1);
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
