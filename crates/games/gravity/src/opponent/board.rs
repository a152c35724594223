use noughts_board::Position;
use noughts_search::mix;

use super::bits::{ALL, BOTTOM, bit, completions, in_lines, without_first};

pub const CELLS: i32 = ALL.count_ones() as i32;

/// A position as the side to move sees it. Nobody has a line in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
    /// The empty cells that would complete a line, whether or not a mark can fall there yet.
    pub own_threats: u64,
    pub other_threats: u64,
    pub plies: i32,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let marks = |side| position.marks(side).iter().map(bit).sum();
        Board::of(marks(position.turn()), marks(position.turn().other()))
    }

    pub fn of(own: u64, other: u64) -> Board {
        Board {
            own,
            other,
            own_threats: completions(own) & !(own | other),
            other_threats: completions(other) & !(own | other),
            plies: (own | other).count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn taken(&self) -> u64 {
        self.own | self.other
    }

    #[inline(always)]
    pub fn moves(&self) -> u64 {
        (self.taken() + BOTTOM) & ALL
    }

    #[inline(always)]
    pub fn winning_moves(&self) -> u64 {
        self.moves() & self.own_threats
    }

    /// The moves after which the other side cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        let allowed = match self.moves() & self.other_threats {
            0 => self.moves(),
            block if without_first(block) == 0 => block,
            _ => 0,
        };
        allowed & !(self.other_threats >> 1)
    }

    /// The move must not win.
    #[inline(always)]
    pub fn after(&self, played: u64) -> Board {
        let marks = self.own | played;
        Board {
            own: self.other,
            other: marks,
            own_threats: self.other_threats & !played,
            other_threats: completions(marks) & !(marks | self.other),
            plies: self.plies + 1,
        }
    }

    /// The cells of the lines that the side to move can still make, and then the other side.
    #[inline(always)]
    pub fn open_lines(&self) -> [u64; 2] {
        [in_lines(ALL & !self.other), in_lines(ALL & !self.own)]
    }

    /// It is the same for boards that differ only in who owns the marks that are in no open line.
    #[inline(always)]
    pub fn key(&self, [own_lines, other_lines]: [u64; 2]) -> u64 {
        // In each column, the sum tells both the height and the marks.
        let own = self.taken() + (self.own & own_lines);
        mix(mix(0, own), self.other & other_lines)
    }
}
