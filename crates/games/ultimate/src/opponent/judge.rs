//! Asks the network about a position's children. A search meets the same small boards, frames and
//! turns again and again, so the sum of each one's features is kept.

use std::sync::Arc;

pub use noughts_network::symmetric::Network;
use noughts_network::symmetric::{Estimate, Row};
use noughts_search::BadWeights;

use crate::{
    opponent::{
        board::{Board, Frame},
        features::{self, FEATURES, Standing, Turn},
    },
    places::{Move, Sides},
};

pub fn network(file: &[u8]) -> Result<Arc<Network>, BadWeights> {
    Network::from_safetensors(file, FEATURES, features::image).map(Arc::new)
}

/// The rows of some groups of features. The newest takes a slot.
struct Kept {
    /// For each slot, its key and where its row is.
    slots: Vec<(u64, usize)>,
    /// They are added as slots are first used, so that a short search clears no megabytes.
    rows: Vec<Row>,
}

impl Kept {
    const UNUSED: (u64, usize) = (u64::MAX, usize::MAX);

    /// `slots` is a power of two.
    fn new(slots: usize) -> Kept {
        Kept {
            slots: vec![Kept::UNUSED; slots],
            rows: Vec::new(),
        }
    }

    #[inline(always)]
    fn row(&mut self, key: u64, fill: impl FnOnce(&mut Row)) -> &Row {
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize & (self.slots.len() - 1);
        if self.slots[slot].0 != key {
            self.replace(slot, key, fill);
        }
        &self.rows[self.slots[slot].1]
    }

    #[inline(never)]
    fn replace(&mut self, slot: usize, key: u64, fill: impl FnOnce(&mut Row)) {
        let at = self.slots[slot].1.min(self.rows.len());
        match self.rows.get_mut(at) {
            Some(row) => *row = Row::ZERO,
            None => self.rows.push(Row::ZERO),
        }
        self.slots[slot] = (key, at);
        fill(&mut self.rows[at]);
    }

    #[inline(always)]
    fn small(&mut self, network: &Network, small: usize, marks: Sides) -> &Row {
        self.row(marks.0.into(), |row| {
            features::of_small(small, marks, &mut |it| row.add(network.row(it)));
        })
    }
}

pub struct Judge {
    network: Arc<Network>,
    smalls: [Kept; 9],
    standings: Kept,
    turns: Kept,
    /// The sum for the small boards of the position in hand, as its waiter sees them, but for one.
    others: Row,
    left_out: usize,
}

impl Judge {
    /// It takes 1.5 MB at most.
    pub fn new(network: Arc<Network>) -> Judge {
        Judge {
            network,
            smalls: std::array::from_fn(|_| Kept::new(256)),
            standings: Kept::new(256),
            turns: Kept::new(256),
            others: Row::ZERO,
            left_out: 0,
        }
    }

    pub fn network(&self) -> Arc<Network> {
        self.network.clone()
    }

    /// Takes in hand a position, whose children are asked about next, first those in one small board.
    #[inline]
    pub fn take(&mut self, board: &Board, small: usize) {
        let mut rows = [&Row::ZERO; 9];
        for (at, kept) in self.smalls.iter_mut().enumerate() {
            rows[at] = kept.small(&self.network, at, board.marks[at].swapped());
        }
        rows[small] = rows[8];
        let [others @ .., _] = rows;
        (self.others, self.left_out) = (Row::sum(others), small);
    }

    /// The estimate after a move in the position in hand, which made this change.
    #[inline(always)]
    pub fn after(&mut self, board: &Board, played: Move, marks: Sides, frame: &Frame) -> Estimate {
        let small = usize::from(played.board);
        if small != self.left_out {
            self.leave_out(board, small);
        }
        let network = &*self.network;
        let standing = Standing::of(frame);
        let turn = Turn::of(frame, |sent_to| match sent_to == small {
            true => marks,
            false => board.marks[sent_to].swapped(),
        });
        network.estimate([
            &self.others,
            self.smalls[small].small(network, small, marks),
            self.standings.row(standing.key(), |row| {
                standing.features(&mut |it| row.add(network.row(it)));
            }),
            self.turns.row(turn.key(), |row| {
                turn.features(&mut |it| row.add(network.row(it)));
            }),
        ])
    }

    #[inline(never)]
    fn leave_out(&mut self, board: &Board, small: usize) {
        let (network, before) = (&self.network, self.left_out);
        let marks = |small: usize| board.marks[small].swapped();
        (self.others).add(self.smalls[before].small(network, before, marks(before)));
        (self.others).remove(self.smalls[small].small(network, small, marks(small)));
        self.left_out = small;
    }
}

#[cfg(test)]
mod tests {
    use noughts_board::{Mark, Position};
    use noughts_network::symmetric::IMAGES;
    use rand::{SeedableRng, seq::IteratorRandom};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::{opponent::score::plain, places::place_in_image};

    fn from_nothing(network: &Network, board: &Board) -> Estimate {
        let mut row = Row::ZERO;
        features::of_board(board, &mut |it| row.add(network.row(it)));
        network.estimate([&row])
    }

    #[test]
    fn kept_rows_give_what_the_features_do_in_every_image() {
        let network = network(crate::WEIGHTS).unwrap();
        let mut judge = Judge::new(network.clone());
        let mut random = Pcg32::seed_from_u64(1);
        for image in (0..IMAGES).cycle().take(200) {
            let start = Board::new(&Position::new(crate::RULES, Mark::X));
            let (mut board, mut turned) = (start, start);
            while plain(&board.frame).is_none() {
                judge.take(&board, image);
                for played in board.moves() {
                    let (marks, frame) = board.change(played);
                    assert_eq!(
                        judge.after(&board, played, marks, &frame),
                        from_nothing(&network, &board.after(played))
                    );
                }
                assert_eq!(
                    from_nothing(&network, &board),
                    from_nothing(&network, &turned)
                );
                let played = board.moves().choose(&mut random).unwrap();
                let moved = |place: u8| place_in_image(place.into(), image) as u8;
                board = board.after(played);
                turned = turned.after(Move {
                    board: moved(played.board),
                    place: moved(played.place),
                });
            }
        }
    }
}
