//! The command on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::shell::{NQUEENS, wait_until};

const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
const SHOW_CURSOR: &str = "\x1b[?25h";

struct Terminal {
    keyboard: File,
    device: File,
    written: Arc<Mutex<Vec<u8>>>,
    child: Child,
}

impl Terminal {
    fn run(arguments: &str) -> Self {
        let keyboard = File::from(openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let name = ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
        let device = File::options().read(true).write(true).open(name).unwrap();
        tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let end = || device.try_clone().unwrap();
        let mut command = Command::new(NQUEENS);
        command.args(arguments.split(' ')).env("TERM", "xterm").env("NO_COLOR", "1");
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();

        let written = Arc::new(Mutex::new(Vec::new()));
        let (mut screen, copy) = (keyboard.try_clone().unwrap(), Arc::clone(&written));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut bytes) {
                copy.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Self { keyboard, device, written, child }
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        wait_until(|| String::from_utf8_lossy(&self.written.lock().unwrap()).contains(text));
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn status(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop(self.child.kill());
    }
}

#[test]
fn a_terminal_gets_a_board_while_it_fits() {
    Terminal::run("one 4").wait_for(". Q . .\r\n. . . Q");
    Terminal::run("one 600").wait_for("1 3 5 7");
}

#[test]
fn a_table_that_is_too_wide_keeps_its_words_and_numbers_whole() {
    let terminal = Terminal::run("solvers");
    for word in ["checkerboard", "2,000,000,000", "lexicographic"] {
        terminal.wait_for(word);
    }
}

#[test]
fn long_work_shows_the_time_left_and_stops_on_ctrl_c() {
    let mut terminal = Terminal::run("count 22 --threads 1");
    terminal.wait_for(" left");
    terminal.signal(Signal::INT);
    assert_eq!(terminal.status(), Some(130));
}

#[test]
fn the_player_restores_the_terminal_however_it_ends() {
    let endings =
        [(Ok("q"), 0), (Ok("\x03"), 130), (Err(Signal::TERM), 130), (Err(Signal::HUP), 130)];
    for (ending, status) in endings {
        let mut terminal = Terminal::run("trace 8");
        terminal.wait_for("attacked by");
        assert!(terminal.is_raw());
        match ending {
            Ok(key) => terminal.keyboard.write_all(key.as_bytes()).unwrap(),
            Err(signal) => terminal.signal(signal),
        }
        assert_eq!(terminal.status(), Some(status), "{ending:?}");
        terminal.wait_for(LEAVE_ALTERNATE_SCREEN);
        terminal.wait_for(SHOW_CURSOR);
        assert!(!terminal.is_raw());
    }
}

#[test]
fn the_player_gives_reasons_and_shows_a_repair_by_its_attacking_pairs() {
    Terminal::run("trace 6 -s dlx").wait_for("choose row 3: 6 squares left");
    let mut terminal = Terminal::run("trace 8 -s hill-climbing --seed 1");
    assert_eq!(terminal.status(), Some(0));
    terminal.wait_for("moves 3, attacking pairs 0");
    assert!(!String::from_utf8_lossy(&terminal.written.lock().unwrap()).contains(": lift"));
}

#[test]
fn the_player_marks_what_each_row_has_left() {
    Terminal::run("trace 4 --domains").wait_for(" .  .  o  o ");
}
