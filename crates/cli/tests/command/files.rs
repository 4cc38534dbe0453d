//! Output files are replaced whole or left alone.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::shell::Shell;

const BENCH: &str = "nqueens bench 4..8 -s row-wise,bitmask";
const PRECIOUS: &str = "precious";

fn with_old_file() -> Shell {
    let shell = Shell::new();
    shell.write("old", PRECIOUS);
    shell
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_and_no_other() {
    let mut commands = vec![
        format!("{BENCH} --save old"),
        format!("{BENCH} --plot old"),
        "nqueens report -s hlm --budget 0.1 -o old".into(),
        "nqueens trace 6 -s row-wise --tree-svg old".into(),
    ];
    commands.extend(cfg!(feature = "sat").then(|| "nqueens one 8 --dimacs old".into()));
    for command in commands {
        let shell = with_old_file();
        // A limit on the size of files fails a write as a full disk does.
        shell.run(&format!("trap '' XFSZ; ulimit -f 1; {command}")).exits(2).says("old: ");
        assert_eq!(shell.read("old"), PRECIOUS, "{command}");
        shell.run("ls -A").prints("old\n");
    }
}

#[test]
fn a_run_that_timed_nothing_writes_nothing() {
    let shell = with_old_file();
    let late = "nqueens bench 16 -s permutation --task count --timeout 0.05";
    shell.run(&format!("{late} --save old --plot new.svg")).exits(3).says("old was not written");
    shell.run("ls -A; cat old").prints("old\nprecious");
}

#[test]
fn a_clash_of_paths_is_refused_however_it_is_spelt() {
    let shell = with_old_file();
    shell.run("ln -s old link; ln old twin; ln -s new dangling; mkdir folder").exits(0);
    for command in [
        format!("{BENCH} --save old --plot old"),
        format!("{BENCH} --save new --plot folder/../new"),
        format!("{BENCH} --save new --plot dangling"),
        format!("{BENCH} --save - --plot /dev/stdout"),
        format!("{BENCH} --baseline old --plot link"),
        format!("{BENCH} --task count --save old -- sh old"),
        "nqueens bench --from old --save twin".into(),
        "nqueens report --from ./old -o old".into(),
        "nqueens one --board old --dimacs link".into(),
        "nqueens one --board - --dimacs old < old".into(),
        "nqueens trace --board old --tree-svg old".into(),
    ] {
        shell.run(&command).is_refused("both name");
        assert_eq!(shell.read("old"), PRECIOUS);
        assert!(!shell.path("new").exists());
    }
}

#[test]
fn a_baseline_may_be_moved_on() {
    let shell = Shell::new();
    shell.run(&format!("{BENCH} --save last")).exits(0);
    let before = shell.read("last");
    shell.run(&format!("{BENCH} --baseline last --save last")).exits(0).shows("the baseline");
    assert_ne!(shell.read("last"), before);
}

#[test]
#[ignore = "needs root, to give a file away"]
fn a_replaced_file_keeps_its_owner() {
    let shell = with_old_file();
    shell.run(&format!("chown 1234:5678 old && {BENCH} --save old")).exits(0);
    shell.run("ls -n old").shows(" 1234 5678 ");
    assert!(shell.read("old").starts_with('{'));
}

#[test]
fn links_permissions_and_devices_are_kept() {
    let shell = with_old_file();
    shell
        .run(&format!("chmod 640 old; ln -s old link; umask 022; {BENCH} --save link --plot new"))
        .exits(0);
    let mode = |name| fs::metadata(shell.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("old"), mode("new")], [0o640, 0o644]);
    assert!(shell.path("link").is_symlink() && shell.read("old").starts_with('{'));

    shell.run(&format!("{BENCH} --plot /dev/stdout > both")).exits(0);
    assert!(shell.read("both").starts_with("Both solvers") && shell.read("both").contains("<svg"));
    shell
        .run(&format!("mkfifo pipe; {BENCH} --save pipe > /dev/null & cat pipe"))
        .shows("\"version\":1");
    shell.run(&format!("{BENCH} --save /dev/null --plot /dev/null")).exits(0);
}
