//! Text from files, people and other programs, a line at a time.

use std::io::{self, ErrorKind, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use noughts_referee::Lines;

/// The lines of UTF-8, or of UTF-16 with a byte-order mark.
pub fn decoded(input: impl Read) -> Lines<impl Read> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    Lines::new(decoder.utf8_passthru(true).build(input))
}

/// Returns false if nobody is reading any more, as after `| head`.
pub fn print(line: &str) -> io::Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}
