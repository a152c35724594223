//! How promising a move looks before it is searched: a sum of learnt weights, in log-odds.

use noughts_network::read_bytes;
use noughts_search::BadWeights;

use super::{
    board::Board,
    patterns::{FORCES, SHAPES},
    points::{POINTS, Point, Points, cell},
};
use crate::rules::SIDE;

pub const POLICY_TENSOR: &str = "policy";
/// What stands for one unit of log-odds.
pub const POLICY_SCALE: i32 = 12;

/// A move is so many cells across and down from another, each counted up to 5. The last is for none.
const OFFSETS: usize = 6 * 6 + 1;
const EDGES: usize = 8 * 8;
const GROUPS: [usize; 6] = [SHAPES, SHAPES, FORCES * FORCES, OFFSETS, OFFSETS, EDGES];
const PER_SITUATION: usize = 2 * SHAPES + FORCES * FORCES + 2 * OFFSETS + EDGES;
/// The side to move is either free, or has an open three to answer.
pub const POLICY_WEIGHTS: usize = 2 * PER_SITUATION;

pub struct Policy {
    weights: Vec<i8>,
    /// Each point's column and row, and the number of its distances from the edges.
    places: Box<[[u8; 3]; POINTS]>,
}

impl Policy {
    pub fn from_safetensors(file: &[u8]) -> Result<Policy, BadWeights> {
        let place = |point| {
            let (column, row) = cell(point).map_or((0, 0), |it| (it.column(), it.row()));
            let [across, down] = [column, row].map(|it| it.min(SIDE - 1 - it));
            [column, row, 8 * across.min(down) + across.max(down)]
        };
        Ok(Policy {
            weights: read_bytes(file, POLICY_TENSOR, &[POLICY_WEIGHTS])?,
            places: Box::new(std::array::from_fn(place)),
        })
    }

    /// The weights that a move's promise is the sum of.
    #[inline(always)]
    pub fn features(&self, board: &Board, point: Point) -> [usize; GROUPS.len()] {
        let [column, row, edges] = self.places[point % POINTS];
        let offset = |from: Point| {
            let [from_column, from_row, _] = self.places[from % POINTS];
            let (across, down) = (
                column.abs_diff(from_column).min(5),
                row.abs_diff(from_row).min(5),
            );
            if from == 0 {
                OFFSETS - 1
            } else {
                usize::from(6 * across.min(down) + across.max(down))
            }
        };
        let [own, other] = [0, 1].map(|it| board.shape(point, board.now.turn ^ it));
        let mut features = [
            own.number(),
            other.number(),
            FORCES * own.force() + other.force(),
            offset(board.now.last[0]),
            offset(board.now.last[1]),
            edges.into(),
        ];
        let mut first = PER_SITUATION * usize::from(board.is_threatened());
        for (feature, size) in features.iter_mut().zip(GROUPS) {
            (*feature, first) = (*feature + first, first + size);
        }
        features
    }

    #[inline(always)]
    pub fn promise(&self, board: &Board, point: Point) -> i32 {
        let features = self.features(board, point).into_iter();
        features.map(|it| i32::from(self.weights[it])).sum()
    }
}

/// A move and its promise in one number, so that moves compare by promise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(point: Point, promise: i32) -> Ranked {
        Ranked(promise * POINTS as i32 + point as i32)
    }

    #[inline(always)]
    pub fn point(self) -> Point {
        self.0 as usize % POINTS
    }

    #[inline(always)]
    pub fn promise(self) -> i32 {
        self.0.div_euclid(POINTS as i32)
    }
}

/// The untried moves of every position on the way to the one being searched.
#[derive(Default)]
pub struct MoveStack(Vec<Ranked>);

impl MoveStack {
    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// Adds moves, and gives the highest promise among them.
    #[inline]
    pub fn add(&mut self, board: &Board, moves: Points, bonus: impl Fn(Point) -> i32) -> i32 {
        let mut best = i32::MIN;
        for point in moves.iter() {
            let promise = board.engine.policy.promise(board, point);
            best = best.max(promise);
            self.0.push(Ranked::new(point, promise + bonus(point)));
        }
        best
    }

    /// Takes the most promising move above a height. Few are ever taken, so they are not sorted.
    #[inline]
    pub fn take_best(&mut self, height: usize) -> Option<Ranked> {
        let moves = &self.0[height..];
        let best = *moves.iter().max()?;
        let at = moves.iter().position(|&it| it == best)?;
        Some(self.0.swap_remove(height + at))
    }

    pub fn cut_to(&mut self, height: usize) {
        self.0.truncate(height);
    }
}
