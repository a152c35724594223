use std::io::{self, BufReader, Read};

use noughts_board::MAX_NOTATION_BYTES;

/// A line without its ending.
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    pub text: String,
    /// It is longer than any position, and only its start was waited for.
    pub is_cut: bool,
}

/// LF, CRLF and CR each end a line, and nothing waits to see what follows a CR.
/// After an error, such as a timeout, the line goes on where it stopped.
pub struct Lines<R> {
    input: BufReader<R>,
    begun: Vec<u8>,
    count: usize,
    follows_cr: bool,
    is_in_cut_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input: BufReader::new(input),
            begun: Vec::new(),
            count: 0,
            follows_cr: false,
            is_in_cut_line: false,
        }
    }

    pub(crate) fn source(&mut self) -> &mut R {
        self.input.get_mut()
    }

    fn line(&mut self) -> Line {
        self.count += 1;
        self.is_in_cut_line = self.begun.len() > MAX_NOTATION_BYTES;
        let text = String::from_utf8_lossy(&self.begun).into_owned();
        self.begun.clear();
        Line {
            number: self.count,
            text,
            is_cut: self.is_in_cut_line,
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        while self.begun.len() <= MAX_NOTATION_BYTES
            && let Some(byte) = self.input.by_ref().bytes().next().transpose()?
        {
            let follows_cr = std::mem::replace(&mut self.follows_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                _ if self.is_in_cut_line => self.is_in_cut_line = !b"\r\n".contains(&byte),
                b'\r' | b'\n' => return Ok(Some(self.line())),
                _ => self.begun.push(byte),
            }
        }
        Ok((!self.begun.is_empty()).then(|| self.line()))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<io::Result<Line>> {
        self.read().transpose()
    }
}
