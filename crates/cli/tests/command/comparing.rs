//! `check`, `bench` and `report` on our own solvers.

mod boards;
mod common_ground;
mod experiments;
mod programs;

use crate::shell::{Shell, run};

#[test]
fn our_solvers_agree() {
    let checked = run("nqueens check 0..7 --json").exits(0).json();
    let standings = checked["solvers"].as_array().unwrap();
    assert!(standings.len() > 20 && standings.iter().all(|solver| solver["verdict"] == "agreed"));
    let cells = checked["cells"].as_array().unwrap();
    assert!(cells.iter().any(|cell| cell["solver"] == "dlx" && cell["board_seed"].is_u64()));
}

#[test]
fn only_agreement_is_a_pass() {
    run("nqueens check 16 -s permutation --task count --timeout 0.05")
        .exits(3)
        .shows("out of time");
    run("nqueens check 8 -s hlm --task count").exits(3).shows("unsupported");
}

#[test]
fn a_saved_benchmark_gives_every_export_the_plots_and_the_page() {
    let shell = Shell::new();
    let bench = "nqueens bench 6..8 -s row-wise,bitmask --task count --show time,work";
    let table = shell.run(&format!("{bench} --save saved.json --plot plot.svg"));
    table.exits(0).shows("Both solvers agree").shows("commit:").shows("15,720");
    assert!(shell.read("plot.svg").contains("row-wise"));
    let again = |flags: &str| shell.run(&format!("nqueens bench --from saved.json {flags}"));
    again("--show time,work").prints(&table.stdout);
    again("--export markdown").shows("| bitmask");
    again("--export latex").shows("\\toprule\nsolver & n = 6 & n = 7 & n = 8");
    assert_eq!(again("--export csv").stdout.lines().count(), 7);
    assert_eq!(again("--json").json()["version"], 1);
    assert_eq!(again("--baseline saved.json").stdout.matches("within noise").count(), 6);
    again("--show memory").is_refused("no memory");

    shell.run("nqueens report -o page.html --from saved.json").exits(0);
    let page = shell.read("page.html");
    assert!(page.len() < 3_000_000 && page.contains("15,720"));
}

#[test]
fn the_default_run_opens_with_the_verdict_and_the_founders() {
    let ran = run("nqueens bench --budget 6");
    let lines: Vec<_> = ran.exits(0).stdout.lines().collect();
    assert!(lines[0].contains("solvers agree") || lines[0].contains("only right"), "{ran:#?}");
    assert!(lines.iter().all(|line| line.chars().count() <= 80), "{}", ran.stdout);
    let title = lines.iter().position(|line| line.starts_with("The four founding")).unwrap();
    let names = lines[title + 3..][..4].iter().filter_map(|line| line.split(' ').next());
    assert!(names.eq(["cell-scan", "row-wise", "permutation", "hlm"]), "{}", ran.stdout);
}

#[test]
fn saved_results_are_joined_and_narrowed() {
    let shell = Shell::new();
    shell.run("nqueens bench 4,6 -s row-wise,dlx --save a").exits(0);
    let programs = "--program 'mine=nqueens count {n}' --program 'yours=nqueens count {n} -s dlx'";
    shell.run(&format!("nqueens bench 6,8 -s dlx --task count {programs} --save b")).exits(0);
    let from = "nqueens bench --from a --from b";
    let csv = shell.run(&format!("{from} 4..6 -s mine,row-wise --task count --export csv")).stdout;
    let keys =
        csv.lines().skip(1).map(|line| line.split(',').take(3).collect::<Vec<_>>().join(" "));
    assert!(keys.eq(["count row-wise 4", "count row-wise 6", "count mine 6"]), "{csv}");
    shell.run(&format!("{from} -s hlm")).is_refused("they have dlx, mine, row-wise, yours");
    shell.run(&format!("{from} 20")).is_refused("none of these sizes");
    shell.run(&format!("{from} --runs 3")).is_refused("--runs");
}

#[test]
fn a_thousand_is_not_two_sizes() {
    run("nqueens bench 8,1,000").is_refused("write 1000");
}

#[test]
fn runs_are_as_many_as_were_asked_for() {
    let series = run("nqueens bench 6 -s dlx --task one --runs 9 --json").json()["series"].clone();
    assert_eq!(series[0]["points"][0]["seconds"].as_array().unwrap().len(), 9);
}

fn peaks(arguments: &str) -> Vec<u64> {
    let saved = run(&format!("nqueens bench {arguments} --runs 1 --show memory --json")).json();
    let series = saved["series"].as_array().unwrap().iter();
    series.map(|series| series["points"][0]["peak_bytes"].as_u64().unwrap()).collect()
}

#[test]
fn each_solver_is_charged_only_its_own_memory() {
    let peaks = peaks("300000 -s local-search,hlm");
    assert!((4 * 300_000..20 * 300_000).contains(&peaks[0]) && peaks[1] < 10_000, "{peaks:?}");
}

#[test]
fn a_solver_is_not_charged_for_its_description() {
    let [small, large] =
        [4, 8].map(|size| peaks(&format!("{size} -s row-wise,permutation --task count")));
    assert_eq!([2 * small[0], 2 * small[1]], large[..]);
}

#[test]
#[cfg(all(feature = "sat", target_os = "linux"))]
fn the_memory_of_cpp_is_seen() {
    // It stores over 20,000 clauses, and none takes less than 24 bytes and two watches of 16.
    assert!(peaks("32 -s sat --task one")[0] > 20_000 * (24 + 2 * 16));
}

#[test]
fn a_program_is_charged_only_its_own_memory() {
    let heavy = "heavy=sh -c 'dd if=/dev/zero of=/dev/null bs=60000000 count=1; echo 92'";
    let peaks = peaks(&format!(
        "8 -s bitmask --task count --program \"{heavy}\" --program 'light=echo 92'"
    ));
    assert!((60_000_000..70_000_000).contains(&peaks[1]) && peaks[2] < 4_000_000, "{peaks:?}");
}

#[test]
fn one_task_and_one_figure_give_one_plot() {
    let shell = Shell::new();
    let bench = "nqueens bench 6,8,100 -s hlm,local-search --task one";
    shell.run(&format!("{bench} --plot time.svg")).exits(0);
    assert_eq!(shell.read("time.svg").matches("board size n").count(), 1);
    shell.run(&format!("{bench} --plot time.PNG")).is_refused("time.svg");
    assert!(!shell.path("time.PNG").exists());
}
