//! Alpha-beta. It leaves most moves out, so even a win that it finds is not proven.

use std::sync::Arc;

use super::{
    board::Board,
    pace::{Deeper, Pace, Spent},
    patterns::Force,
    points::{POINTS, Point},
    policy::MoveStack,
    pruning::{self, DEFENCE_COST, FOUR_COST, PLY, UNKNOWN_COST},
    table::{Bound, Table},
    tactics::Glance,
};

/// A win scores this, less the marks on the board at its end.
pub const WIN: i32 = 30_000;
/// Any higher score is a win.
pub const WINNING: i32 = WIN - 1000;
pub const INFINITE: i32 = WIN + 1;
/// The most nodes for one search of fours.
pub const FOURS_NODES: u64 = 40;
/// History stays within this of 0, which is worth so much promise.
const MOST_HISTORY: i32 = 1024;
const HISTORY_PROMISE: i32 = 19;

/// The score of a win in so many moves by the side to move, with so many marks on the board.
#[inline(always)]
pub fn win_in(moves: u8, marks: i32) -> i32 {
    WIN - marks - 2 * i32::from(moves) + 1
}

#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The network's score, and the table's move.
    guess: i32,
    first: Point,
    is_forced: bool,
}

pub struct Search {
    pub board: Board,
    pub table: Table,
    pub pace: Arc<Pace>,
    moves: MoveStack,
    /// For each side, how often a cell has lately been good enough.
    history: Box<[[i16; POINTS]; 2]>,
}

impl Search {
    pub fn new(board: Board, table: Table, pace: Arc<Pace>) -> Search {
        Search {
            board,
            table,
            pace,
            moves: MoveStack::default(),
            history: Box::new([[0; POINTS]; 2]),
        }
    }

    /// Takes back whatever a search that ran out of nodes has left on the board.
    pub fn unwind(&mut self, height: usize) {
        self.board.undo_to(height);
        self.moves.cut_to(0);
    }

    /// The score of a move for the side that makes it, which must not be a five.
    #[inline(always)]
    pub async fn score_of(
        &mut self,
        played: Point,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.board.play(played);
        let score = self.score(depth, -beta, -alpha).await?;
        self.board.undo();
        Ok(-score)
    }

    #[inline(always)]
    async fn score(&mut self, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.pace.rest(self.board.nodes).await?;
        match self.settle(depth, alpha, beta) {
            Ok(score) => Ok(score),
            Err(node) => self.expand(node).await,
        }
    }

    /// The score, if it takes no choice among moves.
    fn settle(&mut self, depth: i32, alpha: i32, beta: i32) -> Result<i32, Node> {
        let (key, marks) = (self.board.now.key, self.board.now.marks);

        let mut node = Node {
            depth,
            alpha,
            beta,
            guess: 0,
            first: 0,
            is_forced: false,
        };
        match self.board.glance() {
            Glance::Wins(moves) => return Ok(win_in(moves, marks)),
            Glance::Loses => return Ok(marks + 2 - WIN),
            Glance::Full => return Ok(0),
            Glance::MustBlock(block) if depth <= 0 => {
                self.board.play(block);
                let score = self.settle(depth, -beta, -alpha);
                self.board.undo();
                return score.map(|it| -it);
            }
            Glance::MustBlock(first) => {
                return Err(Node {
                    first,
                    is_forced: true,
                    ..node
                });
            }
            Glance::Open => {}
        }
        if alpha >= win_in(3, marks) {
            return Ok(alpha);
        }
        let is_null_window = beta - alpha == 1;
        let entry = self.table.get(key);
        let known = i32::from(entry.score);
        let is_deep_enough = i32::from(entry.depth) >= depth || known.abs() >= WINNING;
        let decides = match entry.bound {
            Bound::None => false,
            Bound::AtLeast => known >= beta,
            Bound::AtMost => known <= alpha,
            Bound::Exact => is_null_window || depth <= 0,
        };
        if decides && is_deep_enough {
            return Ok(known);
        }
        node.first = entry.best();
        node.guess = self.board.evaluate();
        let guess = node.guess;
        if depth <= 0 && guess >= beta {
            return Ok(guess);
        }
        let is_far_above = guess - pruning::margin_above(depth) >= beta;
        if is_null_window && is_far_above && beta > -WINNING && !self.board.is_threatened() {
            return Ok(guess);
        }
        if entry.bound == Bound::None
            && let Some((first, moves)) = self.board.win_by_fours(self.board.nodes + FOURS_NODES)
        {
            self.table.put(
                key,
                win_in(moves, marks),
                Bound::AtLeast,
                depth.max(0),
                first,
            );
            return Ok(win_in(moves, marks));
        }
        let is_far_below =
            is_null_window && guess + pruning::margin_below(depth) <= alpha && alpha < WINNING;
        if depth <= 0 || is_far_below {
            self.table.put(key, guess, Bound::Exact, 0, 0);
            return Ok(guess);
        }
        Err(node)
    }

    fn expand(&mut self, node: Node) -> Deeper<'_, i32> {
        Box::pin(async move {
            let Node {
                mut depth,
                mut alpha,
                beta,
                guess,
                first,
                is_forced,
            } = node;
            if is_forced {
                return self.score_of(first, depth, alpha, beta).await;
            }
            self.board.prepare_children();
            let (key, side) = (self.board.now.key, self.board.now.turn % 2);
            let (is_null_window, is_threatened) = (beta - alpha == 1, self.board.is_threatened());
            let may_pass = is_null_window && !is_threatened && self.board.now.last[0] != 0;
            if may_pass
                && beta > -WINNING
                && let Some(depth) = pruning::depth_after_pass(depth, guess - beta)
            {
                self.board.pass();
                let score = -self.score(depth, -beta, -alpha).await?;
                self.board.undo();
                if score >= beta {
                    return Ok(score.min(WINNING - 1).max(beta));
                }
            }
            if first == 0 && depth >= 3 * PLY {
                depth -= UNKNOWN_COST;
            }
            let step = if is_threatened { DEFENCE_COST } else { PLY };

            let (height, mut top) = (self.moves.height(), None);
            let (mut best, mut best_move, mut tried) = (-INFINITE, 0, 0);
            loop {
                // The table's move is often enough, so the others are listed only after it.
                let (played, gap) = if tried == 0 && self.board.empty.contains(first) {
                    (first, 0)
                } else {
                    let history = &self.history[side];
                    let bonus = |it: Point| {
                        i32::from(history[it % POINTS]) * HISTORY_PROMISE / MOST_HISTORY
                    };
                    let top = *top.get_or_insert_with(|| {
                        self.moves.add(&self.board, self.board.candidates(), bonus)
                    });
                    match self.moves.take_best(height) {
                        Some(ranked) if ranked.point() == first => continue,
                        Some(ranked) => (ranked.point(), (top - ranked.promise()).max(0)),
                        None => break,
                    }
                };
                if tried > 0 && pruning::skips(depth, tried, gap, best <= -WINNING) {
                    break;
                }
                let shape = self.board.shape(played, side);
                let left = depth
                    - if shape.has(Force::BareFour) {
                        FOUR_COST
                    } else {
                        step
                    };
                let mut score = alpha + 1;
                if tried > 0 {
                    let reduction = pruning::reduction(depth, tried, gap, is_null_window);
                    if reduction > PLY / 4 && left > 0 {
                        score = self
                            .score_of(played, left - reduction, alpha, alpha + 1)
                            .await?;
                    }
                    if score > alpha {
                        score = self.score_of(played, left, alpha, alpha + 1).await?;
                    }
                }
                if tried == 0 || score > alpha && score < beta {
                    score = self.score_of(played, left, alpha, beta).await?;
                }
                tried += 1;
                best = best.max(score);
                let history = &mut self.history[side][played % POINTS];
                let reward = (depth * if score >= beta { 2 } else { -1 } / 2).clamp(-256, 256);
                *history += (reward - i32::from(*history) * reward.abs() / MOST_HISTORY) as i16;
                if score > alpha {
                    (alpha, best_move) = (score, played);
                    if score >= beta {
                        break;
                    }
                }
            }
            self.moves.cut_to(height);
            let bound = match best_move {
                0 => Bound::AtMost,
                _ if best >= beta => Bound::AtLeast,
                _ => Bound::Exact,
            };
            self.table.put(key, best, bound, depth, best_move);
            Ok(best)
        })
    }
}
