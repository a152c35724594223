//! The network's guesses, a few plies deep. They stand in until the solver has its proofs.

use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game};
use noughts_search::{Analysis, Progress, Sliced, Variation};

use super::{
    bits::{bit, each},
    board::Board,
    features::{Network, SURE, opinion},
};

/// A step searches one whole move, which at this depth still takes only a few milliseconds.
const DEEPEST: u8 = 5;
/// An opinion takes as long as so many of the solver's nodes.
const OPINION_NODES: u64 = 8;

/// Log-odds for the side that makes the first of these moves. They are listed last first.
type Scored = (f32, Vec<u64>);

pub struct Deepening {
    network: Arc<Network>,
    board: Board,
    cells: CellSet,
    wanted: usize,
    budget: u64,
    nodes: u64,
    /// The plies of `finished`. Both lists have the best first.
    depth: u8,
    finished: Vec<Scored>,
    fresh: Vec<Scored>,
}

impl Deepening {
    pub fn new(network: Arc<Network>, game: &Game, wanted: usize, budget: u64) -> Deepening {
        Deepening {
            network,
            board: Board::new(game.position()),
            cells: game.rules().cells(),
            wanted,
            budget,
            nodes: 0,
            depth: 0,
            finished: Vec::new(),
            fresh: Vec::new(),
        }
    }

    /// Alpha-beta for one move, and so many plies after it.
    fn score(&mut self, board: Board, played: u64, plies: u8, alpha: f32, beta: f32) -> Scored {
        if played & board.own_threats != 0 {
            return (SURE, vec![played]);
        }
        let next = board.after(played);
        if next.moves() == 0 {
            return (0.0, vec![played]);
        }
        let replies = [next.winning_moves(), next.safe_moves(), next.moves()];
        if plies == 0 {
            self.nodes += OPINION_NODES;
            let score = match replies {
                [0, 0, _] => SURE,
                [0, ..] => opinion(&self.network, &board, played),
                _ => -SURE,
            };
            return (score, vec![played]);
        }
        let (mut score, mut line) = (f32::INFINITY, Vec::new());
        for reply in each(replies.into_iter().find(|&it| it != 0).unwrap_or(0)) {
            let (theirs, rest) = self.score(next, reply, plies - 1, -beta.min(score), -alpha);
            if -theirs < score {
                (score, line) = (-theirs, rest);
            }
            if score <= alpha {
                break;
            }
        }
        line.push(played);
        (score, line)
    }

    fn cell(&self, played: u64) -> Option<Cell> {
        self.cells.iter().find(|&it| bit(it) == played)
    }
}

impl Sliced<()> for Deepening {
    fn step(&mut self, _nodes: u32) -> Progress<()> {
        if self.depth == DEEPEST || self.depth > 0 && self.nodes >= self.budget {
            return Progress::Done(());
        }
        self.nodes += 1;
        match each(self.board.moves()).nth(self.fresh.len()) {
            Some(played) => {
                let scored = self.score(self.board, played, self.depth, -SURE, SURE);
                let place = self.fresh.partition_point(|it| it.0 >= scored.0);
                self.fresh.insert(place, scored);
            }
            None => (self.finished, self.depth) = (std::mem::take(&mut self.fresh), self.depth + 1),
        }
        Progress::Working
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Analysis for Deepening {
    fn lines(&self) -> Vec<Variation> {
        let variation = |(log_odds, line): &Scored| {
            let moves = line.iter().rev().filter_map(|&it| self.cell(it));
            Variation::new(moves.collect(), self.depth, *log_odds)
        };
        let best = self.finished.iter().take(self.wanted);
        best.map(variation).collect()
    }
}
