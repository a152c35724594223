//! Negamax with alpha-beta, on a stack of its own so that it can stop after any node.
//!
//! A score within the window is the search's value, and one outside it is a bound. At any
//! depth, a score beyond [`PROVEN`] on the side of its bound is a proof. At the depth
//! [`EXACT`], every score is.

mod children;
mod habits;
mod looks;
mod node;
mod pruning;

use std::sync::Arc;

use habits::Habits;
use looks::{Look, Seen};
use node::{Attempt, Node};
use noughts_search::Memory;
use pruning::PLY;
pub use pruning::Pruning;

use crate::{
    opponent::{
        board::Board,
        judge::{Judge, Network},
        score::{self, INFINITE, PROVEN, win_at},
        table::{Entry, Table},
    },
    places::Move,
};

/// The depth of a search to the end of the game, which leaves nothing out.
pub const EXACT: u8 = u8::MAX;
const TO_THE_END: i32 = EXACT as i32 * PLY;

/// The work of opening a position, of readying the network for its moves, and of scoring one.
const OPENING_COST: u64 = 6;
const READYING_COST: u64 = 3;
const SCORING_COST: u64 = 5;
/// So much takes about as long as a node of the classic searches, which budgets rely on.
const WORK_PER_NODE: u64 = 7;

pub struct Search {
    pub pruning: Pruning,
    judge: Judge,
    table: Table,
    seen: Seen,
    habits: Habits,

    /// Nodes beyond `open` are kept only to be reused.
    path: Vec<Node>,
    open: usize,
    /// The score of the node that closed last, for its own mover.
    returned: Option<i32>,

    work: u64,
}

impl Search {
    /// The table is sized for so many nodes.
    pub fn new(network: Arc<Network>, nodes: u64) -> Search {
        let table = Table::for_nodes(nodes);
        Search {
            pruning: Pruning::TUNED,
            seen: Seen::new(table.slots().div_ceil(4)),
            judge: Judge::new(network),
            table,
            habits: Habits::new(),

            path: Vec::new(),
            open: 0,
            returned: None,
            work: 0,
        }
    }

    /// A proof does not deepen by steps, so it seldom comes back to a position's moves.
    pub fn for_proofs(network: Arc<Network>) -> Search {
        Search {
            table: Table::for_nodes(u64::MAX),
            seen: Seen::new(1 << 12),
            ..Search::new(network, 0)
        }
    }

    /// Carries on with all that an earlier search learnt, if its table is as large.
    pub fn recalled(network: Arc<Network>, nodes: u64, memory: Option<&Memory>) -> Search {
        let kept = memory.and_then(Memory::take);
        match kept.filter(|it: &Search| it.table.slots() == Table::slots_for(nodes)) {
            Some(kept) => Search { work: 0, ..kept },
            None => Search::new(network, nodes),
        }
    }

    /// Ends the search, and leaves it for the next.
    pub fn remember(&mut self, memory: &Memory) {
        let spent = Search {
            work: self.work,
            ..Search::new(self.judge.network(), 0)
        };
        memory.keep(std::mem::replace(self, spent));
    }

    /// The move that did best when a position was last searched, if that is still known.
    pub fn best_move(&self, board: &Board) -> Option<Move> {
        let best = self.table.get(board.key())?.best();
        board
            .moves()
            .find(|&legal| legal == best && !board.frame.is_lost())
    }

    /// A move's score for the side that makes it, with no search.
    pub fn glance(&mut self, board: &Board, played: Move) -> i32 {
        self.judge.take(board, played.board.into());

        Look::new(&mut self.judge, board, played).score.into()
    }

    pub fn nodes(&self) -> u64 {
        self.work / WORK_PER_NODE
    }

    /// Drops any search in hand, and keeps the table. `depth` is in plies.
    pub fn start(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) {
        self.open = 0;
        self.work += OPENING_COST;
        self.returned = score::plain(&board.frame)
            .or_else(|| self.enter(board, i32::from(depth) * PLY, alpha, beta));
    }

    /// Works until the score is found or `nodes()` reaches `pause`.
    pub fn run(&mut self, pause: u64) -> Option<i32> {
        while self.open > 0 {
            if self.nodes() >= pause {
                return None;
            }
            self.returned = match self.returned {
                Some(score) => self.receive(-score),
                None => self.try_next(),
            };
        }
        self.returned
    }

    /// Opens a node after the last open one, unless its score is quick to find.
    fn enter(&mut self, board: Board, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.work += OPENING_COST;
        let (plies, hopes) = (board.frame.plies, board.frame.hopes());
        // The mover has no win at once, or the position would be plain.
        let most = i32::from(hopes.0) * win_at(plies + 3);
        let least = -i32::from(hopes.1) * win_at(plies + 2);
        if most <= alpha {
            return Some(most);
        } else if least >= beta {
            return Some(least);
        }

        let key = board.key();
        self.seen
            .warm(key, board.frame.playable.trailing_zeros() as usize);
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|it| it.answer(plies, depth as i16, alpha, beta)) {
            return Some(score);
        }
        let favourite = entry.map(Entry::best);
        let depth = match favourite.is_none() && depth != TO_THE_END {
            true => self.pruning.for_unseen(depth),
            false => depth,
        };

        if self.open == self.path.len() {
            self.path.push(Node::default());
        }
        let node = &mut self.path[self.open];
        (node.board, node.key, node.depth) = (board, key, depth);
        (node.floor, node.beta) = (alpha, beta.min(most));
        (node.best, node.next) = (-INFINITE, 0);
        node.children.clear();
        (node.top, node.has_favourite) = (-INFINITE, false);
        self.open += 1;
        self.score_children(favourite).then(|| self.close())
    }

    /// Goes on to the last open node's next child that needs a search, or closes the node.
    fn try_next(&mut self) -> Option<i32> {
        let (node, pruning) = (&mut self.path[self.open - 1], &self.pruning);
        while let Some(child) = node
            .children
            .get(node.next)
            .filter(|_| node.best < node.beta)
        {
            let attempt = match node.next {
                0 => Attempt::Full,
                _ => Attempt::NullWindow,
            };
            if node.depth == TO_THE_END {
                node.left = TO_THE_END;
                return self.descend(attempt, TO_THE_END);
            }
            let (played, score) = (child.played, i32::from(child.look.score));
            let (left, reduction) = pruning.depth_for(node);
            node.left = left;
            if left > reduction {
                let is_reduced = reduction > 0;
                return self.descend(
                    if is_reduced {
                        Attempt::Reduced
                    } else {
                        attempt
                    },
                    left - reduction,
                );
            } else if left > 0 && score > node.alpha() {
                return self.descend(attempt, left);
            }
            // Counting the estimate also keeps a loss from seeming proven.
            node.consider(played, score);
            node.next += 1;
        }
        if node.is_partial && node.best < node.beta && !self.score_children(None) {
            return None;
        }
        Some(self.close())
    }

    fn descend(&mut self, attempt: Attempt, depth: i32) -> Option<i32> {
        let node = &mut self.path[self.open - 1];
        node.attempt = attempt;
        let board = node.board.after(node.children[node.next].played);
        let alpha = node.alpha();
        let beta = match attempt {
            Attempt::Full => node.beta,
            _ => alpha + 1,
        };
        self.enter(board, depth, -beta, -alpha)
    }

    /// Takes the score of the last open node's child in hand.
    fn receive(&mut self, score: i32) -> Option<i32> {
        let node = &mut self.path[self.open - 1];
        let left = node.left;
        if score > node.alpha() {
            match node.attempt {
                Attempt::Reduced if score < PROVEN => {
                    return self.descend(Attempt::NullWindow, left);
                }
                Attempt::Reduced | Attempt::NullWindow if score < node.beta => {
                    return self.descend(Attempt::Full, left);
                }
                _ => {}
            }
        }
        node.consider(node.children[node.next].played, score);
        node.next += 1;
        None
    }

    fn close(&mut self) -> i32 {
        self.open -= 1;
        let node = &self.path[self.open];
        let (plies, best) = (node.board.frame.plies, node.best_move);
        if node.best > node.floor {
            self.habits.learn(node, self.pruning.haste);
        }
        let entry = Entry::new(
            node.key,
            plies,
            node.best,
            node.bound(),
            node.depth as i16,
            best,
        );
        self.table.put(entry);
        node.best
    }
}
