//! `check`, `bench` and `report` on our own solvers.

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
    let bench = "nqueens bench 6..8 -s row-wise,bitmask --task count";
    let table = shell.run(&format!("{bench} --save saved.json --plot plot.svg"));
    table.exits(0).shows("commit: ").shows("15,720 squares");
    assert!(shell.read("plot.svg").contains("row-wise"));
    shell.run("nqueens bench --from saved.json").prints(&table.stdout);
    shell.run("nqueens bench --from saved.json --export markdown").shows("| bitmask");
    assert_eq!(shell.run("nqueens bench --from saved.json --export csv").stdout.lines().count(), 7);
    assert_eq!(shell.run("nqueens bench --from saved.json --json").json()["version"], 1);
    let against_itself = shell.run("nqueens bench --from saved.json --baseline saved.json");
    assert_eq!(against_itself.stdout.matches("within noise").count(), 6);

    shell.run("nqueens report -o page.html --from saved.json").exits(0);
    let page = shell.read("page.html");
    assert!(page.len() < 3_000_000 && page.contains("15,720 squares"));
}
