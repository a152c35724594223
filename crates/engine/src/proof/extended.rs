use super::{
    search::{Arena, Node},
    table::Table,
};
use crate::{
    bits::{mix, ones, several},
    board::{Board, MOVER, WAITER},
    grid::without,
};

/// Games in which marks vanish. An extra mark can hurt here, so every shortcut
/// argues only from which marks will still stand at a given move.
pub struct Extended {
    board: Board,
    crossings: [u8; 64],
}

impl Extended {
    pub fn new(board: Board) -> Extended {
        Extended {
            crossings: board.grid.crossings(),
            board,
        }
    }

    /// The attacker's moves after which no one reply blocks every line that it
    /// could finish in time. That reply's mark lasts for three moves at least,
    /// so `within` must be at most 3.
    fn unanswerable(&self, within: usize) -> u64 {
        let board = &self.board;
        // Replies that block all lines with a move to spare, and all lines through each cell.
        let mut block_spare = board.empty() | board.leaving(0);
        let mut block_through = [!0; 64];
        let mut on_lines = 0;
        for moves in 2..=within {
            let own = board.kept(MOVER, moves);
            let lacking = board.grid.lacking(own, board.kept(WAITER, moves - 1));
            board
                .grid
                .each(lacking[moves - 1], |line| block_spare &= line);
            if block_spare == 0 {
                return !0;
            }
            board
                .grid
                .each(without(lacking[moves], lacking[moves - 1]), |line| {
                    on_lines |= line;
                    ones(line & !own).for_each(|cell| block_through[cell] &= line);
                });
        }
        let last_block = if several(block_spare) { 0 } else { block_spare };
        ones(on_lines & board.empty())
            .filter(|&cell| block_spare & block_through[cell] & !(1 << cell) == 0)
            .fold(last_block, |moves, cell| moves | 1 << cell)
    }

    /// Favours cells on nearly complete lines, the attacker's above all.
    fn score(&self, node: &mut Node) {
        let board = &self.board;
        node.scores = self.crossings;
        let attacker = if node.attacking { MOVER } else { WAITER };
        for side in [MOVER, WAITER] {
            let lacking = board
                .grid
                .lacking(board.kept(side, 2), board.kept(1 - side, 1 + side));
            let weights: &[(usize, u8)] = if side == attacker {
                &[(2, 24), (3, 6)]
            } else {
                &[(2, 18)]
            };
            for &(gaps, weight) in weights {
                board.grid.each(lacking[gaps], |line| {
                    ones(line & node.untried).for_each(|cell| {
                        node.scores[cell] = node.scores[cell].saturating_add(weight)
                    });
                });
            }
        }
    }
}

impl Arena for Extended {
    fn play(&mut self, cell: usize) {
        self.board.play(cell);
    }

    fn undo(&mut self) {
        self.board.undo();
    }

    fn examine(&mut self, node: &mut Node, table: &Table, nodes: &mut u64) -> Option<bool> {
        let (attacking, within) = (node.attacking, usize::from(node.within));
        if within == 0 || self.board.empty() == 0 {
            return Some(false);
        }
        if self.board.wins() != 0 {
            return Some(attacking);
        }
        node.untried = self.board.safe_moves();
        if node.untried == 0 {
            return Some(!attacking);
        }
        if within == 1 {
            return Some(false);
        }
        if !several(node.untried) {
            return None;
        }
        if within > 2 {
            let key = mix(self.board.key(2 * within), attacking.into());
            if let Some(wins) = table.get(key).wins_within(node.within) {
                return Some(wins);
            }
            node.key = Some(key);
        }
        if attacking && within <= 3 {
            node.untried &= self.unanswerable(within);
        }
        if several(node.untried) {
            *nodes += 1;
            self.score(node);
        }
        None
    }
}
