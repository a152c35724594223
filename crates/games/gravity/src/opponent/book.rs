//! The value of every position of the first eight plies.
//!
//! The file holds no positions. Each way to stack so many marks has a number, its place, and the
//! file has two bits for each place. Of a position and its mirror image only the one with the
//! lower place is filled in, so the file is mostly zeros, which compress away.

use noughts_network::{Dtype, read};
use noughts_search::BadWeights;

use super::{
    bits::{each, mirrored},
    board::Board,
};
use crate::rules::COLUMNS;

pub const BOOK_PLIES: i32 = 8;
pub const BOOK_TENSOR: &str = "book";
const BYTES: usize = places_before(BOOK_PLIES as u32 + 1).div_ceil(4);

/// The default knows no position.
pub struct Book(Vec<u8>);

impl Default for Book {
    fn default() -> Book {
        Book(vec![0; BYTES])
    }
}

impl Book {
    pub fn from_safetensors(bytes: &[u8]) -> Result<Book, BadWeights> {
        Ok(Book(
            read(bytes, BOOK_TENSOR, Dtype::U8, &[BYTES])?.to_vec(),
        ))
    }

    /// 1 if the side to move wins, 0 for a draw and −1 for a loss.
    #[inline(always)]
    pub fn value(&self, board: &Board) -> Option<i32> {
        let place = (board.plies <= BOOK_PLIES).then(|| Book::place(board))?;
        let stored = self.0[place / 4] >> (place % 4 * 2) & 3;
        (stored != 0).then(|| i32::from(stored) - 2)
    }

    /// It is the same for a position and its mirror image.
    fn place(board: &Board) -> usize {
        let image = place(mirrored(board.own), mirrored(board.taken()));
        place(board.own, board.taken()).min(image)
    }

    pub fn set(&mut self, board: &Board, value: i32) {
        let place = Book::place(board);
        self.0[place / 4] |= ((value + 2) as u8) << (place % 4 * 2);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Places go by the number of marks, then by the columns that they are in, then by which are the
/// mover's. Both choices are numbered by the combinatorial number system.
fn place(own: u64, taken: u64) -> usize {
    let (mut stacking, mut owners, mut owned) = (0, 0, 0);
    for (cell, before) in each(taken).zip(0..) {
        stacking += choose(cell.trailing_zeros() / 8 + before, before + 1);
        if cell & own != 0 {
            owned += 1;
            owners += choose(before, owned);
        }
    }
    let plies = taken.count_ones();
    places_before(plies) + stacking * choose(plies, plies / 2) + owners
}

const fn places_before(plies: u32) -> usize {
    let Some(marks) = plies.checked_sub(1) else {
        return 0;
    };
    places_before(marks) + choose(marks + COLUMNS as u32 - 1, marks) * choose(marks, marks / 2)
}

const fn choose(from: u32, count: u32) -> usize {
    match (from, count) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => choose(from - 1, count - 1) * from as usize / count as usize,
    }
}
