//! `bench --board`.

use crate::shell::Shell;

/// Nauck's puzzle, which has two solutions, and a board that has none.
fn with_boards() -> Shell {
    let shell = Shell::new();
    shell.write("nauck.param", "letting n = 8\nletting init = [[3, 3], [4, 1]]");
    shell.write("corner.txt", "Q...\n....\n....\n....\n");
    shell
}

#[test]
fn boards_take_the_place_of_sizes() {
    let shell = with_boards();
    let bench = "nqueens bench -s dlx,bitmask --task count --board nauck.param corner.txt";
    let table = shell.run(&format!("{bench} --save saved"));
    table.exits(0).shows("Both solvers agree").shows("nauck.param  corner.txt").shows("In total");
    shell.run("nqueens bench --from saved").prints(&table.stdout);
    let csv = shell.run("nqueens bench --from saved -s dlx --export csv | cut -d, -f3,27,29");
    csv.prints("n,board,solutions\n8,nauck.param,2\n4,corner.txt,0\n");
}

#[test]
fn a_board_from_a_pipe_has_its_memory_measured() {
    let bench = "nqueens bench -s dlx --task count --show memory --json";
    let peak = |line: String| {
        with_boards().run(&line).json()["series"][0]["points"][0]["peak_bytes"].as_u64().unwrap()
    };
    assert!(peak(format!("{bench} --board - < nauck.param")) < peak(format!("{bench} 8")));
}

#[test]
fn a_program_that_ignores_the_board_is_wrong() {
    let bench = "nqueens bench -s dlx --task count --board nauck.param";
    let ran = with_boards()
        .run(&format!("{bench} --name mine -- sh -c 'nqueens count {{n}} # {{board}}'"));
    ran.exits(1).says("mine (count) is wrong on nauck.param");
}

#[test]
fn what_cannot_be_done_on_boards_is_refused() {
    let shell = with_boards();
    for (flags, cause) in [
        ("--board corner.txt -s hlm", "hlm cannot take fixed queens"),
        ("--board corner.txt --task count -- echo 0", "{board}"),
        ("4,5 --board corner.txt", "place of sizes"),
        ("5 --board corner.txt", "corner.txt"),
        ("--board missing.txt", "missing.txt"),
        ("--board corner.txt --save corner.txt", "both name"),
    ] {
        shell.run(&format!("nqueens bench {flags}")).is_refused(cause);
    }
}
