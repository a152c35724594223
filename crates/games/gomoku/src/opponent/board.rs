//! A position that knows the shape of every empty cell for both sides, and keeps them up to date
//! as moves are played and taken back.

use std::sync::Arc;

use noughts_board::Game;
use noughts_search::mix;

use super::{
    Engine,
    evaluation::Evaluation,
    lines::Lines,
    patterns::{Force, Shape},
    points::{POINTS, Point, Points, REACH, STEPS, point},
};
use crate::rules::RULES;

/// A side is 0 or 1. Which mark is which does not matter.
pub type Side = usize;

/// What is kept whole for each ply.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub key: u64,
    pub turn: Side,
    /// How many marks there are.
    pub marks: i32,
    /// The last move and the one before. A pass is point 0.
    pub last: [Point; 2],
    /// The cells that are close to some mark, whether or not they are empty.
    pub near: Points,
    /// Where each side would make a four or better.
    pub fours: [Points; 2],
    /// How many cells each side has of each force but the first: a byte for each.
    counts: [u64; 2],
    /// How long the journal is.
    changes: usize,
}

#[derive(Clone, Copy, Default)]
struct Square {
    /// A byte for each direction, with side 0's pattern in its low half. All are 0 unless it is empty.
    patterns: u32,
    shapes: [Shape; 2],
}

/// A move changed a pattern of one cell.
#[derive(Clone, Copy, Default)]
pub struct Change {
    before: Square,
    after: [Shape; 2],
    point: u32,
}

impl Change {
    /// A side's shape before and after.
    #[inline(always)]
    pub fn of(&self, side: Side) -> [Shape; 2] {
        [self.before.shapes[side], self.after[side]]
    }
}

#[derive(Clone)]
pub struct Board {
    pub engine: Arc<Engine>,
    lines: Lines,
    squares: Box<[Square; POINTS]>,
    pub empty: Points,
    pub now: Ply,
    earlier: Vec<Ply>,
    journal: Vec<Change>,
    evaluations: [Evaluation; 2],
    /// How many moves have been played, whether or not they were taken back.
    pub nodes: u64,
}

impl Board {
    /// The side that started is 0.
    pub fn new(engine: &Arc<Engine>, game: &Game) -> Board {
        let mut board = Board {
            engine: engine.clone(),
            lines: Lines::new(),
            squares: Box::new([Square::default(); POINTS]),
            empty: RULES.cells().iter().map(point).collect(),
            now: Ply::default(),
            earlier: Vec::new(),
            journal: Vec::new(),
            evaluations: Default::default(),
            nodes: 0,
        };
        for point in board.empty.iter() {
            let of_window = |window| engine.patterns.of_window(window >> (2 * REACH));
            let patterns = u32::from_le_bytes(board.lines.windows(point).map(of_window));
            board.set(&[(point as u32, patterns)]);
        }
        (game.moves().iter()).for_each(|&cell| board.play(point(cell)));
        board.nodes = 0;
        board
    }

    pub fn play(&mut self, played: Point) {
        let side = self.now.turn;
        self.begin_ply(played);
        self.now.key ^= mix(side as u64 + 1, (played as u64) << 8);
        self.now.marks += 1;
        self.now.near = self.now.near | self.engine.neighbours[played % POINTS];
        self.empty.toggle(played);
        self.lines.toggle(played, side);

        // The changes are gathered first, without a branch that could not be predicted.
        let (mut changed, mut count) = ([(played as u32, 0); 64], 1);
        let (patterns, squares) = (&self.engine.patterns, &*self.squares);
        for (direction, window) in self.lines.windows(played).into_iter().enumerate() {
            for place in [0, 1, 2, 3, 5, 6, 7, 8] {
                let point = (played + place * STEPS[direction])
                    .wrapping_sub(REACH * STEPS[direction])
                    % POINTS;
                let before = squares[point].patterns;
                let pattern = u32::from(patterns.of_window(window >> (2 * place)));
                let after = before & !(255 << (8 * direction)) | pattern << (8 * direction);
                changed[count % 64] = (point as u32, after);
                count += usize::from(after != before);
            }
        }
        self.set(&changed[..count]);
    }

    /// Gives the turn away. It is taken back as a move is.
    pub fn pass(&mut self) {
        self.begin_ply(0);
    }

    #[inline(always)]
    fn begin_ply(&mut self, played: Point) {
        self.earlier.push(self.now);
        self.nodes += 1;
        self.now.turn ^= 1;
        self.now.key = !self.now.key;
        self.now.last = [played, self.now.last[0]];
    }

    /// Gives points their new patterns.
    #[inline(always)]
    fn set(&mut self, changed: &[(u32, u32)]) {
        let (table, squares) = (&self.engine.patterns, &mut *self.squares);
        let (mut counts, fours) = (self.now.counts, &mut self.now.fours);
        self.journal
            .extend(changed.iter().map(|&(point, patterns)| {
                let shapes = table.shapes(patterns);
                let before = std::mem::replace(
                    &mut squares[point as usize % POINTS],
                    Square { patterns, shapes },
                );
                for side in 0..2 {
                    let (old, new) = (before.shapes[side], shapes[side]);
                    counts[side] = counts[side]
                        .wrapping_add(new.tally())
                        .wrapping_sub(old.tally());
                    fours[side].toggle_if(
                        point as usize,
                        old.has(Force::BareFour) != new.has(Force::BareFour),
                    );
                }
                Change {
                    before,
                    after: shapes,
                    point,
                }
            }));
        (self.now.counts, self.now.changes) = (counts, self.journal.len());
    }

    pub fn undo(&mut self) {
        let (played, Some(before)) = (self.now.last[0], self.earlier.last()) else {
            return;
        };
        self.now = *before;
        self.earlier.pop();
        let height = self.earlier.len();
        (self.evaluations.iter_mut()).for_each(|it| it.forget_beyond(height));
        if played != 0 {
            self.empty.toggle(played);
            self.lines.toggle(played, self.now.turn);
            // No cell changes twice in a move, so the order does not matter.
            for change in &self.journal[self.now.changes..] {
                self.squares[change.point as usize % POINTS] = change.before;
            }
            self.journal.truncate(self.now.changes);
        }
    }

    /// How many moves and passes could be taken back.
    pub fn height(&self) -> usize {
        self.earlier.len()
    }

    pub fn undo_to(&mut self, height: usize) {
        (height..self.height()).for_each(|_| self.undo());
    }

    /// The network's score for the side to move.
    pub fn evaluate(&mut self) -> i32 {
        self.catch_up(self.now.turn);
        self.evaluations[self.now.turn % 2].score(&self.engine.network)
    }

    /// Saves work for the scoring of this position's children.
    pub fn prepare_children(&mut self) {
        self.catch_up(self.now.turn ^ 1);
    }

    fn catch_up(&mut self, mover: Side) {
        let (height, network) = (self.earlier.len(), &self.engine.network);
        self.evaluations[mover % 2].catch_up(network, &self.journal, height, mover % 2);
    }

    #[inline(always)]
    pub fn shape(&self, point: Point, side: Side) -> Shape {
        self.squares[point % POINTS].shapes[side % 2]
    }

    #[inline(always)]
    pub fn pattern(&self, point: Point, side: Side, direction: usize) -> u16 {
        (self.squares[point % POINTS].patterns >> (8 * direction + 4 * side) & 15) as u16
    }

    /// How many cells have just this force, which is not the first.
    #[inline(always)]
    pub fn count(&self, side: Side, force: Force) -> u8 {
        (self.now.counts[side % 2] >> (8 * (force as u32 - 1))) as u8
    }
}
