//! Finds a node's children, and puts them in order.

use super::{READYING_COST, SCORING_COST, Search, TO_THE_END, looks::Look, node::Child};
use crate::places::{Move, ones};

impl Search {
    /// Works on the last open node. Returns whether a child reaches beta with no search.
    ///
    /// It stops early at a promising child, and is called again if that one disappoints.
    pub(super) fn score_children(&mut self, favourite: Option<Move>) -> bool {
        let (node, pruning) = (&mut self.path[self.open - 1], &self.pruning);
        let board = node.board;
        let tried = node.children.first().map(|it| it.played);
        // A proof takes far longer from a good move than from the best.
        let is_hasty = tried.is_none() && node.depth != TO_THE_END;
        let mut is_ready = false;
        node.is_partial = false;
        for small in ones(board.frame.playable) {
            let looks = self.seen.entry(node.key, small);
            let records = self.habits.records(&board, small);
            let first = favourite.map_or(self.habits.latest(&board, small), |it| it.place);
            for place in ones_from(board.marks[small].empty(), first) {
                let played = Move {
                    board: small as u8,
                    place: place as u8,
                };
                let is_new = looks.known >> place & 1 == 0;
                if is_new {
                    if !is_ready {
                        self.judge.take(&board, small);
                        (is_ready, self.work) = (true, self.work + READYING_COST);
                    }
                    looks.places[place] = Look::new(&mut self.judge, &board, played);
                    looks.known |= 1 << place;
                    self.work += SCORING_COST;
                }
                let look = looks.places[place];
                let merit = pruning.merit(look, [records[0][place], records[1][place]]);
                node.top = node.top.max(merit.into());
                if Some(played) == tried {
                    continue;
                }

                let score = i32::from(look.score);
                let is_leaf = || node.depth <= pruning.cost(look);
                if look.is_plain() || score >= node.beta && is_leaf() {
                    node.consider(played, score);
                    if node.best >= node.beta {
                        return true;
                    }
                    continue;
                }
                let child = Child {
                    look,
                    played,
                    merit,
                };
                let is_favourite = Some(played) == favourite;
                let may_hurry = is_hasty && is_new && !node.has_favourite;
                if may_hurry && pruning.is_promising(look, node.beta) {
                    node.children.clear();
                    node.is_partial = true;
                }
                if is_favourite {
                    node.children.insert(0, child);
                    node.has_favourite = true;
                } else {
                    node.insert(child);
                }
                if node.is_partial {
                    return false;
                }
            }
        }
        false
    }
}

/// The places, but with one of them first if it is among them.
#[inline]
fn ones_from(places: u16, first: u8) -> impl Iterator<Item = usize> {
    let first = places & 1 << first;
    ones(u32::from(first) | u32::from(places & !first) << 16).map(|bit| bit % 16)
}
