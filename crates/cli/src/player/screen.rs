use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// The terminal, taken over. Dropping this gives it back as it was, also in a panic.
pub(super) struct Screen(());

impl Screen {
    pub(super) fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self(());
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(screen)
    }

    pub(super) fn draw(&self, lines: &[String]) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(bytes, MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(bytes, Clear(ClearType::FromCursorDown))?;
        io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        drop(execute!(io::stdout(), Show, EnableLineWrap, LeaveAlternateScreen));
        drop(terminal::disable_raw_mode());
    }
}
