use noughts_board::Position;
use noughts_search::mix;

use crate::places::{ALL, Move, Places, Sides, blocks_every_line, has_line, ones};

/// What a closed board has in place of its marks, which no longer matter.
pub const CLOSED: Sides = Sides::new(ALL, ALL);

/// How the small boards stand. All but `plies` are sets of them, as the mover sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub won: Sides,
    /// The open boards that one more mark would win.
    pub near: Sides,
    /// The boards that a side has not won, and never can.
    pub dead: Sides,
    pub closed: Places,
    /// The boards in which the mover may play.
    pub playable: Places,
    pub plies: u8,
}

impl Frame {
    /// Takes in a small board that was open and now has these marks. Returns what is kept of them.
    #[inline(always)]
    fn judge(&mut self, small: u8, marks: Sides) -> Sides {
        let (own, other, empty) = (marks.own(), marks.other(), marks.empty());
        let each = |own: bool, other: bool| Sides::new(own.into(), other.into()).0 << small;
        let both = each(true, true);
        self.near.0 &= !both;
        let won = each(has_line(own), has_line(other));
        if won != 0 || empty == 0 {
            self.won.0 |= won;
            self.dead.0 |= both & !won;
            self.closed |= 1 << small;
            return CLOSED;
        }
        let ends = marks.completions();
        self.near.0 |= each(ends.own() & empty != 0, ends.other() & empty != 0);
        self.dead.0 |= each(blocks_every_line(other), blocks_every_line(own));
        marks
    }

    /// Whether the move just made won the game.
    #[inline]
    pub fn is_lost(&self) -> bool {
        has_line(self.won.other())
    }

    /// The boards where one mark would win a side the game, if it may play there.
    #[inline]
    pub fn deciders(&self) -> Sides {
        Sides(self.won.completions().0 & self.near.0)
    }

    #[inline]
    pub fn wins_at_once(&self) -> bool {
        self.deciders().own() & self.playable != 0
    }

    /// Whether the mover, and whether the waiter, could still win were it to make every move.
    #[inline]
    pub fn hopes(&self) -> (bool, bool) {
        (
            !blocks_every_line(self.dead.own()),
            !blocks_every_line(self.dead.other()),
        )
    }
}

/// A position that is quick to copy, and that knows only what can still matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Each small board's marks, as the mover sees them.
    pub marks: [Sides; 9],
    pub frame: Frame,
}

impl Board {
    pub fn new(position: &Position) -> Board {
        let (mut marks, mut frame) = ([Sides::default(); 9], Frame::default());
        let mover = position.turn();
        for (mark, side) in [(mover, Sides::new(1, 0)), (mover.other(), Sides::new(0, 1))] {
            for played in position.marks(mark).iter().map(Move::from) {
                marks[usize::from(played.board)].0 |= side.0 << played.place;
                frame.plies += 1;
            }
        }
        for (small, marks) in (0..).zip(&mut marks) {
            *marks = frame.judge(small, *marks);
        }
        for legal in position.legal_moves().iter().map(Move::from) {
            frame.playable |= 1 << legal.board;
        }
        Board { marks, frame }
    }

    /// All that a legal move changes, as the next mover sees it: its small board, and the frame.
    #[inline(always)]
    pub fn change(&self, played: Move) -> (Sides, Frame) {
        let mut frame = Frame {
            won: self.frame.won.swapped(),
            near: self.frame.near.swapped(),
            dead: self.frame.dead.swapped(),
            plies: self.frame.plies + 1,
            ..self.frame
        };
        let marks = Sides(self.marks[usize::from(played.board)].0 | 1 << played.place);
        let marks = frame.judge(played.board, marks.swapped());
        frame.playable = match 1 << played.place & !frame.closed {
            0 => ALL & !frame.closed,
            sent_to => sent_to,
        };
        (marks, frame)
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    pub fn after(&self, played: Move) -> Board {
        let mut next = *self;
        for marks in &mut next.marks {
            *marks = marks.swapped();
        }
        (next.marks[usize::from(played.board)], next.frame) = self.change(played);
        next
    }

    /// The legal moves of an unfinished game.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        ones(self.frame.playable).flat_map(|small| {
            ones(self.marks[small].empty()).map(move |place| Move {
                board: small as u8,
                place: place as u8,
            })
        })
    }

    /// How many empty cells the open boards have, which bounds the plies to come.
    pub fn open_cells(&self) -> u32 {
        self.marks.iter().map(|it| it.empty().count_ones()).sum()
    }

    /// A hash of all that decides the game from here.
    #[inline]
    pub fn key(&self) -> u64 {
        let three = |first: usize| {
            let boards = self.marks[first..first + 3].iter();
            boards.fold(0, |word, marks| word << 18 | marks.packed())
        };
        let frame = self.frame.won.packed() << 9 | u64::from(self.frame.playable);
        mix(mix(1, three(0)), three(3)) ^ mix(mix(2, three(6)), frame)
    }
}

#[cfg(test)]
mod tests {
    use noughts_board::{CellSet, Mark, Outcome};
    use rand::{SeedableRng, seq::IteratorRandom};
    use rand_pcg::Pcg32;

    use super::*;

    fn perft(board: &Board, plies: u32) -> usize {
        match plies {
            1 => board.moves().count(),
            _ => board
                .moves()
                .map(|played| perft(&board.after(played), plies - 1))
                .sum(),
        }
    }

    #[test]
    fn the_games_of_seven_plies_have_the_known_count() {
        let start = Board::new(&Position::new(crate::RULES, Mark::X));
        assert_eq!(perft(&start, 7), 33_782_544);
    }

    #[test]
    fn move_by_move_it_keeps_up_with_the_rules() {
        let mut random = Pcg32::seed_from_u64(1);
        for first in Mark::BOTH.repeat(100) {
            let mut position = Position::new(crate::RULES, first);
            let mut board = Board::new(&position);
            while let Some(cell) = position.legal_moves().iter().choose(&mut random) {
                assert_eq!(board, Board::new(&position));
                let moves: CellSet = board.moves().map(Move::cell).collect();
                assert_eq!(moves, position.legal_moves());
                assert_eq!(
                    board.frame.wins_at_once(),
                    !position.winning_moves().is_empty()
                );

                position = position.after(cell).unwrap();
                board = board.after(cell.into());
                assert_eq!(
                    board.frame.is_lost(),
                    matches!(position.outcome(), Some(Outcome::Win(_)))
                );
            }
        }
    }
}
