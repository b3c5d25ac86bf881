//! Runs the program, and checks what it prints.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The binary in `folder`, with none of this machine's settings.
pub fn samurai(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
    command.args(args).current_dir(folder).env_clear();
    command
}

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: &str) -> Ran {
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
pub fn check_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// The standard board, mirrored, as a spreadsheet on Windows would save it.
pub fn write_mirrored_board(path: &Path) {
    let ranks = include_str!("../../../assets/board.txt").lines();
    let mirror = |rank: &str| rank.chars().rev().collect::<String>().replace(' ', ";") + "\r\n";
    std::fs::write(
        path,
        format!("\u{feff}{}", ranks.map(mirror).collect::<String>()),
    )
    .unwrap();
}
