//! The exact search. It answers one kind of question: does the side to move reach a score?
//! That is alpha-beta with a null window, on a stack of its own so that it can stop after any node.

use std::sync::Arc;

use super::{
    bits::{each, without_first},
    board::{Board, CELLS},
    book::Book,
    follow_up,
    order::Merits,
    score::{Range, win_at},
    table::Table,
};
use crate::rules::COLUMNS;

/// A question about a position in which there is a choice of safe moves, and no win at once.
#[derive(Clone, Copy, Default)]
struct Goal {
    board: Board,
    key: u64,
    target: i32,
    /// The answer that whoever asks is hoping for.
    wanted: bool,
}

/// A goal that is being searched. It is reached if any of its children has the wanted answer.
#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    target: i32,
    wanted: bool,
    began: u64,
    children: [Goal; COLUMNS as usize],
    /// The merit of each child still to try, with its index in the low three bits. The best is last.
    untried: [i32; COLUMNS as usize],
    left: usize,
}

pub struct Solver {
    book: Arc<Book>,
    table: Table,
    frames: Vec<Frame>,
    depth: usize,
    /// Whether the last goal to be settled had the answer that was wanted of it.
    went_well: bool,
    nodes: u64,
}

impl Solver {
    pub fn new(book: Arc<Book>, table: Table) -> Solver {
        Solver {
            book,
            table,
            frames: vec![Frame::default(); CELLS as usize],
            depth: 0,
            went_well: false,
            nodes: 0,
        }
    }

    /// The solver is of no use afterwards.
    pub fn take_table(&mut self) -> Table {
        std::mem::take(&mut self.table)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Drops any open question, and asks whether the side to move scores `target` or more.
    pub fn ask(&mut self, board: &Board, target: i32) {
        (self.depth, self.nodes) = (0, self.nodes + 1);
        if board.winning_moves() != 0 {
            self.went_well = win_at(board.plies + 1) >= target;
            return;
        }
        match self.settle(*board, target, true) {
            Ok(went_well) => self.went_well = went_well,
            Err(goal) => self.enter(goal),
        }
    }

    /// Works until the question is answered, or [`nodes`](Self::nodes) reaches `pause`.
    pub fn run(&mut self, pause: u64) -> Option<bool> {
        while self.depth > 0 {
            let frame = &mut self.frames[self.depth - 1];
            if self.went_well || frame.left == 0 {
                let work = self.nodes - frame.began;
                self.table
                    .put(frame.key, frame.target, self.went_well, work);
                self.went_well = self.went_well == frame.wanted;
                self.depth -= 1;
            } else if self.nodes >= pause {
                return None;
            } else {
                frame.left -= 1;
                let child = frame.children[frame.untried[frame.left] as usize & 7];
                self.enter(child);
            }
        }
        Some(self.went_well)
    }

    /// 1 if the side to move wins, 0 for a draw and −1 for a loss. It takes as long as it needs.
    pub fn value(&mut self, board: &Board) -> i32 {
        let mut reaches = |&target: &i32| {
            self.ask(board, target);
            self.run(u64::MAX) == Some(true)
        };
        [1, 0].into_iter().find(&mut reaches).unwrap_or(-1)
    }

    /// Settles a goal from what is known of its children, or else puts it on the stack.
    #[inline(always)]
    fn enter(&mut self, goal: Goal) {
        let Goal { board, target, .. } = goal;
        // An earlier sibling's search may have come here by another order of moves.
        if let Some(answer) = self.table.get(goal.key).reaches(target) {
            self.went_well = answer == goal.wanted;
            return;
        }
        self.nodes += 1;
        // This stands if a child settles the goal.
        self.went_well = goal.wanted;

        let mut moves = [(0, 0); COLUMNS as usize];
        let mut count = 0;
        for played in each(board.safe_moves()) {
            let next = board.after(played);
            match self.settle(next, 1 - target, false) {
                Ok(true) => return,
                Ok(false) => {}
                Err(child) => {
                    self.frames[self.depth].children[count] = child;
                    moves[count] = (played, next.other_threats);
                    count += 1;
                }
            }
        }

        // The table is read in a loop of its own, so that the waits for memory overlap.
        let frame = &mut self.frames[self.depth];
        let mut open = 0;
        for (index, child) in frame.children[..count].iter().enumerate() {
            match self.table.get(child.key).reaches(child.target) {
                Some(answer) if answer == child.wanted => return,
                Some(_) => {}
                None => {
                    frame.untried[open] = index as i32;
                    open += 1;
                }
            }
        }
        if open > 1 {
            let merits = Merits::new(&board);
            for sorted in 0..open {
                let index = frame.untried[sorted];
                let (played, threats) = moves[index as usize];
                let (rank, mut at) = (merits.of(&board, played, threats) << 3 | index, sorted);
                while at > 0 && frame.untried[at - 1] > rank {
                    frame.untried[at] = frame.untried[at - 1];
                    at -= 1;
                }
                frame.untried[at] = rank;
            }
        }
        (frame.key, frame.target, frame.wanted) = (goal.key, target, goal.wanted);
        (frame.began, frame.left) = (self.nodes, open);
        (self.depth, self.went_well) = (self.depth + 1, false);
    }

    /// Plays any forced moves, and says whether the answer is as wanted if that takes no search.
    /// The side to move has no win at once.
    #[inline(always)]
    fn settle(&self, mut board: Board, mut target: i32, mut wanted: bool) -> Result<bool, Goal> {
        loop {
            let safe = board.safe_moves();
            if safe == 0 {
                return Ok((-win_at(board.plies + 2) >= target) == wanted);
            }
            if without_first(safe) != 0 {
                break;
            }
            (board, target, wanted) = (board.after(safe), 1 - target, !wanted);
        }
        if follow_up::holds_below(&board, target) {
            return Ok(!wanted);
        }
        let lines = board.open_lines();
        let soonest = |lines, plies| if lines == 0 { 0 } else { win_at(plies) };
        let range = Range {
            least: -soonest(lines[1], board.plies + 4),
            most: soonest(lines[0], board.plies + 3),
        };
        let by_book = || Range::of_value(self.book.value(&board)?).reaches(target);
        match range.reaches(target).or_else(by_book) {
            Some(answer) => Ok(answer == wanted),
            None => Err(Goal {
                key: board.key(lines),
                board,
                target,
                wanted,
            }),
        }
    }
}
