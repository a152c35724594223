use std::io::{self, Write};

const KEPT_BYTES: usize = 2000;
const KEPT_LINES: usize = 20;

/// The end of what a program has written to its standard error.
pub struct Errors {
    bytes: Vec<u8>,
    /// Whether it goes on to our own.
    is_shown: bool,
}

impl Errors {
    pub fn new(is_shown: bool) -> Errors {
        Errors {
            bytes: Vec::new(),
            is_shown,
        }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        if self.is_shown {
            _ = io::stderr().write_all(bytes);
        }
        self.bytes.extend(bytes);
        self.bytes
            .drain(..self.bytes.len().saturating_sub(KEPT_BYTES));
    }

    pub(super) fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.bytes);
        let lines = Vec::from_iter(text.trim_end().lines());
        lines[lines.len().saturating_sub(KEPT_LINES)..].join("\n")
    }
}
