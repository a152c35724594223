use super::{
    board::Side,
    points::{Point, REACH, STRIDE, point},
};
use crate::rules::RULES;

/// Every row, column and diagonal as a word, with two bits for each cell: 0 if it is empty, 1 and
/// 2 for the sides' marks, and 3 for the wall.
#[derive(Clone)]
pub struct Lines([[u64; 64]; 4]);

impl Lines {
    pub fn new() -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        for point in RULES.cells().iter().map(point) {
            (0..2).for_each(|side| lines.toggle(point, side));
        }
        lines
    }

    #[inline(always)]
    pub fn toggle(&mut self, point: Point, side: Side) {
        for (lines, (line, place)) in self.0.iter_mut().zip(places(point)) {
            lines[line % 64] ^= (1 + side as u64) << (2 * place);
        }
    }

    /// For each direction, the cells from eight before a point onwards.
    #[inline(always)]
    pub fn windows(&self, point: Point) -> [u64; 4] {
        let places = places(point);
        [0, 1, 2, 3].map(|direction| {
            let (line, place) = places[direction];
            self.0[direction][line % 64] >> (2 * (place - 2 * REACH))
        })
    }
}

/// For each direction, a point's line and its place along that, after eight cells of wall.
#[inline(always)]
fn places(point: Point) -> [(usize, usize); 4] {
    let (row, column) = (point / STRIDE, point % STRIDE);
    let (across, down) = (column + REACH, row + REACH);
    [
        (row, across),
        (column, down),
        (32 + column - row, down),
        (column + row, down),
    ]
}
