//! The experiments of a lab report: sweeps, convergence, and every run.

use crate::shell::{Shell, run};

#[test]
fn a_sweep_is_its_solvers_typed_one_by_one() {
    let shell = Shell::new();
    let work = |flags: &str| {
        let line = format!("nqueens bench 8 {flags} --export runs | cut -d, -f2,4,7");
        shell.run(&line).stdout
    };
    let measure = "--task one --runs 3 --show work -s";
    let swept =
        work(&format!("{measure} genetic:population=10,50,dlx --save saved --plot plot.svg"));
    assert_eq!(swept.lines().count(), 10);
    assert_eq!(
        swept,
        work(&format!("{measure} genetic:population=10,genetic:population=50 -s dlx"))
    );
    assert_eq!(swept, work("--from saved -s genetic:population=10,50,dlx"));
    assert!(shell.read("plot.svg").contains(">population<"));
}

#[test]
fn a_bad_sweep_is_refused() {
    run("nqueens bench 8 -s genetic:population=10,1").is_refused("`population` cannot be \"1\"");
    run("nqueens bench 8 -s genetic:evaluations=10,000").is_refused("write 10000");
    run("nqueens bench 8 -s genetic:population=$(seq -s, 2 202)").is_refused("up to 200");
}

#[test]
fn convergence_is_small_and_ends_where_the_median_run_does() {
    let shell = Shell::new();
    let solvers = "annealing,genetic,hill-climbing,local-search,min-conflicts";
    let table = shell
        .run(&format!("nqueens bench 12 -s {solvers} --runs 5 --show convergence --save saved"));
    table.exits(0).shows("Fewest attacking pairs so far at n = 12");
    assert!(shell.read("saved").len() < 5 * 3000);
    let again = |flags: &str| shell.run(&format!("nqueens bench --from saved {flags}"));
    again("--show convergence --plot plot.svg").prints(&table.stdout);
    assert_eq!(shell.read("plot.svg").matches(">work, in ").count(), 5);
    assert_eq!(shell.read("plot.svg").matches("against time<").count(), 1);

    let csv = again("--show convergence --export csv").stdout;
    assert!(csv.starts_with("task,solver,n,work,pairs,pairs_q1,pairs_q3,runs,work_unit,"));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    for series in again("--json").json()["series"].as_array().unwrap() {
        let solved = rows.iter().find(|row| row[1] == series["solver"] && row[4] == "0").unwrap();
        let work = series["points"][0]["work"].as_str().unwrap();
        let [at_zero, median] = [solved[3], work].map(|work| work.parse::<f64>().unwrap());
        assert!((median..=1.1 * median).contains(&at_zero), "{series}");
    }
}

#[test]
fn a_search_that_always_gives_up_still_has_a_curve() {
    let shell = Shell::new();
    shell.run("nqueens bench 40 -s annealing:steps=10 --show convergence --plot plot.svg").exits(0);
    assert!(shell.read("plot.svg").contains("attacking pairs"));
}

#[test]
fn convergence_that_cannot_be_had_is_refused() {
    let bench = |flags: &str| run(&format!("nqueens bench {flags}"));
    bench("--show convergence").is_refused("needs a size");
    bench("8 --task count --show convergence").is_refused("`one`");
    bench("8 --show time,convergence --export csv").is_refused("alone");
    bench("8 -s dlx,las-vegas --show convergence").exits(2).says("full board");
    bench("8 -s annealing --json 2>/dev/null | nqueens bench --from - --show convergence")
        .is_refused("no convergence");
}

#[test]
fn help_names_the_list_of_solvers_and_only_its_own_flags() {
    for command in ["all", "bench", "check", "count", "judge", "one", "report", "solvers", "trace"]
    {
        let help = run(&format!("nqueens {command} --help")).stdout;
        assert!(help.contains("`nqueens solvers`") && !help.contains("las-vegas"), "{help}");
    }
    assert!(!run("nqueens report --help").stdout.to_lowercase().contains("sizes"));
}
