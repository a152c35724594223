//! The board's cells as numbers, with four cells of wall all round so that no line needs a test
//! for the edge.

use std::ops::{BitAnd, BitOr, Sub};

use noughts_board::Cell;

use crate::rules::{RULES, SIDE};

/// How far along a line a mark can matter.
pub const REACH: usize = 4;
pub const STRIDE: usize = SIDE as usize + REACH;
/// More than there are. As a power of two, it lets a mask stand in for a bounds check.
pub const POINTS: usize = 512;
/// Across, down, and the two diagonals.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// Point 0 is in the wall, and stands for no move.
pub type Point = usize;

pub fn point(cell: Cell) -> Point {
    (usize::from(cell.row()) + REACH) * STRIDE + usize::from(cell.column()) + REACH
}

/// `None` in the wall.
pub fn cell(point: Point) -> Option<Cell> {
    let (row, column) = (point / STRIDE, point % STRIDE);
    Cell::new(
        column.checked_sub(REACH)? as u8,
        row.checked_sub(REACH)? as u8,
    )
}

/// The eight points that share a possible five with this one in one direction, in order.
#[inline(always)]
pub fn along(point: Point, direction: usize) -> [Point; 2 * REACH] {
    let step = STEPS[direction];
    let first = point.wrapping_sub(REACH * step);
    std::array::from_fn(|at| first.wrapping_add((at + at / REACH) * step) % POINTS)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points([u64; POINTS / 64]);

impl Points {
    #[inline(always)]
    pub fn toggle(&mut self, point: Point) {
        self.toggle_if(point, true);
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, point: Point, is_due: bool) {
        self.0[point % POINTS / 64] ^= u64::from(is_due) << (point % 64);
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point % POINTS / 64] >> (point % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn add(&mut self, point: Point) {
        self.0[point % POINTS / 64] |= 1 << (point % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let point = 64 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(point)
        })
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        let mut all = Points::default();
        points.into_iter().for_each(|point| all.add(point));
        all
    }
}

impl BitOr for Points {
    type Output = Points;

    #[inline(always)]
    fn bitor(self, other: Points) -> Points {
        Points(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline(always)]
    fn bitand(self, other: Points) -> Points {
        Points(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl Sub for Points {
    type Output = Points;

    #[inline(always)]
    fn sub(self, other: Points) -> Points {
        Points(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}

/// For each point, those within two cells of it, and those three away in a line.
pub fn neighbours() -> Box<[Points; POINTS]> {
    let mut all = Box::new([Points::default(); POINTS]);
    for from in RULES.cells() {
        let offsets = (-3..=3i8).flat_map(|right| (-3..=3i8).map(move |down| (right, down)));
        let is_near = |&(right, down): &(i8, i8)| {
            right.abs().max(down.abs()) < 3 || right * down == 0 || right.abs() == down.abs()
        };
        let cells = offsets
            .filter(is_near)
            .filter_map(|(right, down)| Cell::offset(from, right, down));
        all[point(from)] = cells.map(point).collect();
    }
    all
}

/// For each point, those that could share a five with it.
pub fn in_line() -> Box<[Points; POINTS]> {
    let mut all = Box::new([Points::default(); POINTS]);
    for from in RULES.cells().iter().map(point) {
        all[from] = (0..4)
            .flat_map(|direction| along(from, direction))
            .collect();
    }
    all
}
