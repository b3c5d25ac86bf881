//! The `samurai` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    samurai::unstable::main()
}
