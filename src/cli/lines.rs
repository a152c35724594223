//! Text from files, people and other programs, a line at a time.

use std::io::{self, BufReader, Bytes, ErrorKind, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use noughts_board::MAX_NOTATION_BYTES;

/// A line without its ending.
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    pub text: String,
    /// It is longer than any position, and only its start was waited for.
    pub is_cut: bool,
}

/// The lines of UTF-8, or of UTF-16 with a byte-order mark.
pub fn decoded(input: impl Read) -> Lines<impl Read> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    Lines::new(decoder.utf8_passthru(true).build(input))
}

/// LF, CRLF and CR each end a line, and nothing waits to see what follows a CR.
pub struct Lines<R> {
    bytes: Bytes<BufReader<R>>,
    count: usize,
    follows_cr: bool,
    is_in_cut_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            bytes: BufReader::new(input).bytes(),
            count: 0,
            follows_cr: false,
            is_in_cut_line: false,
        }
    }

    fn line(&mut self, bytes: &[u8]) -> Line {
        self.count += 1;
        self.is_in_cut_line = bytes.len() > MAX_NOTATION_BYTES;
        Line {
            number: self.count,
            text: String::from_utf8_lossy(bytes).into_owned(),
            is_cut: self.is_in_cut_line,
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_NOTATION_BYTES
            && let Some(byte) = self.bytes.next().transpose()?
        {
            let follows_cr = std::mem::replace(&mut self.follows_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                _ if self.is_in_cut_line => self.is_in_cut_line = !b"\r\n".contains(&byte),
                b'\r' | b'\n' => return Ok(Some(self.line(&bytes))),
                _ => bytes.push(byte),
            }
        }
        Ok((!bytes.is_empty()).then(|| self.line(&bytes)))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        self.read().transpose()
    }
}

/// Returns false if nobody is reading any more, as after `| head`.
pub fn print(line: &str) -> io::Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}
