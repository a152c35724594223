use std::sync::Arc;

use noughts_board::{Game, Mark};
use noughts_gomoku::{
    RULES,
    parts::{
        BIAS, Board, Engine, FEATURES, Glance, PATTERNS, PLAIN_SHAPES, WINNING, feature, makings,
        point,
    },
};
use noughts_network::SCORE_SCALE;

use super::self_play::{Record, Turn};
use crate::judge;

/// How much of a position's target comes from the next one's, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// The features of a position, one for each cell that has one, and its mover's share of the points.
pub struct Example {
    features: Box<[u16]>,
    points: f32,
}

impl judge::Example for &Example {
    const FEATURES: usize = FEATURES;
    const SYMMETRIES: u8 = 1;
    const IS_ROUNDED: bool = true;

    fn points(&self) -> f32 {
        self.points
    }

    fn write(&self, _symmetry: u8, inputs: &mut [f32]) {
        inputs[BIAS] = 1.0;
        (self.features.iter()).for_each(|&feature| inputs[usize::from(feature)] += 1.0);
    }
}

/// For each feature, how often it has each pattern, and each pair as its two strongest. Both sides
/// have parts of their own, and the last part is the bias.
pub fn parts() -> Vec<Vec<f32>> {
    const PER_SIDE: usize = PATTERNS + PATTERNS * PATTERNS;
    let row = |first: usize, patterns: [u16; 4]| {
        let (mut row, patterns) = (vec![0.0; 2 * PER_SIDE + 1], patterns.map(usize::from));
        patterns.iter().for_each(|it| row[first + it] += 0.25);
        row[first + PATTERNS + PATTERNS * patterns[0] + patterns[1]] = 0.5;
        row
    };
    let of_side = |first| makings().skip(PLAIN_SHAPES).map(move |it| row(first, it));
    let bias = [vec![0.0; 2 * PER_SIDE], vec![1.0]].concat();
    of_side(0).chain(of_side(PER_SIDE)).chain([bias]).collect()
}

/// Calls `visit` with each searched position in which the mover has a choice, and that position's index.
pub fn replay(engine: &Arc<Engine>, record: &Record, mut visit: impl FnMut(usize, &Board, &Turn)) {
    let mut board = Board::new(engine, &Game::new(RULES, Mark::X));
    for (index, (played, turn)) in record.0.iter().enumerate() {
        if let (Some(turn), Glance::Open) = (turn, board.glance()) {
            visit(index, &board, turn);
        }
        board.play(point(played.parse().expect("the trainer wrote it")));
    }
}

pub fn of_a_game(engine: &Arc<Engine>, record: &Record) -> Vec<Example> {
    let (mut targets, mut next) = (vec![0.5; record.0.len()], None);
    for (target, (played, turn)) in targets.iter_mut().zip(&record.0).rev() {
        let Some(Turn { best, score }) = *turn else {
            break;
        };
        let own = 1.0 / (1.0 + (-score as f32 / SCORE_SCALE as f32).exp());
        // What followed a lapse says nothing of the position before it.
        let is_followed = score.abs() < WINNING && played.parse().map(point) == Ok(best);
        let later = next.filter(|_| is_followed).map_or(own, |it: f32| 1.0 - it);
        *target = HINDSIGHT * later + (1.0 - HINDSIGHT) * own;
        next = Some(*target);
    }
    let mut examples = Vec::new();
    replay(engine, record, |index, board, _| {
        let of_side = |it, side| feature(board.shape(it, side), side == board.now.turn);
        let features = board
            .empty
            .iter()
            .flat_map(|it| [of_side(it, 0), of_side(it, 1)]);
        let features = features.flatten().map(|it| it as u16).collect();
        examples.push(Example {
            features,
            points: targets[index],
        });
    });
    examples
}
