//! Results go to stdout and messages to stderr. Neither panics when its pipe is closed.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{Mutex, PoisonError};

use nqueens_lab::Note;
use nqueens_render::{Style, Table, plain_text};
use serde::Serialize;

use crate::exit::{CommandResult, Exit, Failure};

/// One line on stderr.
pub(crate) fn say(message: impl Display) {
    drop(writeln!(io::stderr(), "{}", plain_text(&message.to_string())));
}

/// Says a note of the library's, unless it has been said.
pub(crate) fn tell(note: Note) {
    static SAID: Mutex<Vec<Note>> = Mutex::new(Vec::new());
    let mut said = SAID.lock().unwrap_or_else(PoisonError::into_inner);
    if !said.contains(&note) {
        let kind = if note.is_warning { "warning" } else { "note" };
        let advice = note.faster.as_ref().map(|faster| format!("; `-s {faster}` is faster"));
        say(format!("{kind}: {}{}", note.text, advice.unwrap_or_default()));
        said.push(note);
    }
}

/// A whole result. A closed pipe does not change the verdict that the exit status gives.
pub(crate) fn print(text: impl AsRef<[u8]>) -> CommandResult {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()).map_err(Failure::of_stdout)
    {
        Err(failure) if failure.exit != Exit::Done => Err(failure),
        _ => Ok(Exit::Done),
    }
}

pub(crate) fn print_line(line: impl Display) -> CommandResult {
    print(format!("{line}\n"))
}

/// One JSON document on one line.
pub(crate) fn print_json(document: &impl Serialize) -> CommandResult {
    print_line(serde_json::to_string(document)?)
}

/// Says why a command ended early.
pub(crate) fn report(failure: &Failure) {
    match failure.exit {
        Exit::Done => {}
        Exit::Error => say(format!("error: {}", failure.message)),
        _ => say(&failure.message),
    }
}

pub(crate) fn buffered() -> BufWriter<Stdout> {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// The columns and rows of the terminal, if stdout is one. One that gives no size is the usual one.
pub(crate) fn terminal_size() -> Option<(usize, usize)> {
    let size = || crossterm::terminal::size().ok().filter(|&(columns, rows)| columns.min(rows) > 0);
    io::stdout().is_terminal().then(|| size().map_or((80, 24), |(x, y)| (x.into(), y.into())))
}

pub(crate) fn has_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub(crate) fn table_style() -> Style {
    match io::stdout().is_terminal() {
        true if has_colour() => Style::Coloured,
        true => Style::Terminal,
        false => Style::Plain,
    }
}

/// Tables with an empty line between them.
pub(crate) fn render(tables: &[Table], style: Style) -> String {
    tables.iter().map(|table| table.render(style)).collect::<Vec<_>>().join("\n")
}
