//! Runs the real binary.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

pub const NOUGHTS: &str = env!("CARGO_BIN_EXE_noughts");

/// Stops the process even if the test fails.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn noughts(arguments: &str) -> Command {
    let mut command = Command::new(NOUGHTS);
    command
        .args(arguments.split_whitespace())
        .env_remove("NOUGHTS_ADDR");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Returns the exit status, standard output and standard error.
pub fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    finish(&mut noughts(arguments), input)
}

pub fn finish(command: &mut Command, input: &[u8]) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[cfg(unix)]
pub fn send_signal(name: &str, process: &Child) {
    succeed(Command::new("sh").args(["-c", &format!("kill -{name} {}", process.id())]));
}

#[cfg(unix)]
pub fn make_pipe(path: &std::path::Path) {
    succeed(Command::new("mkfifo").arg(path));
}

#[cfg(unix)]
fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success());
}
