//! Which move the solver tries first. The weights were tuned to make its proofs small.

use super::{
    bits::{ALL, BOTTOM, EVEN, ODD, STEPS, line_starts, up_to},
    board::Board,
};

const NEW_THREAT: i32 = 46;
/// More for a threat that must be answered now, and for one on a row that tends to be the mover's.
const URGENT_THREAT: i32 = 60;
const THREAT_ON_OWN_ROW: i32 = 10;
/// The other side would block on top.
const UNDER_OWN_THREAT: i32 = -16;
const OWN_BEGUN_LINE: u64 = 12;
const OTHER_OPEN_LINE: u64 = 6;
const PER_ROW_UP: i32 = 2;
/// A byte for each column.
const CENTRAL: u64 = 0x0000_0408_0c08_0400;

/// What the moves of one position are worth for the open lines through them: a byte for each column.
#[derive(Clone, Copy)]
pub struct Merits(u64);

impl Merits {
    #[inline(always)]
    pub fn new(board: &Board) -> Merits {
        let moves = board.moves();
        let per_column = |cells: u64| ((cells & moves) + ALL) >> 6 & BOTTOM;
        let (mut own, mut other) = (0, 0);
        for step in STEPS {
            let begun = line_starts(ALL & !board.other, step) & !line_starts(!board.own, step);
            let open = line_starts(ALL & !board.own, step);
            for place in 0..4 {
                own += per_column(begun << (place * step));
                other += per_column(open << (place * step));
            }
        }
        // No cell is on more than 13 lines, so no byte overflows.
        Merits(own * OWN_BEGUN_LINE + other * OTHER_OPEN_LINE + CENTRAL)
    }

    /// `threats` are the mover's once the move is played.
    #[inline(always)]
    pub fn of(self, board: &Board, played: u64, threats: u64) -> i32 {
        let place = played.trailing_zeros();
        let own_rows = if board.plies % 2 == 0 { ODD } else { EVEN };
        let new = threats & !board.own_threats & up_to(board.other_threats);
        let new = new & !(board.other_threats << 1);
        let mut merit = (self.0 >> (place & !7) & 255) as i32
            + PER_ROW_UP * (place & 7) as i32
            + UNDER_OWN_THREAT * i32::from(played << 1 & board.own_threats != 0);
        if new != 0 {
            merit += NEW_THREAT * new.count_ones() as i32
                + THREAT_ON_OWN_ROW * i32::from(new & own_rows != 0)
                + URGENT_THREAT * i32::from(new & (board.moves() + played) != 0);
        }
        merit
    }
}
