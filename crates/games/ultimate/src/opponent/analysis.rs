use std::{iter::successors, sync::Arc};

use noughts_board::{Cell, Game};
use noughts_search::{Analysis, Progress, Sliced, Variation};

use super::{
    board::Board,
    judge::Network,
    ranking::{Ranked, Ranking},
    score::{INFINITE, log_odds},
    search::Search,
};

/// The table soon forgets a line, so the lines are copied out of it after every so many nodes.
const NODES_BETWEEN_COPIES: u64 = 8192;

/// The best lines of a ranking as it deepens.
pub struct Deepening {
    search: Search,
    board: Board,
    ranking: Ranking,
    wanted: usize,
    budget: u64,
    /// The longest that is known of each move's line.
    copies: Vec<Vec<Cell>>,
}

impl Deepening {
    pub fn new(network: Arc<Network>, game: &Game, wanted: usize, budget: u64) -> Deepening {
        let board = Board::new(game.position());
        let moves: Vec<_> = board.moves().map(|played| (played, 0)).collect();
        let margin = if wanted > 1 { 2 * INFINITE } else { 0 };
        let mut search = Search::new(network, budget);
        Deepening {
            ranking: Ranking::new(&mut search, board, &moves, margin, u8::MAX),
            search,
            board,
            wanted,
            budget,
            copies: Vec::new(),
        }
    }

    fn line(&self, ranked: &Ranked) -> Vec<Cell> {
        let line = successors(Some((self.board, ranked.played)), |(board, played)| {
            let next = board.after(*played);
            Some((next, self.search.best_move(&next)?))
        });
        let plies = self.ranking.whole_depth().into();
        let line: Vec<_> = line.take(plies).map(|(_, played)| played.cell()).collect();
        self.copies
            .iter()
            .find(|copy| copy.starts_with(&line))
            .cloned()
            .unwrap_or(line)
    }
}

impl Sliced<()> for Deepening {
    fn step(&mut self, nodes: u32) -> Progress<()> {
        let pause = self.budget.min(self.search.nodes() + u64::from(nodes));
        let next_copy = (self.search.nodes() + 1).next_multiple_of(NODES_BETWEEN_COPIES);
        self.ranking.run(&mut self.search, pause.min(next_copy));
        if self.search.nodes() >= next_copy {
            self.copies = self
                .ranking
                .last_whole()
                .iter()
                .map(|it| self.line(it))
                .collect();
        }
        match self.ranking.is_done() || self.search.nodes() >= self.budget {
            true => Progress::Done(()),
            false => Progress::Working,
        }
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

impl Analysis for Deepening {
    fn lines(&self) -> Vec<Variation> {
        // A ranking counts the plies that its reductions take too, so it can pass the game's end.
        let depth = (self.ranking.whole_depth()).min(self.board.open_cells() as u8);
        let variation = |it: &Ranked| Variation::new(self.line(it), depth, log_odds(it.score));
        let best = self.ranking.last_whole().iter().take(self.wanted);
        best.map(variation).collect()
    }
}
