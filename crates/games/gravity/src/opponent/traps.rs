//! How likely the other side is to go wrong after each of our moves.

use noughts_board::{Cell, Game};

use noughts_search::{
    Temperature, UNLIMITED,
    root_search::{Candidate, Side, Task},
    softmax,
};

use super::{
    bits::bit,
    board::Board,
    features::{Network, SURE, opinion},
};

/// The network at this temperature stands in for a good player who is not perfect.
const HUMAN: Temperature = Temperature::from_tenths(10);

/// How often even such a player moves without looking.
const CARELESS: f32 = 0.4;

struct Reply {
    candidate: usize,
    cell: Cell,
    chance: f32,
    is_mistake: bool,
}

pub struct Traps {
    /// The likeliest come first, as the nodes may not last for all.
    replies: Vec<Reply>,
    next: usize,
    /// If the game is lost, a mistake is a reply that lets the win go. Otherwise it is one that loses.
    is_lost: bool,
}

impl Traps {
    /// Looks at the replies to the chosen candidates, none of which may lose at once.
    pub fn new<'a>(
        network: &Network,
        game: &Game,
        candidates: impl Iterator<Item = (usize, &'a Candidate)>,
        is_lost: bool,
    ) -> Traps {
        let mut replies = Vec::new();
        for (candidate, &Candidate { cell, .. }) in candidates {
            let Ok(position) = game.position().after(cell) else {
                continue;
            };
            let board = Board::new(&position);
            let cells = Vec::from_iter(position.legal_moves());
            let score = |cell| match bit(cell) & board.safe_moves() {
                0 => -SURE,
                safe => opinion(network, &board, safe),
            };
            let reply = |(cell, chance): (Cell, f32)| Reply {
                candidate,
                cell,
                chance: (1.0 - CARELESS) * chance + CARELESS / cells.len() as f32,
                is_mistake: false,
            };
            replies.extend(
                softmax::chances(&cells, score, HUMAN)
                    .into_iter()
                    .map(reply),
            );
        }
        replies.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Traps {
            replies,
            next: 0,
            is_lost,
        }
    }

    pub fn next_task(&self, max_nodes: u64) -> Option<Task> {
        self.replies.get(self.next).map(|reply| Task {
            candidate: reply.candidate,
            reply: Some(reply.cell),
            side: if self.is_lost { Side::Them } else { Side::Us },
            within: UNLIMITED,
            max_nodes,
        })
    }

    /// Takes the answer to the last task, or `None` if it was given up.
    pub fn record(&mut self, wins: Option<bool>) {
        self.replies[self.next].is_mistake = wins == Some(!self.is_lost);
        self.next += 1;
    }

    /// The chance of a proven mistake after a candidate.
    pub fn chance(&self, candidate: usize) -> f32 {
        let is_counted = |it: &&Reply| it.candidate == candidate && it.is_mistake;
        let mistakes = self.replies.iter().filter(is_counted);
        mistakes.fold(0.0, |sum, it| sum + it.chance)
    }
}
