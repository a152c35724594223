use noughts_board::Cell;
use noughts_search::Progress;

use crate::{
    bits::{cell, index},
    board::Board,
    opponent::{evaluation::Evaluation, proof::best_of},
};

/// The score of winning at once; each ply of delay costs one.
const WIN: i32 = 1 << 20;
/// From here on, a score is a proven win.
pub const PROVEN: i32 = WIN - 2 * MAX_DEPTH as i32;
pub const INFINITY: i32 = 2 * WIN;
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy)]
pub struct Settings {
    pub evaluation: Evaluation,
    pub depth: usize,
    /// Moves that score less than this far below the best get exact scores.
    pub margin: i32,
    /// An iteration still running after so many nodes is abandoned.
    pub budget: u64,
}

/// Moves, a byte to each and the first in the lowest. A byte is one more than its cell's index.
type Moves = u128;

struct Frame {
    /// The line that raised alpha last.
    best: Moves,
    untried: u64,
    trying: usize,
    alpha: i32,
    beta: i32,
}

/// Iteratively deepened alpha-beta with an evaluation, on a stack of its own
/// so that it can stop after any node.
pub struct Lookahead {
    board: Board,
    settings: Settings,
    moves: Vec<Cell>,
    /// From the deepest finished iteration, in the order of `moves`.
    scores: Vec<(i32, Moves)>,
    /// From the one before that.
    earlier_scores: Vec<(i32, Moves)>,
    /// From the running iteration.
    fresh_scores: Vec<(i32, Moves)>,
    depth: usize,
    stack: Vec<Frame>,
    /// For each ply, the move that last caused a cut-off.
    killers: [usize; MAX_DEPTH],
    crossings: [u8; 64],
    nodes: u64,
}

impl Lookahead {
    pub fn new(board: Board, moves: Vec<Cell>, mut settings: Settings) -> Lookahead {
        settings.depth = settings.depth.min(MAX_DEPTH);
        Lookahead {
            crossings: board.grid.crossings(),
            board,
            settings,
            scores: vec![(0, 0); moves.len()],
            earlier_scores: Vec::new(),
            fresh_scores: Vec::new(),
            moves,
            depth: 1,
            stack: Vec::new(),
            killers: [0; MAX_DEPTH],
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Each move with its score. A score beyond the margin is only an upper bound.
    pub fn scores(&self) -> impl Iterator<Item = (Cell, i32)> {
        let scores = self.scores.iter().map(|&(score, _)| score);
        self.moves.iter().copied().zip(scores)
    }

    /// The best play after each move, once an iteration has finished. The last mover's side always
    /// looks better, so a guess is the mean of the last two iterations.
    pub fn lines(&self) -> impl Iterator<Item = (Vec<Cell>, i32)> {
        let scores = self.scores.iter().zip(&self.earlier_scores);
        self.moves
            .iter()
            .zip(scores)
            .map(|(&first, (&(score, rest), &(earlier, _)))| {
                let rest = rest.to_le_bytes().into_iter();
                let rest = rest.map_while(|byte| cell(byte.checked_sub(1)?.into()));
                let is_guess = score.abs().max(earlier.abs()) < PROVEN;
                let score = if is_guess {
                    (score + earlier) / 2
                } else {
                    score
                };
                ([first].into_iter().chain(rest).collect(), score)
            })
    }

    pub fn finished_depth(&self) -> usize {
        self.depth - 1
    }

    /// The first of the moves with the highest score.
    pub fn best(&self) -> Option<Cell> {
        self.scores()
            .min_by_key(|&(_, score)| -score)
            .map(|(cell, _)| cell)
    }

    pub fn step(&mut self, nodes: u64) -> Progress<()> {
        let pause = self.nodes + nodes;
        while self.depth <= self.settings.depth && self.nodes < self.settings.budget {
            if self.nodes >= pause {
                return Progress::Working;
            }
            self.advance();
        }
        Progress::Done(())
    }

    fn advance(&mut self) {
        let ply = self.stack.len();
        let (cell, alpha, beta) = if let Some(frame) = self.stack.last_mut() {
            frame.trying = match self.killers[ply] {
                killer if frame.untried >> killer & 1 == 1 => killer,
                _ => best_of(frame.untried, &self.crossings),
            };
            frame.untried &= !(1 << frame.trying);
            (frame.trying, frame.alpha, frame.beta)
        } else if let Some(&cell) = self.moves.get(self.fresh_scores.len()) {
            let best = self.fresh_scores.iter().map(|&(score, _)| score).max();
            let best = best.unwrap_or(-INFINITY);
            (index(cell), best - self.settings.margin, INFINITY)
        } else {
            let finished = std::mem::take(&mut self.fresh_scores);
            self.earlier_scores = std::mem::replace(&mut self.scores, finished);
            self.depth += 1;
            return;
        };

        self.nodes += 1;
        if ply == 0 && self.board.wins() >> cell & 1 == 1 {
            return self.fresh_scores.push((WIN, 0));
        }
        self.board.play(cell);
        if let Some(score) = self.enter(-beta, -alpha) {
            self.back_up(-score);
        }
    }

    /// Scores the position, or else opens a frame for it. A frame opens only
    /// where the mover has no win, so no move made from one ends the game.
    fn enter(&mut self, alpha: i32, beta: i32) -> Option<i32> {
        let ply = self.stack.len() + 1;
        let left = self.depth - ply;
        if self.board.empty() == 0 {
            return Some(0);
        }
        if left == 0 {
            return Some((self.settings.evaluation)(&self.board));
        }
        if self.board.wins() != 0 {
            return Some(WIN - ply as i32);
        }
        let untried = match left {
            1 => self.board.empty(),
            _ => self.board.safe_moves(),
        };
        if untried == 0 {
            return Some(ply as i32 + 1 - WIN);
        }
        self.stack.push(Frame {
            best: 0,
            untried,
            trying: 0,
            alpha,
            beta,
        });
        None
    }

    /// Takes back the last move, which scored `score` for its maker.
    fn back_up(&mut self, mut score: i32) {
        let mut line = 0;
        loop {
            self.board.undo();
            let ply = self.stack.len();
            let Some(frame) = self.stack.last_mut() else {
                return self.fresh_scores.push((score, line));
            };
            if score > frame.alpha {
                (frame.alpha, frame.best) = (score, line << 8 | (frame.trying as Moves + 1));
            }
            if frame.alpha >= frame.beta {
                self.killers[ply] = frame.trying;
            } else if frame.untried != 0 {
                return;
            }
            (score, line) = (-frame.alpha, frame.best);
            self.stack.pop();
        }
    }
}
