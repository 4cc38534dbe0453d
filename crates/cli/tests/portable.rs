//! What depends most on the system, tried with no shell, so that it runs on Windows and under an
//! emulator too. The program under test is the command itself.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// Runs a line in the folder, with `NQUEENS` for the command, and gives its status and all it said.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    // Under Wine the path lacks its drive, and the folder is on another.
    let path = std::path::absolute(env!("CARGO_BIN_EXE_nqueens")).unwrap();
    let ours = option_env!("NQUEENS_EMULATOR").into_iter().chain(path.to_str());
    let replace = |word| if word == "NQUEENS" { ours.clone().collect() } else { vec![word] };
    let words: Vec<_> = line.split(' ').flat_map(replace).collect();
    let output = Command::new(words[0]).args(&words[1..]).current_dir(folder).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), said)
}

#[track_caller]
fn expect(folder: &TempDir, line: &str, status: i32, parts: &[&str]) {
    let (ended, said) = run(folder, line);
    assert!(ended == status && parts.iter().all(|part| said.contains(part)), "{ended}: {said}");
}

#[test]
fn a_program_is_agreed_disagreed_or_stopped() {
    let folder = TempDir::new().unwrap();
    let check = "NQUEENS check 4..6 --task count";
    expect(&folder, &format!("{check} --timeout 60 -- NQUEENS count {{n}}"), 0, &["agreed"]);
    let wrong = format!("{check} --timeout 60 -- NQUEENS count {{n}} --unique");
    expect(&folder, &wrong, 1, &["disagreed"]);
    let slow = format!("{check} --timeout 0.2 -- NQUEENS count 24 --threads 1");
    expect(&folder, &slow, 3, &["out of time"]);
}

#[test]
fn a_stored_run_opens_again() {
    let folder = TempDir::new().unwrap();
    expect(&folder, "NQUEENS count 12 --run über", 0, &["14200"]);
    expect(&folder, "NQUEENS run merge üb*", 0, &["14200"]);
}

#[test]
fn a_pattern_that_no_shell_expanded_names_its_files() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    let board = ".Q..\r\n....\r\n....\r\n....\r\n";
    for name in ["ada.txt", "bob.txt", "[b]ob.txt", ".hidden.txt"] {
        fs::write(folder.path().join("in").join(name), board).unwrap();
    }
    let bench = "NQUEENS bench --task one -s dlx --budget 1 --board";
    let (_, said) = run(&folder, &format!("{bench} in/*.txt --save a.json"));
    assert!(said.contains("ada.txt") && !said.contains("hidden"), "{said}");
    expect(&folder, "NQUEENS bench --from *.json", 0, &["ada.txt"]);
    expect(&folder, &format!("{bench} in/[b]ob.txt"), 0, &["[b]ob.txt"]);
    expect(&folder, "NQUEENS check 4 --task one --source in/*.txt", 3, &["ada.txt", "bob.txt"]);
    expect(
        &folder,
        "NQUEENS check 4 --task one --source in/*.py",
        2,
        &["in/*.py: there is no such file"],
    );
}
