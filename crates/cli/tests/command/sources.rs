//! Source files that people hand in. The tests that need real compilers are ignored by default.

use std::os::unix::fs::symlink;

use serde_json::Value;

use crate::shell::{NQUEENS, Ran, Shell};

/// A class whose `.py` files are really shell scripts, so that no Python is needed.
fn class() -> Shell {
    let shell = Shell::new();
    shell.run("mkdir bin in scratch").exits(0);
    // With `-c` it is asked where it is.
    let python = r#"#!/bin/sh
[ "$1" = -c ] && exec printf '{"executable": "%s", "user_base": "", "folders": []}' "$0"
shift
exec sh "$@"
"#;
    shell.write("bin/python3", python).run("chmod +x bin/python3");
    for (name, script) in [
        ("ada.py", "touch litter; nqueens all $n; true"),
        ("bo.py", "nqueens all $n | sed 5d"),
        ("cy.py", "sleep 600"),
        ("di.py", "yes"),
        ("=ed|.py", "nqueens all 4"),
        ("notes.txt", ""),
    ] {
        shell.write(&format!("in/{name}"), format!("read n\n{script}\n"));
    }
    shell
}

fn mark(shell: &Shell, arguments: &str) -> Ran {
    let environment = "export PATH=$PWD/bin:$PATH TMPDIR=$PWD/scratch LC_ALL=C";
    shell.run(&format!("{environment}; cd in; nqueens check 4..6 --task all {arguments}"))
}

fn entry<'a>(checked: &'a Value, name: &str) -> &'a Value {
    let mut entries = checked["solvers"].as_array().unwrap().iter();
    entries.find(|entry| entry["solver"] == name).unwrap_or_else(|| panic!("{name}: {checked}"))
}

#[test]
fn a_bad_program_costs_only_its_own_row() {
    let shell = class();
    let checked = mark(&shell, "--timeout 2 --json --source *").exits(1).json();
    for (name, verdict, passed, fault) in [
        ("ada.py", "agreed", "4..6", ""),
        ("bo.py", "disagreed", "4, 6", "n = 5: a solution is missing"),
        ("cy.py", "out of time", "", "n = 4: out of time"),
        ("di.py", "disagreed", "", "n = 4: it flooded"),
        ("notes.txt", "not tried", "", "it is no source file"),
    ] {
        let entry = entry(&checked, name);
        assert_eq!([&entry["verdict"], &entry["passed"]], [verdict, passed], "{entry}");
        assert!(entry["first_fault"].as_str().unwrap_or_default().starts_with(fault), "{entry}");
    }
    assert!(entry(&checked, "ada.py")["seconds"].as_f64() > Some(0.0));
    shell.run("ls -A scratch; ls in | grep litter").prints("");
}

#[test]
fn the_table_of_a_class_is_exported_as_text() {
    let shell = class();
    let files = "--source ada.py bo.py =ed*";
    mark(&shell, files)
        .exits(1)
        .shows("first fault")
        .shows("Programs: 1 agreed, 1 disagreed, 1 not tried.");
    mark(&shell, &format!("--export markdown {files}")).exits(1).shows("| =ed\\|.py");
    let csv = mark(&shell, &format!("--export csv {files}")).exits(1).stdout.clone();
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(rows.len(), 4, "{csv}");
    assert!(rows[1].starts_with("ada.py,all,agreed,4..6,6,,,0."), "{csv}");
    assert!(rows[3].starts_with("'=ed|.py,all,not tried,4,4,,"), "{csv}");
}

#[test]
fn a_file_that_cannot_be_tried_is_no_pass() {
    let shell = class();
    mark(&shell, "--source ada.py notes.txt").exits(3);
    mark(&shell, "--source notes.txt").is_refused("no source file in Python, C, C++");
    mark(&shell, "--source ada.py nobody.py").is_refused("nobody.py: there is no such file");
    shell.write("in/Main.java", "class Main {}");
    symlink(NQUEENS, shell.path("bin/nqueens")).unwrap();
    shell.run("PATH=$PWD/bin nqueens check --task all --source in/Main.java").is_refused("javac");
}

/// One search in one language, as LeetCode wants it and as a whole program.
struct Files {
    extension: &'static str,
    /// Both of LeetCode's methods, with no imports, and a stray line of output.
    methods: &'static str,
    /// What it takes to make that a program which reads n and prints the count.
    before: &'static str,
    after: &'static str,
}

fn marks_a_class_in(Files { extension, methods, before, after }: Files) {
    let shell = Shell::new();
    let file = |name: &str| format!("{name}.{extension}");
    let quiet: Vec<_> = methods.lines().filter(|line| !line.contains("stray")).collect();
    let heedless = methods.replace("!= row - above", "!= 99");
    assert_ne!(heedless, methods);
    shell
        .write(&file("method"), format!("\u{feff}{}", methods.replace('\n', "\r\n")))
        .write(&file("whole"), format!("{before}\n{}\n{after}\n", quiet.join("\n")))
        .write(&file("heedless"), heedless)
        .write(&file("broken"), format!("{methods}\n) not code ("));
    let counted =
        shell.run(&format!("nqueens check 1..7 --task count --json --source *.{extension}"));
    let counted = counted.exits(1).json();
    for name in ["method", "whole"] {
        assert_eq!(entry(&counted, &file(name))["passed"], "1..7", "{counted}");
    }
    let heedless = entry(&counted, &file("heedless"));
    assert_eq!(heedless["smallest_wrong"], 2, "{counted}");
    assert!(heedless["first_fault"].as_str().unwrap().starts_with("n = 4"), "{counted}");
    let fault = entry(&counted, &file("broken"))["first_fault"].as_str().unwrap();
    assert!(fault.contains("does not compile") || fault.contains("SyntaxError"), "{fault}");
    shell.run(&format!("nqueens check 1..7 --task all --source {}", file("method"))).exits(0);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    marks_a_class_in(Files {
        extension: "py",
        methods: r#"class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        print("stray", [0] * n)
        return [["." * c + "Q" + "." * (n - c - 1) for c in p] for p in permutations(range(n))
                if all(abs(p[row] - p[above]) != row - above for row in range(n) for above in range(row))]

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))
"#,
        before: "import sys\nfrom itertools import permutations\nfrom typing import List",
        after: "print(Solution().totalNQueens(int(sys.argv[1])))",
    });
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    marks_a_class_in(Files {
        extension: "c",
        methods: r#"static int at[16];
static void place(int n, int row, char ***boards, int *found) {
    if (row == n) {
        char **board = boards[(*found)++] = malloc(n * sizeof *board);
        for (int r = 0; r < n; r++) { board[r] = memset(calloc(n + 1, 1), '.', n); board[r][at[r]] = 'Q'; }
    }
    for (int column = 0; row < n && column < n; column++) {
        bool safe = true;
        for (int above = 0; above < row; above++) safe &= at[above] != column && abs(at[above] - column) != row - above;
        at[row] = column;
        if (safe) place(n, row + 1, boards, found);
    }
}
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    printf("stray 0 0 0 0");
    char ***boards = malloc(9999 * sizeof *boards);
    *returnSize = 0;
    place(n, 0, boards, returnSize);
    *returnColumnSizes = malloc(9999 * sizeof(int));
    for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = n;
    return boards;
}
int totalNQueens(int n) { int found, *rows; solveNQueens(n, &found, &rows); return found; }
"#,
        before: "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>",
        after: r#"int main(int argc, char **argv) { printf("%d\n", totalNQueens(atoi(argv[1]))); }"#,
    });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    marks_a_class_in(Files {
        extension: "cpp",
        methods: r#"class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        cout << "stray 0 0 0 0";
        vector<vector<string>> boards;
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        do {
            bool safe = true;
            vector<string> board(n, string(n, '.'));
            for (int row = 0; row < n; row++) {
                board[row][p[row]] = 'Q';
                for (int above = 0; above < row; above++) safe &= abs(p[row] - p[above]) != row - above;
            }
            if (safe) boards.push_back(board);
        } while (next_permutation(p.begin(), p.end()));
        return boards;
    }
    int totalNQueens(int n) { return solveNQueens(n).size(); }
};
"#,
        before: "#include <algorithm>\n#include <iostream>\n#include <numeric>\n#include <vector>\nusing namespace std;",
        after: "int main() { int n; cin >> n; cout << Solution().totalNQueens(n); }",
    });
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    marks_a_class_in(Files {
        extension: "java",
        methods: r#"class Solution {
    public List<List<String>> solveNQueens(int n) {
        System.out.print("stray 0 0 0 0");
        List<List<String>> boards = new ArrayList<>();
        place(new int[n], 0, boards);
        return boards;
    }
    public int totalNQueens(int n) { return solveNQueens(n).size(); }
    private void place(int[] at, int row, List<List<String>> boards) {
        int n = at.length;
        if (row == n) boards.add(Arrays.stream(at).mapToObj(c -> ".".repeat(c) + 'Q' + ".".repeat(n - c - 1)).toList());
        for (int column = 0; row < n && column < n; column++) {
            boolean safe = true;
            for (int above = 0; above < row; above++) safe &= at[above] != column && Math.abs(at[above] - column) != row - above;
            at[row] = column;
            if (safe) place(at, row + 1, boards);
        }
    }
}
"#,
        before: "package course.week3;\nimport java.util.*;",
        after: "public final class Queens {
            static class Helper {}
            public static void main(String[] args) {
                System.out.println(new Solution().totalNQueens(new Scanner(System.in).nextInt()));
            }
        }",
    });
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    marks_a_class_in(Files {
        extension: "js",
        methods: r#"var solveNQueens = function(n, at = []) {
  const row = at.length;
  if (row === 0) console.log("stray", [0, 0, 0, 0]);
  if (row === n) return [at.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
  const isSafe = (column) => at.every((c, above) => c != column && Math.abs(c - column) != row - above);
  return [...Array(n).keys()].filter(isSafe).flatMap((column) => solveNQueens(n, [...at, column]));
};
const totalNQueens = (n) => solveNQueens(n).length
"#,
        before: "import { readFileSync } from 'fs';",
        after: "console.log(totalNQueens(Number(readFileSync(0, 'utf8'))));",
    });
}

#[test]
#[ignore = "needs rustc"]
fn rust() {
    marks_a_class_in(Files {
        extension: "rs",
        methods: r#"impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        print!("stray 0 0 0 0");
        let mut partial: VecDeque<Vec<i32>> = [vec![]].into();
        for row in 0..n {
            let longer = |at: Vec<i32>| (0..n).map(move |column| [&at[..], &[column]].concat());
            let is_safe = |at: &Vec<i32>| (0..row).all(|above| {
                let gap = (at[above as usize] - at[row as usize]).abs();
                gap != 0 && gap != row - above
            });
            partial = partial.into_iter().flat_map(longer).filter(is_safe).collect();
        }
        let line = |&queen: &i32| (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect();
        partial.iter().map(|at| at.iter().map(line).collect()).collect()
    }
    pub fn total_n_queens(n: i32) -> i32 { Self::solve_n_queens(n).len() as i32 }
}
"#,
        before: "use std::collections::VecDeque;\nstruct Solution;",
        after: r#"fn main() {
            println!("{}", Solution::total_n_queens(std::env::args().nth(1).unwrap().parse().unwrap()));
        }"#,
    });
}
