//! A program beside our solvers: its work, its threads and its runs.

use crate::shell::Shell;

#[test]
fn a_program_that_draws_its_own_seed_gets_all_its_runs_and_reports_their_work() {
    let shell = Shell::new();
    let script = r#"
        read n
        [ "$n" = 6 ] || exec nqueens one "$n" --format list
        echo >> runs
        run=$(($(wc -l < runs)))
        echo "work: $run" >&2
        if [ $((run % 2)) = 0 ]; then echo gave up; else echo 1 3 5 0 2 4; fi
    "#;
    shell.write("mine.sh", script);
    let bench = "nqueens bench 6 --task one -s dlx --runs 20 --show success,work --save saved";
    let ran = shell.run(&format!("{bench} --program 'mine=sh mine.sh'"));
    ran.exits(0).shows("50% of 20").shows("units of mine");
    let works = "nqueens bench --from saved -s mine --export runs | tail -n +2 | cut -d, -f7";
    assert_eq!(shell.run(&format!("{works} | sort -u")).stdout.lines().count(), 20);
}

#[test]
fn a_program_gets_each_number_of_threads() {
    let shell = Shell::new();
    shell.write("mine.sh", "echo \"work: $2\"; nqueens count $1");
    let bench = "nqueens bench 6 --task count -s dlx --threads 1,2 --save saved";
    shell
        .run(&format!("{bench} --program 'mine=sh mine.sh {{n}} {{threads}}'"))
        .exits(0)
        .shows("efficiency");
    let csv = shell.run("nqueens bench --from saved -s mine --export csv | cut -d, -f7,11");
    csv.prints("work,threads\n1,1\n2,2\n");
}
