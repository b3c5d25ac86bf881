//! `samurai play`, with a person at a terminal of 80 by 24.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustix::pty::{OpenptFlags, grantpt, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};
use tempfile::{TempDir, tempdir};

use crate::support::{check_has, samurai};

const UP: &str = "\u{1b}[A";

struct Terminal {
    keys: File,
    output: Receiver<Vec<u8>>,
    program: Child,
    _folder: TempDir,
}

impl Terminal {
    fn open(settings: &[(&str, &str)]) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let ours = openpt(flags).unwrap();
        grantpt(&ours).and_then(|()| unlockpt(&ours)).unwrap();
        let size = Winsize {
            ws_row: 24,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&ours, size).unwrap();
        let theirs = ioctl_tiocgptpeer(&ours, flags).unwrap();
        let folder = tempdir().unwrap();
        let program = samurai(folder.path(), &[])
            .env("TERM", "xterm-256color")
            .envs(settings.iter().copied())
            .stdin(theirs.try_clone().unwrap())
            .stdout(theirs)
            .spawn()
            .unwrap();
        let keys = File::from(ours);
        let (mut screen, (sender, output)) = (keys.try_clone().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        Self {
            keys,
            output,
            program,
            _folder: folder,
        }
    }

    /// Types `keys`, and gives what is printed up to the prompt that follows `awaited`.
    fn answer(&mut self, keys: &str, awaited: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        loop {
            let text = String::from_utf8_lossy(&bytes).replace('\r', "");
            let shown = without_styles(&text);
            if shown
                .split_once(awaited)
                .is_some_and(|(_, after)| after.contains("\n> "))
            {
                return text;
            }
            let more = self.output.recv_timeout(Duration::from_secs(20));
            bytes.extend(more.unwrap_or_else(|_| panic!("no {awaited:?} in:\n{shown}")));
        }
    }

    /// The same, for an answer that must fit on the screen.
    fn screen(&mut self, keys: &str, awaited: &str) -> String {
        let shown = without_styles(&self.answer(keys, awaited));
        let from_the_board = shown.rfind("\n11 ").map_or(&*shown, |at| &shown[at + 1..]);
        assert!(from_the_board.lines().count() <= 24, "{shown}");
        assert!(
            from_the_board
                .lines()
                .all(|line| line.chars().count() <= 80),
            "{shown}"
        );
        shown
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

fn without_styles(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

#[test]
fn the_first_screen_leads_to_a_game_with_completion_and_history() {
    let mut terminal = Terminal::open(&[]);
    let first = terminal.screen("", "[3] A game for two");
    check_has(&first, "[1] Learn to play");
    check_has(&terminal.screen("3\r", "your turn"), "dragon");
    terminal.screen("1\r", "no choice with that number");
    terminal.screen("c1-c3\r", "Player 2, your turn");
    terminal.screen("i11-f1\t\r", "played 3 blank, i11-f11");
    terminal.screen(&format!("{UP}\r"), "has no samurai on i11");
    terminal.screen("menu\r", "[4] Go on with game 1, at move 3");
    terminal.screen("2\r", "[12] Tora");
    terminal.screen("3\r", "Kaeru");
    terminal.screen("hint\r", "Move the samurai on");
    terminal.screen("coach off\r", "The coach is off");
}

#[test]
fn each_step_of_the_lesson_fits_the_screen_with_its_marks() {
    for colour in ["", "1"] {
        let mut terminal = Terminal::open(&[("NO_COLOR", colour)]);
        terminal.screen("", "[3]");
        check_has(&terminal.screen("1\r", "Step 1"), "way of a move");
        terminal.answer("oops\r", "I can't read");
        check_has(&terminal.screen("2\r", "Step 2"), "first square");
        terminal.screen("help\r", "Tab completes");
        for (typed, awaited) in [
            ("c4-e6\r", "Step 3"),
            ("1\r", "Step 4"),
            ("a11-a9\r", "Step 5"),
            ("5 anzen\r", "Make your extra move"),
            ("i1-i3\r", "Step 6"),
            ("1\r", "⊘"),
            ("2\r", "Step 7"),
            ("3 sun\r", "you win"),
            ("1\r", "Step 8"),
            ("b7-j7\r", "Play Hiyoko"),
        ] {
            terminal.screen(typed, awaited);
        }
    }
}

#[test]
fn a_terminal_that_can_show_pictures_gets_them_unless_colour_is_off() {
    let board = |settings| {
        let mut terminal = Terminal::open(settings);
        terminal.answer("", "[3]");
        terminal.answer("3\r", "your turn")
    };
    check_has(&board(&[("TERM", "xterm-kitty")]), "\u{1b}_Ga=T");
    check_has(
        &board(&[("TERM_PROGRAM", "iTerm.app")]),
        "\u{1b}]1337;File=",
    );
    check_has(&board(&[("TERM_PROGRAM", "iTerm.app"), ("TMUX", "1")]), "♜");
    let plain = board(&[("TERM", "xterm-kitty"), ("NO_COLOR", "1")]);
    check_has(&plain, "B Black's samurai");
    assert!(!plain.contains("\u{1b}_G") && !plain.contains(";5;"));
}
