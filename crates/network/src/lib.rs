//! A network that judges a position: one hidden layer, in whole numbers so that every device
//! agrees. A game says what its features are. Each is a row of the first layer.

use noughts_search::BadWeights;
use safetensors::{Dtype, SafeTensors};
use wide::{i16x8, i32x4};

pub const WIDTH: usize = 128;
/// What stands for 1 in the first layer, and in the second.
pub const INPUT_SCALE: i32 = 127;
pub const OUTPUT_SCALE: i32 = 64;
/// The score of one unit in the log-odds of winning.
pub const SCORE_SCALE: i32 = 256;

/// The client is optimised for size, where the compiler makes no vectors of its own.
const VECTORS: usize = WIDTH / 8;

/// The hidden layer's inputs. Under 256 features are ever on, so bytes cannot overflow them.
pub type Sums = [i16x8; VECTORS];

pub const NO_FEATURES: Sums = [i16x8::ZERO; VECTORS];

pub struct Network {
    rows: Vec<Sums>,
    output: Sums,
}

impl Network {
    pub fn from_safetensors(bytes: &[u8], features: usize) -> Result<Network, BadWeights> {
        let file = SafeTensors::deserialize(bytes).map_err(|_| BadWeights::NotSafetensors)?;
        let read = |name: &'static str, rows: usize| {
            let tensor = file.tensor(name).ok();
            let tensor = tensor.filter(|it| it.dtype() == Dtype::I8 && it.shape() == [rows, WIDTH]);
            let (rows, _) = tensor
                .ok_or(BadWeights::Tensor(name))?
                .data()
                .as_chunks::<WIDTH>();
            Ok(rows.iter().map(widened).collect::<Vec<Sums>>())
        };
        Ok(Network {
            rows: read("features", features)?,
            output: read("output", 1)?[0],
        })
    }

    #[inline]
    pub fn add(&self, sums: &mut Sums, feature: usize) {
        let row = &self.rows[feature];
        (0..VECTORS).for_each(|at| sums[at] += row[at]);
    }

    #[inline]
    pub fn remove(&self, sums: &mut Sums, feature: usize) {
        let row = &self.rows[feature];
        (0..VECTORS).for_each(|at| sums[at] -= row[at]);
    }

    /// The score for the mover. `situation` is one more feature, from a group of which exactly
    /// one always holds, so that their rows carry the biases.
    #[inline]
    pub fn score(&self, sums: &Sums, situation: usize) -> i32 {
        let situation = &self.rows[situation];
        let (least, most) = (i16x8::ZERO, i16x8::splat(INPUT_SCALE as i16));
        let mut total = i32x4::ZERO;
        for at in 0..VECTORS {
            let active = (sums[at] + situation[at]).max(least).min(most);
            total += (active * active).dot(self.output[at]);
        }
        total.reduce_add() / (INPUT_SCALE * INPUT_SCALE * OUTPUT_SCALE / SCORE_SCALE)
    }
}

fn widened(row: &[u8; WIDTH]) -> Sums {
    let (vectors, _) = row.as_chunks();
    std::array::from_fn(|at| i16x8::from_array(vectors[at].map(|byte| byte.cast_signed().into())))
}
