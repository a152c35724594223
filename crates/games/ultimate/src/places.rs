//! Sets of the nine places of a 3 by 3 grid, be they cells or small boards:
//!
//! ```text
//! bit 0 1 2
//!     3 4 5
//!     6 7 8
//! ```

use noughts_board::Cell;

pub type Places = u16;

pub const ALL: Places = 0o777;

pub const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Above the places that would complete a line, the bit that says whether there is one already.
const LINED: u16 = 1 << 9;

/// And the bit that says whether the places leave no line free for the other side.
const BLOCKING: u16 = 1 << 10;

static FACTS: [u16; 512] = {
    let mut facts = [BLOCKING; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (own, line) = (entry % 512, LINES[entry / 512]);
        match line & !(own as Places) {
            0 => facts[own] |= LINED,
            gaps if gaps.is_power_of_two() => facts[own] |= gaps,
            gaps if gaps == line => facts[own] &= !BLOCKING,
            _ => {}
        }
        entry += 1;
    }
    facts
};

#[inline]
pub fn has_line(own: Places) -> bool {
    FACTS[usize::from(own & ALL)] & LINED != 0
}

#[inline]
pub fn blocks_every_line(own: Places) -> bool {
    FACTS[usize::from(own & ALL)] & BLOCKING != 0
}

/// The places that would complete a line, whatever is on them now.
#[inline]
pub fn completions(own: Places) -> Places {
    FACTS[usize::from(own & ALL)] & ALL
}

/// The indexes of the set bits, lowest first.
#[inline]
pub fn ones(bits: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let index = bits.trailing_zeros();
            bits &= bits - 1;
            index as usize
        })
    })
}

/// Where a place goes in one of the grid's eight images. The first leaves it be.
pub fn place_in_image(place: usize, image: usize) -> usize {
    let flip = |line: usize, bit| if image & bit == 0 { line } else { 2 - line };
    let (column, row) = (flip(place % 3, 1), flip(place / 3, 2));
    match image & 4 {
        0 => 3 * row + column,
        _ => 3 * column + row,
    }
}

/// A set of places for each side: those of the side that is looking, and the other's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides(pub u32);

impl Sides {
    #[inline]
    pub const fn new(own: Places, other: Places) -> Sides {
        Sides(own as u32 | (other as u32) << 16)
    }

    #[inline]
    pub fn own(self) -> Places {
        self.0 as Places
    }

    #[inline]
    pub fn other(self) -> Places {
        (self.0 >> 16) as Places
    }

    /// The places that neither has.
    #[inline]
    pub fn empty(self) -> Places {
        ALL & !(self.own() | self.other())
    }

    /// As the other side sees them.
    #[inline]
    #[must_use]
    pub fn swapped(self) -> Sides {
        Sides(self.0.rotate_left(16))
    }

    /// For each side, the places that would complete a line.
    #[inline]
    pub fn completions(self) -> Sides {
        Sides::new(completions(self.own()), completions(self.other()))
    }

    /// Both sets in 18 bits.
    #[inline]
    pub fn packed(self) -> u64 {
        u64::from(self.own()) | u64::from(self.other()) << 9
    }
}

/// A small board and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub board: u8,
    pub place: u8,
}

impl Move {
    pub fn cell(self) -> Cell {
        let (board, place) = (self.board, self.place);
        Cell::new(board % 3 * 3 + place % 3, board / 3 * 3 + place / 3).expect("both are below 9")
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Move {
        let (column, row) = (cell.column(), cell.row());
        Move {
            board: row / 3 * 3 + column / 3,
            place: row % 3 * 3 + column % 3,
        }
    }
}
