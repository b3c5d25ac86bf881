//! The real binary, run as people run it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod connection;
#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod discord;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod hosting;
#[cfg(unix)]
mod machine;
#[cfg(unix)]
mod registration;
#[cfg(unix)]
mod stand_in;
mod table;
mod tools;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The binary in `folder`, with none of this machine's settings.
fn samurai(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
    command.args(args).current_dir(folder).env_clear();
    command
}

struct Ran {
    succeeded: bool,
    out: String,
    err: String,
}

fn run(command: &mut Command, input: &str) -> Ran {
    let piped = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    Ran {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[track_caller]
fn check_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The standard board, mirrored, as a spreadsheet on Windows would save it.
fn write_mirrored_board(path: &Path) {
    let ranks = include_str!("../../assets/board.txt").lines();
    let mirror = |rank: &str| rank.chars().rev().collect::<String>().replace(' ', ";") + "\r\n";
    std::fs::write(
        path,
        format!("\u{feff}{}", ranks.map(mirror).collect::<String>()),
    )
    .unwrap();
}
