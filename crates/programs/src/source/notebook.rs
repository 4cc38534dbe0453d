//! A Jupyter notebook as a Python file, in the form that Jupyter exports: each cell follows a line
//! `# In[ ]:`. Our driver runs such a file one cell at a time. Its `!` and `%` lines are never run.

use serde::Deserialize;

use super::file::pattern;

const CELL: &str = "# In[ ]:";

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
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
pub(super) fn to_cells(bytes: &[u8]) -> Result<String, serde_json::Error> {
    let notebook: Notebook = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)?;
    let code = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| {
        match cell.source {
            Text::Lines(lines) => lines.concat(),
            Text::Whole(text) => text,
        }
    });
    Ok(code.map(|cell| format!("{CELL}\n{}\n", as_python(&cell))).collect())
}

fn as_python(cell: &str) -> String {
    // With the lines that a backslash joins to it.
    let magic = pattern(
        r"^([ \t]*)((\w+[ \t]*=[ \t]*)?(![^=\n]|%%?[a-zA-Z]|\?\w)(.*\\\n)*.*|[\w.]+\?\??[ \t]*$|pip3? install .*)",
    );
    let cell = cell.trim_start_matches(['\n', '\r']);
    // Jupyter takes the first line's indent off every line.
    let indent = &cell[..cell.len() - cell.trim_start_matches([' ', '\t']).len()];
    let cell: String = cell
        .lines()
        .map(|line| format!("{}\n", line.strip_prefix(indent).unwrap_or(line)))
        .collect();
    if let Some(found) =
        pattern(r"\A%%(?:writefile|file)[ \t]+(?:-a[ \t]+)?([\w-]+)\.py[ \t]*\n").captures(&cell)
    {
        // The driver writes the module, and takes its definitions as the notebook's.
        format!("# writes {}.py\n{}", &found[1], &cell[found[0].len()..])
    } else if cell.starts_with("%%") && !pattern(r"\A%%(time|timeit|capture)\b").is_match(&cell) {
        String::new()
    } else {
        magic.replace_all(&cell, "${1}pass").into()
    }
}

/// Whether a file is a notebook, or a script that Jupyter has exported from one.
pub(super) fn has_cells(text: &str) -> bool {
    pattern(r"^# In\[[ \d]*\]:|\bget_ipython\(").is_match(text)
}

#[test]
fn nothing_for_the_shell_is_left() {
    let python =
        as_python("!rm a \\\n b\nif x:\n    %time f()\nfiles = !ls\ny = (a\n  % b\n  != c)\nf?");
    assert_eq!(python, "pass\nif x:\n    pass\npass\ny = (a\n  % b\n  != c)\npass\n");
    assert_eq!(
        ["%%bash\nrm a", "%%time\nf()", "  if x:\n    f()"].map(as_python),
        ["", "pass\nf()\n", "if x:\n  f()\n"]
    );
}
