//! The evaluation: one hidden layer, in whole numbers so that every device agrees.

use noughts_engine::BadWeights;
use safetensors::{Dtype, SafeTensors};

use crate::{
    board::{Board, Side},
    features::{self, FEATURES, TRAITS},
    places::{Places, ones},
};

pub const WIDTH: usize = 128;
/// What stands for 1 in the first layer, and in the second.
pub const INPUT_SCALE: i32 = 127;
pub const OUTPUT_SCALE: i32 = 64;
/// The score of one unit in the log-odds of winning.
pub const SCORE_SCALE: i32 = 256;

/// The hidden layer's inputs. Under 128 features are ever on, so bytes cannot overflow them.
pub type Sums = [i16; WIDTH];

pub struct Network {
    /// A row for each feature. One situation always holds, so those rows carry the biases.
    rows: Vec<Sums>,
    output: Sums,
}

impl Network {
    pub fn from_safetensors(bytes: &[u8]) -> Result<Network, BadWeights> {
        let file = SafeTensors::deserialize(bytes).map_err(|_| BadWeights::NotSafetensors)?;
        let read = |name: &'static str, rows: usize| {
            let tensor = file.tensor(name).ok();
            let tensor = tensor.filter(|it| it.dtype() == Dtype::I8 && it.shape() == [rows, WIDTH]);
            let (rows, _) = tensor
                .ok_or(BadWeights::Tensor(name))?
                .data()
                .as_chunks::<WIDTH>();
            Ok(rows
                .iter()
                .map(|row| row.map(|byte| byte.cast_signed().into()))
                .collect::<Vec<Sums>>())
        };
        Ok(Network {
            rows: read("features", FEATURES)?,
            output: read("output", 1)?[0],
        })
    }

    /// The sums over all small boards, as `own` sees them.
    pub fn sums(&self, own: &Side, other: &Side, closed: Places) -> Sums {
        let mut sums = [0; WIDTH];
        for feature in features::of_boards(own, other, closed) {
            self.update(&mut sums, feature, 0, 1);
        }
        sums
    }

    /// Follows a change in the traits of the small board whose first feature is `first`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    #[inline]
    pub fn update(&self, sums: &mut Sums, first: usize, before: u32, after: u32) {
        for bit in ones(after & !before) {
            let row = &self.rows[first + bit];
            (0..WIDTH).for_each(|unit| sums[unit] += row[unit]);
        }
        for bit in ones(before & !after) {
            let row = &self.rows[first + bit];
            (0..WIDTH).for_each(|unit| sums[unit] -= row[unit]);
        }
    }

    /// The score for the mover, given the sums as it sees them.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    #[inline]
    pub fn score(&self, sums: &Sums, board: &Board) -> i32 {
        let situation = &self.rows[features::situation(board)];
        let mut total = 0;
        for unit in 0..WIDTH {
            let active = (sums[unit] + situation[unit]).clamp(0, INPUT_SCALE as i16);
            total += i32::from(active * active) * i32::from(self.output[unit]);
        }
        total / (INPUT_SCALE * INPUT_SCALE * OUTPUT_SCALE / SCORE_SCALE)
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
