//! The network of `noughts_network`, in floats and for many positions at once.

use anyhow::Result;
use candle_core::{Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ops::sigmoid};
use noughts_network::{INPUT_SCALE, OUTPUT_SCALE};
use rand::RngExt;
use rand_pcg::Pcg32;
use safetensors::{Dtype, tensor::TensorView};

const BATCH: usize = 512;
const HIGHEST_RATE: f64 = 0.006;
/// Beside the rows of its parts, a feature's own learns this much more slowly.
const OWN_SHARE: f64 = 0.25;

/// A position of some game, and what the network should say of it.
pub trait Example: Copy {
    const FEATURES: usize;
    /// How many ways there are to turn or mirror a position.
    const SYMMETRIES: u8;
    /// Whether it is scored with its weights rounded as they will be, as inputs that count things need.
    const IS_ROUNDED: bool = false;

    /// Sets the inputs of one of the position's images.
    fn write(&self, symmetry: u8, inputs: &mut [f32]);

    /// The share of the points that its mover can expect.
    fn points(&self) -> f32;
}

pub struct Judge {
    features: Var,
    output: Var,
    /// What each feature is made of, and a row for each such part. A feature's row includes those
    /// of its parts, so that a rare feature learns from common ones like it.
    parts: Option<(Tensor, Var)>,
}

impl Judge {
    pub fn new(features: usize, vectors: usize, random: &mut Pcg32) -> Result<Judge> {
        let width = 8 * vectors;
        let mut uniform = |rows: usize, bound: f32| {
            let values = (0..rows * width).map(|_| random.random_range(-bound..bound));
            Var::from_vec(values.collect(), (rows, width), &Device::Cpu)
        };
        Ok(Judge {
            features: uniform(features, 0.1)?,
            output: uniform(1, 0.1)?,
            parts: None,
        })
    }

    /// `makings` has a row for each feature, which says how often it has each part.
    pub fn with_parts(self, makings: Vec<Vec<f32>>) -> Result<Judge> {
        let makings = Tensor::new(makings, &Device::Cpu)?;
        let rows = Var::from_tensor(&(self.features.narrow(0, 0, makings.dim(1)?)? * 0.2)?)?;
        self.features.set(&self.features.zeros_like()?)?;
        Ok(Judge {
            parts: Some((makings, rows)),
            ..self
        })
    }

    fn rows(&self) -> Result<Tensor> {
        Ok(match &self.parts {
            Some((makings, rows)) => {
                (makings.matmul(rows)? + (self.features.as_tensor() * OWN_SHARE)?)?
            }
            None => self.features.as_tensor().clone(),
        })
    }

    /// The mean squared error in points. Each position is turned or mirrored at random.
    pub fn loss<E: Example>(&self, examples: &[E], random: &mut Pcg32) -> Result<Tensor> {
        let mut inputs = vec![0.0; examples.len() * E::FEATURES];
        for (example, inputs) in examples.iter().zip(inputs.chunks_mut(E::FEATURES)) {
            example.write(random.random_range(0..E::SYMMETRIES), inputs);
        }
        let inputs = Tensor::from_vec(inputs, (examples.len(), E::FEATURES), &Device::Cpu)?;
        let targets = Tensor::from_iter(examples.iter().map(E::points), &Device::Cpu)?;
        let mut features = self.rows()?;
        if E::IS_ROUNDED {
            let (exact, scale) = (features.detach(), f64::from(INPUT_SCALE));
            features = (features
                + (((&exact * scale)?
                    .round()?
                    .clamp(i8::MIN as f32, i8::MAX as f32)?
                    / scale)?
                    - exact)?)?;
        }
        let sums = inputs.matmul(&features)?;
        // The same as clamping to 0 and 1, with a much quicker gradient.
        let active = (sums.relu()? - (sums - 1.0)?.relu()?)?.sqr()?;
        let points = sigmoid(&active.matmul(&self.output.t()?)?.squeeze(1)?)?;
        Ok((points - targets)?.sqr()?.mean_all()?)
    }

    /// Returns the mean loss over the last tenth of the steps.
    pub fn train(&self, examples: &[impl Example], steps: u32, random: &mut Pcg32) -> Result<f32> {
        let mut learnt = vec![self.features.clone(), self.output.clone()];
        learnt.extend(self.parts.iter().map(|it| it.1.clone()));
        let mut adam = AdamW::new_lr(learnt, 0.0)?;
        let mut last = 0.0;
        for left in (0..steps).rev() {
            let pick = |_| examples[random.random_range(0..examples.len())];
            let batch: Vec<_> = (0..BATCH).map(pick).collect();
            let loss = self.loss(&batch, random)?;
            adam.set_learning_rate(HIGHEST_RATE * f64::from(left) / f64::from(steps));
            adam.backward_step(&loss)?;
            for (weights, scale) in [(&self.features, INPUT_SCALE), (&self.output, OUTPUT_SCALE)] {
                let most = f32::from(i8::MAX) / scale as f32;
                weights.set(&weights.detach().clamp(-most, most)?)?;
            }
            if left < steps / 10 {
                last += loss.to_scalar::<f32>()? / (steps / 10) as f32;
            }
        }
        Ok(last)
    }

    /// The file that the game reads, with every weight rounded to a byte, and any tensors of its own.
    pub fn shipped(&self, others: &[(&str, TensorView)]) -> Result<Vec<u8>> {
        let mut layers = Vec::new();
        let (rows, output) = (self.rows()?, self.output.as_tensor());
        for (name, weights, scale) in [
            ("features", &rows, INPUT_SCALE),
            ("output", output, OUTPUT_SCALE),
        ] {
            let round = |weight: f32| ((weight * scale as f32).round() as i8).cast_unsigned();
            let bytes: Vec<u8> = weights
                .flatten_all()?
                .to_vec1()?
                .into_iter()
                .map(round)
                .collect();
            layers.push((name, weights.dims().to_vec(), bytes));
        }
        let mut tensors = others.to_vec();
        for (name, shape, bytes) in &layers {
            tensors.push((*name, TensorView::new(Dtype::I8, shape.clone(), bytes)?));
        }
        Ok(safetensors::serialize(tensors, None)?)
    }
}
