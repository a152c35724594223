//! A network for a square board, which gives all eight images of a position the same answer.
//!
//! Each unit of the first layer looks at every image. Its eight results are held above 0, squared
//! and added. A second layer turns those sums into a score and a spread.

use std::array::from_fn;

use noughts_search::BadWeights;
use wide::{bytemuck::cast, i16x8, i16x16, i32x8};

use crate::{Dtype, SCORE_SCALE, read};

/// The ways to turn or mirror a square.
pub const IMAGES: usize = 8;
/// The units of the first layer, and of the second.
pub const UNITS: usize = 32;
pub const SECOND: usize = 16;
/// What stands for 1 in every weight and every sum.
pub const ONE: i32 = 1 << BITS;
const BITS: i32 = 10;

/// A vector holds eight units, each for two images, as `dot` adds neighbours.
const PAIRS: usize = IMAGES / 2;
const VECTORS: usize = UNITS / 8 * PAIRS;

/// What one feature or several add to the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([i16x16; VECTORS]);

impl Row {
    pub const ZERO: Row = Row([i16x16::ZERO; VECTORS]);

    #[inline(always)]
    pub fn sum<const N: usize>(rows: [&Row; N]) -> Row {
        let mut sum = Row::ZERO;
        for at in 0..VECTORS {
            sum.0[at] = Row::vector(rows, at);
        }
        sum
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        for at in 0..VECTORS {
            self.0[at] += other.0[at];
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, other: &Row) {
        for at in 0..VECTORS {
            self.0[at] -= other.0[at];
        }
    }

    #[inline(always)]
    fn vector<const N: usize>(rows: [&Row; N], at: usize) -> i16x16 {
        let mut sum = rows[0].0[at];
        for row in &rows[1..] {
            sum += row.0[at];
        }
        sum
    }
}

/// What the network says of a position, in units of which [`SCORE_SCALE`] make one of log-odds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// For the side to move.
    pub score: i32,
    /// How far a search is expected to move the score.
    pub spread: i32,
}

pub struct Network {
    rows: Vec<Row>,
    /// For each two units of the first layer, their weights side by side for eight of the second.
    second: [[i16x16; SECOND / 8]; UNITS / 2],
    biases: [i32x8; SECOND / 8],
    score: i16x16,
    spread: i16x16,
}

impl Network {
    /// `image` says which feature another becomes in each image.
    pub fn from_safetensors(
        file: &[u8],
        features: usize,
        image: fn(usize, usize) -> usize,
    ) -> Result<Network, BadWeights> {
        let tensor = |name, shape: [usize; 2]| {
            let (numbers, _) = read(file, name, Dtype::I16, &shape)?.as_chunks();
            Ok(move |row: usize, column: usize| {
                i16::from_le_bytes(numbers[row * shape[1] + column])
            })
        };
        let first = tensor("features", [features, UNITS])?;
        // The last row has the biases.
        let second = tensor("second", [UNITS + 1, SECOND])?;
        let output = tensor("output", [2, SECOND])?;
        let vector = |lane: &dyn Fn(usize) -> i16| i16x16::from_array(from_fn(lane));
        let row = |feature| {
            let images: [usize; IMAGES] = from_fn(|which| image(feature, which));
            Row(from_fn(|at| {
                vector(&|lane| first(images[at % PAIRS * 2 + lane % 2], at / PAIRS * 8 + lane / 2))
            }))
        };
        let bias = |unit| i32::from(second(UNITS, unit)) << BITS;
        Ok(Network {
            rows: (0..features).map(row).collect(),
            second: from_fn(|pair| {
                from_fn(|at| vector(&|lane| second(2 * pair + lane % 2, 8 * at + lane / 2)))
            }),
            biases: from_fn(|at| i32x8::from_array(from_fn(|lane| bias(8 * at + lane)))),
            score: vector(&|unit| output(0, unit)),
            spread: vector(&|unit| output(1, unit)),
        })
    }

    #[inline(always)]
    pub fn row(&self, feature: usize) -> &Row {
        &self.rows[feature]
    }

    /// `rows` add up to the position's features.
    #[inline(always)]
    pub fn estimate<const N: usize>(&self, rows: [&Row; N]) -> Estimate {
        let mut first = [i16x8::ZERO; UNITS / 8];
        for (eight, units) in first.iter_mut().enumerate() {
            let mut squares = i32x8::ZERO;
            for pair in 0..PAIRS {
                let active = Row::vector(rows, eight * PAIRS + pair).max(i16x16::ZERO);
                squares += active.dot(active);
            }
            *units = i16x8::from_i32x8_saturate(squares >> BITS);
        }

        let [mut low, mut high] = self.biases;
        let pairs: [i32; UNITS / 2] = cast(first);
        for (pair, weights) in pairs.iter().zip(&self.second) {
            let pair: i16x16 = cast(i32x8::splat(*pair));
            low += pair.dot(weights[0]);
            high += pair.dot(weights[1]);
        }
        let low = i16x8::from_i32x8_saturate(low >> BITS);
        let high = i16x8::from_i32x8_saturate(high >> BITS);
        let second = cast::<_, i16x16>([low, high]).max(i16x16::ZERO);
        Estimate {
            score: second.dot(self.score).reduce_add() / (ONE * ONE / SCORE_SCALE),
            spread: second.dot(self.spread).reduce_add() / (ONE * ONE / SCORE_SCALE),
        }
    }
}
