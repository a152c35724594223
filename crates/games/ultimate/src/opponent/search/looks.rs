//! How moves look before they are searched. Each deeper search goes through the positions of the
//! last, so what the network said of their moves is kept.

use crate::{
    opponent::{board::Board, judge::Judge, score},
    places::{Move, Places},
};

#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Look {
    /// For the side that makes the move.
    pub score: i16,
    /// In fours. It is 0 if the score is certain.
    spread: u8,
    /// Whether the opponent may then play in more than one board.
    pub frees: bool,
}

impl Look {
    /// The judge has `board` in hand.
    #[inline(always)]
    pub fn new(judge: &mut Judge, board: &Board, played: Move) -> Look {
        let (marks, frame) = board.change(played);
        let (score, spread) = match score::plain(&frame) {
            Some(score) => (score, 0),
            None => {
                let estimate = judge.after(board, played, marks, &frame);

                (
                    score::possible(estimate.score, &frame),
                    (estimate.spread / 4).clamp(1, 255),
                )
            }
        };
        Look {
            score: -score as i16,
            spread: spread as u8,
            frees: !frame.playable.is_power_of_two(),
        }
    }

    /// How far a search is expected to move the score.
    #[inline]
    pub fn spread(self) -> i32 {
        4 * i32::from(self.spread)
    }

    #[inline]
    pub fn is_plain(self) -> bool {
        self.spread == 0
    }
}

/// The moves that a position has in one small board.
#[derive(Clone, Copy, Default)]
pub struct Looks {
    key: u64,
    pub known: Places,
    pub places: [Look; 9],
}

/// The newest entry takes a slot.
pub struct Seen(Vec<Looks>);

impl Seen {
    /// `slots` is a power of two.
    pub fn new(slots: usize) -> Seen {
        Seen(vec![Looks::default(); slots])
    }

    /// Starts to fetch an entry from memory, as nothing waits for what is read.
    #[inline]
    pub fn warm(&self, key: u64, small: usize) {
        std::hint::black_box(self.0[self.find(key, small).1].key);
    }

    /// `key` is the position's.
    #[inline]
    pub fn entry(&mut self, key: u64, small: usize) -> &mut Looks {
        let (key, slot) = self.find(key, small);
        let looks = &mut self.0[slot];
        looks.known *= Places::from(looks.key == key);
        looks.key = key;
        looks
    }

    /// An entry's own key, and its slot.
    #[inline]
    fn find(&self, key: u64, small: usize) -> (u64, usize) {
        let key = key.wrapping_add(small as u64);
        (key, key as usize & (self.0.len() - 1))
    }
}
