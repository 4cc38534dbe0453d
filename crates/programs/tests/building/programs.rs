//! Whole programs, as people write them.

use nqueens_conformance::Verdict;

use crate::functions::C_SEARCH;
use crate::harness::{examined, is_not_tried, passes};

pub const PYTHON_SEARCH: &str = "from itertools import permutations as orders
def queens(n): return sum(len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n for p in orders(range(n)))
";

pub fn python(rest: &str) -> String {
    format!("{PYTHON_SEARCH}{rest}\n")
}

fn c(rest: &str) -> String {
    format!("{C_SEARCH}{rest}\n")
}

#[test]
#[ignore = "needs python3"]
fn python_programs() {
    passes("count", &[], &[("a.py", &python("print(queens(int(input())) + len('“”') - 2)"))]);
    passes(
        "count",
        &[],
        &[(
            "a.py",
            &python(
                "import argparse; argparse.ArgumentParser().parse_args(); print(queens(int(input())))",
            ),
        )],
    );
    let main = "from lab.search import queens\nprint(queens(int(input())))";
    passes(
        "count",
        &[],
        &[
            ("run.py", main),
            ("lab/search.py", &python("print")),
            ("test_it.py", "print(1)"),
            ("__MACOSX/._run.py", "print(2)"),
            ("report.pdf", ""),
        ],
    );
    let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": python("!exit 1\nprint(queens(int(input())))")}]});
    passes("count", &[], &[("a.ipynb", &notebook.to_string())]);

    assert_eq!(is_not_tried("printed nothing", &[], &[("a.py", &python(""))]), "function=queens");
    assert_eq!(
        is_not_tried(
            "unclear which file",
            &[],
            &[("a.py", "print('hello')"), ("b.py", &python("print(queens(int(input())))"))]
        ),
        "main=b.py"
    );
    is_not_tried("Python 2", &[], &[("a.py", &python("print queens(input())"))]);
    is_not_tried("no_such_module", &[], &[("a.py", "import no_such_module")]);
    // The second is the end of the right name.
    for asked in ["solve", "eens"] {
        let missing = format!("no function {asked}");
        let advice = is_not_tried(&missing, &[("function", asked)], &[("a.py", &python(""))]);
        assert_eq!(advice, "function=queens");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fixed_size_is_freed_only_when_asked_and_never_held_against_the_program() {
    let free = [("free_n", "true")];
    let fixed = python("N = 6\nprint(queens(N))");
    assert_eq!(is_not_tried("n = 6 whatever", &[], &[("a.py", &fixed)]), "free_n=true");
    passes("count", &free, &[("a.py", &fixed)]);
    assert!(
        examined("count", &free, &[("a.py", &fixed)])
            .remarks
            .note
            .unwrap()
            .ends_with("line 3 of a.py: N = 6")
    );
    is_not_tried(
        "after our change",
        &free,
        &[("a.py", &python("N = 6\nprint(queens(N) + N - 2 * 3)"))],
    );
    is_not_tried(
        "n = 6 whatever",
        &free,
        &[("a.py", &python("N = 6\nboard = [0] * 6\nprint(queens(N))"))],
    );
    let wrong = examined("count", &free, &[("a.py", &python("N = 6\nprint(queens(N) + 1)"))]);
    assert!(matches!(wrong.results[3].verdict, Verdict::Disagreed(_)), "{wrong:#?}");
}

#[test]
#[ignore = "needs compilers for C and C++, and make"]
fn c_programs() {
    let reads = r#"int n; scanf("%d", &n); printf("%ld\n", total(n));"#;
    passes("count", &[], &[("a.c", &c(&format!("void main() {{ {reads} }}")))]);
    passes(
        "count",
        &[],
        &[("a.C", &c(&format!("#include <iostream>\nvoid main() {{ {reads} }}")))],
    );
    passes(
        "count",
        &[],
        &[(
            "a.c",
            &c(
                r#"int main(const int argc, char **argv) { printf("%ld\n", total(atoi(argv[1]))); }"#,
            ),
        )],
    );
    passes(
        "count",
        &[],
        &[(
            "a.cpp",
            &c(
                "int totalNQueens(int n) { return total(n); }\n#ifdef LOCAL\nint main() { cin >> at[0]; }\n#endif",
            ),
        )],
    );
    passes(
        "count",
        &[],
        &[("a.cpp", &c("int Solution::totalNQueens(int A) { return total(A); }"))],
    );
    let main = format!("#include <stdio.h>\n#include \"search.h\"\nint main() {{ {reads} }}");
    let several = [
        ("src/main.c", &*main),
        ("src/search.c", C_SEARCH),
        ("include/search.h", "long total(int);"),
        ("Makefile", "it:\n\tcc -Iinclude src/*.c -o it"),
    ];
    passes("count", &[], &several);
    passes("count", &[("build", "make")], &several);
    passes(
        "count",
        &[("build", "cc -Iinclude {sources} -o {program}"), ("command", "env {program}")],
        &several,
    );

    is_not_tried("conio.h", &[], &[("a.c", "#include <conio.h>\nint main() {}")]);
    is_not_tried(
        "more arguments",
        &[],
        &[(
            "a.c",
            &c(
                r#"int main(int c, char **v) { printf("%ld\n", total(atoi(v[1])) + 0 * *v[2] * atoi(v[3]) + (*v[2] == 1)); }"#,
            ),
        )],
    );
    let broken = examined("count", &[], &[("a.c", "int main() { return 0 }")]);
    assert!(matches!(broken.results[0].verdict, Verdict::Disagreed(_)), "{broken:#?}");
}

#[test]
#[ignore = "needs a JDK, node and Cargo"]
fn other_programs() {
    let table = "0, 1, 0, 0, 2, 10, 4";
    let nested = "package lab; class Outer { static class Inner { public static void main(String... words) { System.out.println(Table.OF[Integer.parseInt(words[0])]); } } }";
    passes(
        "count",
        &[],
        &[
            ("Mine.java", nested),
            (
                "Table.java",
                &format!("package lab; public class Table {{ static int[] OF = {{{table}}}; }}"),
            ),
        ],
    );
    passes(
        "count",
        &[],
        &[(
            "a.mjs",
            &format!(
                "const fs = await import('node:fs');\nconsole.log([{table}][+fs.readFileSync(0, 'utf8')])"
            ),
        )],
    );
    passes(
        "count",
        &[],
        &[
            ("run.js", "console.log(require('./table')[process.argv[2]])"),
            ("table.js", &format!("module.exports = [{table}]")),
        ],
    );
    let main = r#"fn main() { println!("{}", lab::OF[std::env::args().nth(1).unwrap().parse::<usize>().unwrap()]); }"#;
    let manifest = "[package]\nname = \"lab\"\nedition = \"2021\"";
    passes(
        "count",
        &[],
        &[
            ("Cargo.toml", manifest),
            ("src/main.rs", main),
            ("src/lib.rs", &format!("pub const OF: [u8; 7] = [{table}];")),
        ],
    );
}
