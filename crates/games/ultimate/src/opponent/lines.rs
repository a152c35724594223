//! Sets of the eight lines of a 3 by 3 grid, in the order of [`LINES`].

use crate::places::{LINES, Places};

pub type Lines = u8;

/// For each set of places, the lines on which it has one or more, and two or more.
static MET: [[Lines; 2]; 512] = {
    let mut met = [[0; 2]; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (places, line) = (entry % 512, entry / 512);
        let count = (places as Places & LINES[line]).count_ones();
        met[places][0] |= ((count >= 1) as Lines) << line;
        met[places][1] |= ((count >= 2) as Lines) << line;
        entry += 1;
    }
    met
};

static COVERED: [Places; 256] = {
    let mut covered = [0; 256];
    let mut lines = 1;
    while lines < 256 {
        covered[lines] = covered[lines & (lines - 1)] | LINES[lines.trailing_zeros() as usize];
        lines += 1;
    }
    covered
};

/// The lines with no barred place, by whether a side has none of their places, one, or more.
#[inline]
pub fn free_lines(own: Places, barred: Places) -> [Lines; 3] {
    let ([one, two], [blocked, _]) = (MET[usize::from(own)], MET[usize::from(barred)]);
    [!one & !blocked, one & !two & !blocked, two & !blocked]
}

#[inline]
pub fn places_on(lines: Lines) -> Places {
    COVERED[usize::from(lines)]
}
