//! What the lines of both sides are made of.

use noughts_board::{Cell, trim};

/// A line's first word in capitals, and the rest.
pub fn keyword(line: &str) -> (String, &str) {
    let line = trim(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), trim(rest))
}

/// Just so many numbers, with commas between.
pub fn numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    let numbers = text.split(',').map(|number| trim(number).parse().ok());
    numbers.collect::<Option<Vec<u8>>>()?.try_into().ok()
}

/// `0,0` is `a1`, and the column comes first.
pub fn read_point(text: &str) -> Option<Cell> {
    numbers(text).and_then(|[column, row]| Cell::new(column, row))
}

pub fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}
