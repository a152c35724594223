//! Why?, which plays a line on the board and leaves the game as it is.

use noughts_board::Cell;

use super::{Mode, Tour};
use crate::coach::{Line, Review};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// It starts from the review's shown position.
    pub line: Line,
    /// How many of its moves are on the board, from 1.
    pub shown: usize,
    pub is_playing: bool,
}

impl Why {
    pub const MILLISECONDS_PER_MOVE: u32 = 800;

    pub fn played(&self) -> &[Cell] {
        &self.line.moves[..self.shown]
    }

    pub(super) fn stop_at(&mut self, shown: usize) {
        (self.shown, self.is_playing) = (shown.clamp(1, self.line.moves.len()), false);
    }

    /// Takes up what the review has learnt since, if that agrees with the moves on the board.
    /// The moves and the worth go together, so no guess is ever called proven.
    pub(super) fn follow(&mut self, review: &Review) {
        if let Some(line) = review.line(self.line.cell()) {
            let is_new_proof = line.worth.is_proven() && line.worth != self.line.worth;
            let kept = if is_new_proof {
                self.played()
            } else {
                &self.line.moves
            };
            if line.moves.starts_with(kept) {
                self.line = line.clone();
            }
        }
    }
}

impl Tour {
    /// The ply of the move that Why? would refute. At the end of the game it is the headline's.
    fn questioned(&self) -> Option<usize> {
        let is_at_end = self.review.ply() == self.review.plies() && self.review.tried().is_empty();
        let blamed = self
            .blamed()
            .filter(|&ply| is_at_end || ply == self.review.ply() && self.review.played().is_some());
        self.slip_at_hand().map(|it| it.ply).or(blamed)
    }

    pub fn can_explain(&self) -> bool {
        !self.review.lines().is_empty() || self.questioned().is_some()
    }

    /// Plays what follows the slip at hand, or else the best line.
    pub fn explain(&mut self) {
        let first = match self.questioned() {
            Some(ply) => {
                self.review.go_to(ply);
                self.review.played()
            }
            None => self.review.lines().first().map(Line::cell),
        };
        first.inspect(|&cell| self.show_line(cell));
    }

    /// Plays the line that this move begins.
    pub fn show_line(&mut self, first: Cell) {
        match self.review.line(first).cloned() {
            Some(line) => self.enter(Mode::Why(Why {
                line,
                shown: 1,
                is_playing: true,
            })),
            None => self.resume(),
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(&self.mode, Mode::Why(why) if why.is_playing)
    }

    /// From the end of the line, it plays it again.
    pub fn pause_or_play(&mut self) {
        if let Mode::Why(why) = &mut self.mode {
            if !why.is_playing && why.shown == why.line.moves.len() {
                why.shown = 1;
            }
            why.is_playing ^= true;
        }
    }

    /// Plays the line's next move, and says whether there was one. It waits for one that is still
    /// being proven.
    pub fn tick(&mut self) -> bool {
        let Mode::Why(why) = &mut self.mode else {
            return false;
        };
        let has_next = why.is_playing && why.shown < why.line.moves.len();
        why.shown += usize::from(has_next);
        let may_grow = why.line.worth.is_proven() && !self.review.is_played_out();
        why.is_playing &= why.shown < why.line.moves.len() || may_grow;
        has_next
    }
}
