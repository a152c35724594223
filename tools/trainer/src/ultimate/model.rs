//! `noughts_network::symmetric` in floats. Few features hold in any position, so adding up their
//! rows is many times quicker than a library's dense matrices.

use std::array::from_fn;

use anyhow::Result;
use noughts_network::symmetric::{IMAGES, ONE, SECOND, UNITS};
use noughts_ultimate::training::{FEATURES, image, of_board};
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;
use safetensors::{Dtype, tensor::TensorView};

use super::self_play::Example;

const BATCH: usize = 1024;
/// The most that a step moves a weight of the first layer, and one of the others.
const FIRST_RATE: f32 = 0.001;
const LATER_RATE: f32 = 0.002;
const DECAY: f32 = 0.01;
/// How much the spread's error counts beside the score's.
const SPREAD_SHARE: f32 = 0.015;
/// A search that moves a score by more than this many units of log-odds counts as this.
const WIDEST: f32 = 3.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

impl<const N: usize> Row<N> {
    const ZERO: Row<N> = Row([0.0; N]);

    #[inline(always)]
    fn add(&mut self, other: &[f32; N], times: f32) {
        for (own, other) in self.0.iter_mut().zip(other) {
            *own += times * other;
        }
    }

    #[inline(always)]
    fn dot(&self, other: &[f32; N]) -> f32 {
        let products: [f32; N] = from_fn(|at| self.0[at] * other[at]);
        let folded: [f32; 4] = from_fn(|lane| products[lane..].iter().step_by(4).sum());
        folded.iter().sum()
    }
}

/// Weights, with their gradient and Adam's two averages of it.
struct Layer<const N: usize> {
    weights: Vec<Row<N>>,
    gradient: Vec<Row<N>>,
    averages: Vec<[Row<N>; 2]>,
}

impl<const N: usize> Layer<N> {
    fn new(rows: usize, bound: f32, random: &mut Pcg32) -> Layer<N> {
        let row = |_| Row(from_fn(|_| random.random_range(-bound..bound)));
        Layer {
            weights: (0..rows).map(row).collect(),
            gradient: vec![Row::ZERO; rows],
            averages: vec![[Row::ZERO; 2]; rows],
        }
    }

    fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weights, gradient), [mean, square]) in rows.zip(&mut self.averages) {
            for (at, slope) in gradient.0.into_iter().enumerate() {
                // The tiny terms keep the averages from becoming subnormal, which is slow.
                mean.0[at] = 0.9 * mean.0[at] + 0.1 * slope + 1e-20;
                square.0[at] = 0.995 * square.0[at] + 0.005 * slope * slope + 1e-20;
                weights.0[at] -= rate * (mean.0[at] / square.0[at].sqrt() + DECAY * weights.0[at]);
            }
            *gradient = Row::ZERO;
        }
    }

    fn read(&mut self, file: &[u8], name: &'static str) -> Result<()> {
        let bytes = noughts_network::read(file, name, Dtype::I16, &[self.weights.len(), N])?;
        let weights = self.weights.iter_mut().flat_map(|row| &mut row.0);
        for (weight, bytes) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*bytes)) / ONE as f32;
        }
        Ok(())
    }

    fn rounded(&self) -> (Vec<usize>, Vec<u8>) {
        let weights = self.weights.iter().flat_map(|row| row.0);
        let bytes = weights.flat_map(|it| ((it * ONE as f32).round() as i16).to_le_bytes());
        (vec![self.weights.len(), N], bytes.collect())
    }
}

pub struct Model {
    first: Layer<UNITS>,
    second: Layer<SECOND>,
    output: Layer<SECOND>,
    images: Vec<[usize; IMAGES]>,
}

impl Model {
    pub fn new(random: &mut Pcg32) -> Model {
        let mut second = Layer::new(UNITS + 1, 0.3, random);
        // Every unit starts out active.
        second.weights[UNITS] = Row([0.3; SECOND]);
        let images = |feature| from_fn(|which| image(feature, which));
        Model {
            first: Layer::new(FEATURES, 0.02, random),
            second,
            output: Layer::new(2, 0.3, random),
            images: (0..FEATURES).map(images).collect(),
        }
    }

    /// Adds an example to the gradients, and returns its squared error in points.
    fn learn(&mut self, example: &Example, features: &mut Vec<usize>) -> f32 {
        features.clear();
        of_board(&example.board, &mut |feature| features.push(feature));
        let mut active = [Row::ZERO; IMAGES];
        // The last is always 1, for the biases.
        let mut first = [0.0; UNITS + 1];
        first[UNITS] = 1.0;
        for (which, active) in active.iter_mut().enumerate() {
            let mut sum = Row::ZERO;
            features
                .iter()
                .for_each(|&it| sum.add(&self.first.weights[self.images[it][which]].0, 1.0));
            *active = Row(sum.0.map(|it| it.max(0.0)));
            (0..UNITS).for_each(|unit| first[unit] += active.0[unit] * active.0[unit]);
        }
        let mut second = Row::ZERO;
        for (input, row) in first.iter().zip(&self.second.weights) {
            second.add(&row.0, *input);
        }
        let second = second.0.map(|it| it.max(0.0));
        let [score, spread] = [0, 1].map(|at| self.output.weights[at].dot(&second));

        let points = 1.0 / (1.0 + (-score).exp());
        let error = points - example.points;
        // The constant keeps a sure but wrong answer learning.
        let of_score = error * (points * (1.0 - points) + 0.01);
        let moved = (example.searched.clamp(-5.0, 5.0) - score.clamp(-5.0, 5.0)).abs();
        let of_spread = SPREAD_SHARE * (spread - moved.min(WIDEST));
        let mut of_second = Row::ZERO;
        for (at, slope) in [of_score, of_spread].into_iter().enumerate() {
            self.output.gradient[at].add(&second, slope);
            of_second.add(&self.output.weights[at].0, slope);
        }
        let of_second = from_fn(|at| {
            if second[at] > 0.0 {
                of_second.0[at]
            } else {
                0.0
            }
        });
        for (input, row) in first.iter().zip(&mut self.second.gradient) {
            row.add(&of_second, *input);
        }
        let of_first: [f32; UNITS] = from_fn(|unit| self.second.weights[unit].dot(&of_second));
        for (which, active) in active.iter().enumerate() {
            let slopes = from_fn(|unit| of_first[unit] * active.0[unit]);
            features
                .iter()
                .for_each(|&it| self.first.gradient[self.images[it][which]].add(&slopes, 2.0));
        }
        error * error
    }

    /// Returns the mean loss over the last twentieth of the steps.
    pub fn train(&mut self, examples: &[Example], steps: u32, random: &mut Pcg32) -> f32 {
        let (mut losses, mut features) = (Vec::new(), Vec::new());
        for step in 0..steps {
            let batch: Vec<Example> = (0..BATCH)
                .filter_map(|_| examples.choose(random))
                .copied()
                .collect();
            let loss: f32 = batch.iter().map(|it| self.learn(it, &mut features)).sum();
            losses.push(loss / BATCH as f32);
            let share = (1.0 - step as f32 / steps as f32).min(step as f32 / 200.0);
            self.first.step(share * FIRST_RATE);
            self.second.step(share * LATER_RATE);
            self.output.step(share * LATER_RATE);
        }
        let last = &losses[losses.len() * 19 / 20..];
        last.iter().sum::<f32>() / last.len() as f32
    }

    /// Carries on from a shipped file.
    pub fn resume(&mut self, file: &[u8]) -> Result<()> {
        self.first.read(file, "features")?;
        self.second.read(file, "second")?;
        self.output.read(file, "output")
    }

    /// The file that the game reads.
    pub fn shipped(&self) -> Result<Vec<u8>> {
        let layers = [
            ("features", self.first.rounded()),
            ("second", self.second.rounded()),
            ("output", self.output.rounded()),
        ];
        let mut tensors = Vec::new();
        for (name, (shape, bytes)) in &layers {
            tensors.push((*name, TensorView::new(Dtype::I16, shape.clone(), bytes)?));
        }
        Ok(safetensors::serialize(tensors, None)?)
    }
}
