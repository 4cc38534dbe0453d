//! A Jupyter notebook as a Python file. Its `!` and `%` lines are never run.

use serde::Deserialize;

use crate::source::pattern;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Lines(Vec<String>),
    Whole(String),
}

/// The code cells, one after the other.
pub(crate) fn to_python(bytes: &[u8]) -> Result<String, serde_json::Error> {
    let notebook: Notebook = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)?;
    // With the lines that a backslash joins to it.
    let magic = pattern(r"^([ \t]*)(\w+[ \t]*=[ \t]*)?(![^=\n]|%%?[a-zA-Z]|\?\w)(.*\\\n)*.*");
    let is_python = |cell: &String| {
        !cell.trim_start().starts_with("%%")
            || pattern(r"\A\s*%%(time|timeit|capture)\b").is_match(cell)
    };
    let code = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| {
        match cell.source {
            Text::Lines(lines) => lines.concat(),
            Text::Whole(text) => text,
        }
    });
    Ok(code
        .filter(is_python)
        .map(|cell| format!("{}\n\n", magic.replace_all(&cell, "${1}pass")))
        .collect())
}

#[test]
fn nothing_for_the_shell_is_left() {
    let cell = |kind: &str, source: &str| serde_json::json!({"cell_type": kind, "source": source});
    let cells = [
        cell("markdown", "print(1)"),
        cell("code", "!rm a \\\n b\nif x:\n    %time f()\nfiles = !ls\ny = (a\n  % b\n  != c)"),
        cell("code", "%%bash\nrm a"),
        cell("code", "%%time\nf()"),
    ];
    let python = to_python(serde_json::json!({"cells": cells}).to_string().as_bytes()).unwrap();
    assert_eq!(python, "pass\nif x:\n    pass\npass\ny = (a\n  % b\n  != c)\n\npass\nf()\n\n");
}
