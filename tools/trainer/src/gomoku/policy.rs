//! Learns to predict the search's move. The policy is a sum of weights under a softmax, so its
//! gradient is short enough to write out.

use noughts_gomoku::parts::{Board, POLICY_SCALE, POLICY_WEIGHTS, Point};

const RATE: f32 = 0.08;

pub struct Policy {
    weights: Vec<f32>,
    /// Each weight's squared gradients so far, which slow it down as in AdaGrad.
    squares: Vec<f32>,
}

impl Policy {
    pub fn new() -> Policy {
        Policy {
            weights: vec![0.0; POLICY_WEIGHTS],
            squares: vec![0.0; POLICY_WEIGHTS],
        }
    }

    /// Lets every weight move freely again, for games of a better player.
    pub fn loosen(&mut self) {
        self.squares.fill(0.1);
    }

    /// Returns the cross-entropy before this example was learnt.
    pub fn learn(&mut self, board: &Board, best: Point) -> f32 {
        let policy = &board.engine.policy;
        let odds = |point| {
            let features = policy.features(board, point);
            let sum: f32 = features.iter().map(|&it| self.weights[it]).sum();
            (point, features, sum.exp())
        };
        let moves: Vec<_> = board.candidates().iter().map(odds).collect();
        let total: f32 = moves.iter().map(|it| it.2).sum();
        let mut loss = 0.0;
        for (point, features, odds) in moves {
            let gradient = odds / total - f32::from(point == best);
            loss -= if point == best {
                (odds / total).ln()
            } else {
                0.0
            };
            for feature in features {
                self.squares[feature] += gradient * gradient;
                self.weights[feature] -= RATE * gradient / self.squares[feature].sqrt();
            }
        }
        loss
    }

    pub fn bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * POLICY_SCALE as f32).round() as i8).cast_unsigned();
        self.weights.iter().map(byte).collect()
    }
}
