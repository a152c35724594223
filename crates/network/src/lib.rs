//! Networks that judge a position, in whole numbers so that every device agrees. A game says what
//! its features are, and each is a row of the first layer. The one here has one hidden layer.

pub mod symmetric;

use noughts_search::BadWeights;
pub use safetensors::Dtype;
use safetensors::SafeTensors;
use wide::{i16x8, i32x4};

/// What stands for 1 in the first layer, and in the second.
pub const INPUT_SCALE: i32 = 127;
pub const OUTPUT_SCALE: i32 = 64;
/// The score of one unit in the log-odds of winning.
pub const SCORE_SCALE: i32 = 256;

/// The hidden layer's inputs, as vectors of eight. The client is optimised for size, where the
/// compiler makes no vectors of its own.
pub type Sums<const VECTORS: usize> = [i16x8; VECTORS];

pub struct Network<const VECTORS: usize> {
    rows: Vec<Sums<VECTORS>>,
    output: Sums<VECTORS>,
}

impl<const VECTORS: usize> Network<VECTORS> {
    pub const NO_FEATURES: Sums<VECTORS> = [i16x8::ZERO; VECTORS];

    pub fn from_safetensors(file: &[u8], features: usize) -> Result<Self, BadWeights> {
        let read = |name, rows| {
            let bytes = read_bytes(file, name, &[rows, 8 * VECTORS])?;
            let (rows, _) = bytes.as_chunks::<8>().0.as_chunks::<VECTORS>();
            let widened =
                |row: &[[i8; 8]; VECTORS]| row.map(|it| i16x8::from_array(it.map(i16::from)));
            Ok(Vec::from_iter(rows.iter().map(widened)))
        };
        let mut rows = read("features", features)?;
        rows.push(Self::NO_FEATURES);
        Ok(Network {
            rows,
            output: read("output", 1)?[0],
        })
    }

    #[inline]
    pub fn add(&self, sums: &mut Sums<VECTORS>, feature: usize) {
        let row = &self.rows[feature];
        (0..VECTORS).for_each(|at| sums[at] += row[at]);
    }

    #[inline]
    pub fn remove(&self, sums: &mut Sums<VECTORS>, feature: usize) {
        let row = &self.rows[feature];
        (0..VECTORS).for_each(|at| sums[at] -= row[at]);
    }

    /// For either feature, the number after the last stands for none.
    #[inline(always)]
    pub fn replace(&self, sums: &mut Sums<VECTORS>, before: usize, after: usize) {
        let (before, after) = (&self.rows[before], &self.rows[after]);
        for at in 0..VECTORS {
            sums[at] += after[at] - before[at];
        }
    }

    /// The score for the mover. `situation` is one more feature, from a group of which exactly
    /// one always holds, so that their rows carry the biases.
    #[inline]
    pub fn score(&self, sums: &Sums<VECTORS>, situation: usize) -> i32 {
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

/// The data of one tensor of a safetensors file, which must have this type and shape.
pub fn read<'a>(
    file: &'a [u8],
    name: &'static str,
    kind: Dtype,
    shape: &[usize],
) -> Result<&'a [u8], BadWeights> {
    let file = SafeTensors::deserialize(file).map_err(|_| BadWeights::NotSafetensors)?;
    let tensor = file.tensor(name).ok();
    let tensor = tensor.filter(|it| it.dtype() == kind && it.shape() == shape);
    Ok(tensor.ok_or(BadWeights::Tensor(name))?.data())
}

/// A tensor of signed bytes.
pub fn read_bytes(file: &[u8], name: &'static str, shape: &[usize]) -> Result<Vec<i8>, BadWeights> {
    let bytes = read(file, name, Dtype::I8, shape)?.iter();
    Ok(bytes.map(|byte| byte.cast_signed()).collect())
}
