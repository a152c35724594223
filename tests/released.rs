//! The command line answers as release 0.1.0 did.

#![cfg(feature = "ssr")]

use std::process::{Command, ExitCode};

/// The library's one public item; `scripts/check-api` guards those of the other crates.
const _: fn() -> ExitCode = noughts::cli::run;

/// In the recording, `$ ` begins a command's arguments, and its output follows.
#[test]
fn each_command_prints_what_it_printed() {
    let recording = include_str!("fixtures/released-0.1.0.txt");
    let exchanges: Vec<_> = recording.split("$ ").skip(1).collect();
    assert!(!exchanges.is_empty());
    for exchange in exchanges {
        let (arguments, printed) = exchange.split_once('\n').unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
        let output = command.args(arguments.split(' ')).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            printed,
            "{arguments}"
        );
        assert!(output.status.success(), "{arguments}");
    }
}
