//! Plays a search on the terminal. It is the solver's observer, so the solver waits while it does.

mod frame;
mod screen;

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};
use nqueens_core::{Board, Cancel, Info, Step};
use nqueens_study::{Event, Replay};

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::watch::Watch;
use screen::Screen;

/// In steps a second.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 25, 100, 1000, 10_000, 100_000, 1_000_000];
const FIRST_SPEED: usize = 3;
const FRAME: Duration = Duration::from_millis(30);
/// A solution stays in view for this many steps' time.
const SOLUTION_STEPS: u32 = 10;

pub(crate) struct Player<'a> {
    /// Whether the safe squares of the rows with no queen are marked.
    pub(crate) shows_domains: bool,
    screen: Screen,
    info: Info,
    replay: Replay<'a>,
    cancel: &'a Cancel,
    last: Option<Event>,
    speed: usize,
    is_paused: bool,
    /// When the next step is due, and when the screen was last drawn.
    due: Instant,
    drawn: Instant,
    end: io::Result<Exit>,
}

impl<'a> Player<'a> {
    pub(crate) fn open(
        info: Info,
        board: &'a Board,
        (columns, rows): (usize, usize),
        watch: &'a Watch,
    ) -> CommandResult<Self> {
        let largest = (columns / frame::CELL_WIDTH).min(rows.saturating_sub(frame::OTHER_ROWS));
        if board.size() > largest {
            return Err(Failure::error(format!(
                "this terminal shows boards up to n = {largest}; a pipe or --json takes larger ones"
            )));
        }
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT] {
            watch.stop_on(signal)?;
        }
        let (now, replay, cancel) = (Instant::now(), Replay::new(board), watch.cancel());
        Ok(Self {
            shows_domains: false,
            screen: Screen::enter()?,
            info,
            replay,
            cancel,
            last: None,
            speed: FIRST_SPEED,
            is_paused: false,
            due: now,
            drawn: now,
            end: Ok(Exit::Done),
        })
    }

    /// Shows a step, and returns when the next is due. Breaks if the user has had enough.
    pub(crate) fn show(&mut self, step: Step) -> ControlFlow<()> {
        if self.cancel.is_cancelled() {
            return ControlFlow::Continue(());
        }
        self.last = Some(self.replay.apply(step));
        // A repair is shown move by move, without the lifting and placing that carry each one out.
        if self.replay.is_repairing() && !step.is_reason() && step != Step::Solution {
            return ControlFlow::Continue(());
        }
        let now = Instant::now();
        let shows_solution = matches!(step, Step::Solution | Step::Weigh { .. });
        let steps = if shows_solution { SOLUTION_STEPS } else { 1 };
        let earliest = now.checked_sub(FRAME).unwrap_or(now);
        self.due = self.due.max(earliest)
            + (Duration::from_secs(steps.into()) / SPEEDS[self.speed]).min(Duration::from_secs(2));
        // At speed, many steps share one frame.
        if !self.is_paused && self.due < now + FRAME && now < self.drawn + FRAME {
            return ControlFlow::Continue(());
        }
        self.end = match self.wait() {
            Ok(None) => return ControlFlow::Continue(()),
            Ok(Some(exit)) => Ok(exit),
            Err(error) => Err(error),
        };
        ControlFlow::Break(())
    }

    /// Draws, and takes keys until the next step. Returns an exit status if a key ends the play.
    fn wait(&mut self) -> io::Result<Option<Exit>> {
        self.draw()?;
        while !self.cancel.is_cancelled() {
            let left = if self.is_paused {
                FRAME
            } else {
                self.due.saturating_duration_since(Instant::now())
            };
            if !event::poll(left.min(FRAME))? {
                if left.is_zero() {
                    break;
                }
                continue;
            }
            if let event::Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
            {
                match key.code {
                    KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                        return Ok(Some(Exit::Interrupted));
                    }
                    KeyCode::Char('q') | KeyCode::Esc => return Ok(Some(Exit::Done)),
                    KeyCode::Char(' ' | 'p') => self.is_paused = !self.is_paused,
                    KeyCode::Right | KeyCode::Enter | KeyCode::Char('n') => {
                        self.is_paused = true;
                        break;
                    }
                    KeyCode::Up | KeyCode::Char('+' | '=') => {
                        self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
                    }
                    KeyCode::Down | KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
                    _ => {}
                }
                self.due =
                    self.due.min(Instant::now() + Duration::from_secs(1) / SPEEDS[self.speed]);
            }
            self.draw()?;
        }
        Ok(None)
    }

    fn draw(&mut self) -> io::Result<()> {
        let pace = if self.is_paused {
            "paused".into()
        } else {
            format!("{} steps a second", SPEEDS[self.speed])
        };
        let title = format!("{}, n = {}: {pace}", self.info.name, self.replay.board().size());
        let lines = self
            .last
            .map(|event| frame::lines(title, &self.info, &self.replay, &event, self.shows_domains));
        self.drawn = Instant::now();
        self.screen.draw(&lines.unwrap_or_default())
    }

    /// Gives the terminal back, and leaves the totals on it.
    pub(crate) fn close(self) -> CommandResult {
        drop(self.screen);
        if let Some(event) = self.last {
            console::print_line(format!(
                "{} steps: {}",
                event.number,
                frame::totals(&self.info, &self.replay, &event)
            ))?;
        }
        Ok(self.end?)
    }
}
