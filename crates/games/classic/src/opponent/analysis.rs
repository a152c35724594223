use noughts_board::Game;
use noughts_search::{Analysis, Progress, Sliced, Variation};

use super::{
    evaluation,
    lookahead::{INFINITY, Lookahead, Settings},
};
use crate::board::Board;

/// The evaluation's lead that counts for one unit of log-odds, fitted to the results of Expert's
/// games. A lead means much where short lines have room, and little where most games are drawn.
const ROOMY_SCALE: f32 = 12.0;
const DRAWISH_SCALE: f32 = 96.0;
/// One of these nodes takes as long as so many of a proof, which evaluates nothing.
const NODE_COST: u64 = 4;
/// The first iteration has a node for each move, and must finish.
const LEAST_NODES: u64 = 128;

/// The best lines of an ever deeper alpha-beta search.
pub struct Deepening {
    lookahead: Lookahead,
    wanted: usize,
    scale: f32,
}

impl Deepening {
    pub fn new(game: &Game, wanted: usize, budget: u64) -> Deepening {
        let settings = Settings {
            evaluation: evaluation::open_lines,
            depth: game.most_plies_left(),
            margin: if wanted > 1 { 2 * INFINITY } else { 0 },
            budget: budget.div_ceil(NODE_COST).max(LEAST_NODES),
        };
        let (board, moves) = (Board::new(game.position()), game.legal_moves());
        let is_roomy =
            game.rules().starter_wins() || board.grid.k <= 4 && game.rules().cells().len() >= 30;
        Deepening {
            scale: if is_roomy { ROOMY_SCALE } else { DRAWISH_SCALE },
            lookahead: Lookahead::new(board, moves.iter().collect(), settings),
            wanted,
        }
    }
}

impl Sliced<()> for Deepening {
    fn step(&mut self, nodes: u32) -> Progress<()> {
        self.lookahead.step(u64::from(nodes).div_ceil(NODE_COST))
    }

    fn nodes(&self) -> u64 {
        self.lookahead.nodes() * NODE_COST
    }
}

impl Analysis for Deepening {
    fn lines(&self) -> Vec<Variation> {
        let depth = self.lookahead.finished_depth();
        // There are few, and a general sort would add kilobytes to every visit.
        let mut lines: Vec<(_, i32)> = Vec::new();
        for line in self.lookahead.lines() {
            lines.insert(lines.partition_point(|it| it.1 >= line.1), line);
        }
        let variation = |(moves, score): (_, i32)| {
            Variation::new(moves, depth as u8, score as f32 / self.scale)
        };
        lines.into_iter().take(self.wanted).map(variation).collect()
    }
}
