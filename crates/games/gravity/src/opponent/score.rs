//! A score is for the side to move. A draw is 0, a win with the board's last cell is 1, and
//! a win is one higher for each ply sooner. A loss is the same below 0.

use super::board::CELLS;

/// A win that ends the game after so many plies. If there are not so many, it is a draw.
#[inline(always)]
pub fn win_at(plies: i32) -> i32 {
    (CELLS + 1 - plies).max(0)
}

/// What is known of a score. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub least: i32,
    pub most: i32,
}

impl Range {
    /// The scores of a win if the value is 1, of a draw if it is 0, and of a loss if it is −1.
    pub fn of_value(value: i32) -> Range {
        Range {
            least: if value < 0 { -CELLS } else { value },
            most: if value > 0 { CELLS } else { value },
        }
    }

    /// Whether the score is at least `target`, if that is known.
    #[inline(always)]
    pub fn reaches(self, target: i32) -> Option<bool> {
        (self.least >= target || self.most < target).then_some(self.least >= target)
    }
}
