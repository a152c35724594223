//! The evaluation, which a move changes by a few features.

use noughts_search::BadWeights;

use crate::{
    opponent::{
        board::{Board, Side},
        features::{self, FEATURES, TRAITS},
    },
    places::{Places, ones},
};

/// The hidden layer is so many vectors of eight.
pub const VECTORS: usize = 16;

type Layers = noughts_network::Network<VECTORS>;
type Sums = noughts_network::Sums<VECTORS>;

pub struct Network(Layers);

impl Network {
    pub fn from_safetensors(bytes: &[u8]) -> Result<Network, BadWeights> {
        Layers::from_safetensors(bytes, FEATURES).map(Network)
    }

    /// The sums over all small boards, as `own` sees them.
    pub fn sums(&self, own: &Side, other: &Side, closed: Places) -> Sums {
        let mut sums = Layers::NO_FEATURES;
        for feature in features::of_boards(own, other, closed) {
            self.0.add(&mut sums, feature);
        }
        sums
    }

    /// Follows a change in the traits of the small board whose first feature is `first`.
    #[inline]
    pub fn update(&self, sums: &mut Sums, first: usize, before: u32, after: u32) {
        for bit in ones(after & !before) {
            self.0.add(sums, first + bit);
        }
        for bit in ones(before & !after) {
            self.0.remove(sums, first + bit);
        }
    }

    /// The score for the mover, given the sums as it sees them.
    #[inline]
    pub fn score(&self, sums: &Sums, board: &Board) -> i32 {
        self.0.score(sums, features::situation(board))
    }

    /// The score for the mover, from nothing.
    #[cfg(any(test, feature = "training"))]
    pub fn evaluate(&self, board: &Board) -> i32 {
        self.score(&self.sums(&board.mover, &board.waiter, board.closed), board)
    }
}

/// A position with the network's sums for it, which a move changes by a few rows.
#[derive(Clone)]
pub struct View {
    pub board: Board,
    mover: Sums,
    waiter: Sums,
}

impl View {
    pub fn new(network: &Network, board: Board) -> View {
        View {
            mover: network.sums(&board.mover, &board.waiter, board.closed),
            waiter: network.sums(&board.waiter, &board.mover, board.closed),
            board,
        }
    }

    /// The score for the mover in `next`, which follows a move in the board `small`.
    #[inline]
    pub fn score_of(&self, network: &Network, next: &Board, small: usize) -> i32 {
        let mut sums = self.waiter;
        self.update_waiter(network, &mut sums, next, small);
        network.score(&sums, next)
    }

    /// Becomes the view of `next`, which follows a move in the board `small` of `before`.
    pub fn follow(&mut self, network: &Network, before: &View, next: Board, small: usize) {
        (self.mover, self.waiter) = (before.waiter, before.mover);
        before.update_waiter(network, &mut self.mover, &next, small);
        let board = &before.board;
        network.update(
            &mut self.waiter,
            small * TRAITS,
            features::traits(&board.mover, &board.waiter, board.closed, small),
            features::traits(&next.waiter, &next.mover, next.closed, small),
        );
        self.board = next;
    }

    #[inline]
    fn update_waiter(&self, network: &Network, sums: &mut Sums, next: &Board, small: usize) {
        let board = &self.board;
        network.update(
            sums,
            small * TRAITS,
            features::traits(&board.waiter, &board.mover, board.closed, small),
            features::traits(&next.mover, &next.waiter, next.closed, small),
        );
    }
}
