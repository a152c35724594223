//! A position that knows the shape of every empty cell for both sides, and keeps them up to date
//! as moves are played and taken back.

use std::sync::Arc;

use noughts_board::{Cell, Game};
use noughts_search::mix;

use super::{
    Engine,
    evaluation::Evaluation,
    patterns::{DIGITS, FORCES, Force, OWN, SHUT, Shape},
    points::{POINTS, Point, Points, along, cell, point},
};
use crate::rules::RULES;

/// A side is 0 or 1. Which mark is which does not matter.
pub type Side = usize;

/// What a move changes all of, and so is kept for each ply.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub key: u64,
    pub turn: Side,
    /// How many marks there are.
    pub marks: i32,
    /// The last move and the one before. A pass is point 0.
    pub last: [Point; 2],
    pub empty: Points,
    /// The cells that are close to some mark, whether or not they are empty.
    pub near: Points,
    /// Where each side would make a four or better.
    pub fours: [Points; 2],
    /// How many cells each side has of each force.
    counts: [[u8; 16]; 2],
    /// How long the journal is once the move has been made.
    pub changes: usize,
}

/// One side's shape changed on one cell.
#[derive(Clone, Copy)]
pub struct Change {
    point: u16,
    pub side: u8,
    patterns_before: u16,
    pub before: Shape,
    pub after: Shape,
}

#[derive(Clone)]
pub struct Board {
    pub engine: Arc<Engine>,
    /// For each point and direction, each side's line.
    lines: Box<[[[u16; 2]; 4]; POINTS]>,
    /// For each point and side, four bits for each direction. They are all 0 unless it is empty.
    patterns: Box<[[u16; 2]; POINTS]>,
    shapes: Box<[[Shape; 2]; POINTS]>,
    /// 15 on an empty point, to mask a pattern with, and else 0.
    vacancy: Box<[u8; POINTS]>,
    pub now: Ply,
    earlier: Vec<Ply>,
    journal: Vec<Change>,
    evaluation: Evaluation,
    /// How many moves have been played, whether or not they were taken back.
    pub nodes: u64,
}

const _: () = assert!(FORCES <= 16);

impl Board {
    /// The side that started is 0.
    pub fn new(engine: &Arc<Engine>, game: &Game) -> Board {
        let mut board = Board {
            engine: engine.clone(),
            lines: Box::new([[[0; 2]; 4]; POINTS]),
            patterns: Box::new([[0; 2]; POINTS]),
            shapes: Box::new([[Shape::default(); 2]; POINTS]),
            vacancy: Box::new([0; POINTS]),
            now: Ply::default(),
            earlier: Vec::new(),
            journal: Vec::new(),
            evaluation: Evaluation::default(),
            nodes: 0,
        };
        board.now.empty = RULES.cells().iter().map(point).collect();
        for point in board.now.empty.iter() {
            let mut patterns = 0;
            for direction in 0..4 {
                let digits = along(point, direction).into_iter().zip(DIGITS);
                let walls = digits.filter(|&(it, _)| cell(it).is_none());
                let line = walls.map(|(_, digit)| SHUT * digit).sum();
                board.lines[point][direction] = [line; 2];
                patterns |= engine.patterns.of_line(line) << (4 * direction);
            }
            board.vacancy[point] = 15;
            (0..2).for_each(|side| board.set(point, side, patterns));
        }
        board.now.changes = board.journal.len();
        (game.moves().iter()).for_each(|&cell| board.play(point(cell)));
        board.nodes = 0;
        board
    }

    pub fn play(&mut self, played: Point) {
        let (played, side) = (played % POINTS, self.now.turn % 2);
        self.begin_ply(played);
        self.now.key ^= mix(side as u64 + 1, (played as u64) << 8);
        self.now.marks += 1;
        self.now.empty.toggle(played);
        self.now.near = self.now.near | self.engine.neighbours[played];
        self.vacancy[played] = 0;
        (0..2).for_each(|side| self.set(played, side, 0));

        let weights = if side == 0 { [OWN, SHUT] } else { [SHUT, OWN] };
        // The changes are gathered first, without a branch that could not be predicted.
        let (mut changed, mut count) = ([(0u16, 0u8, 0u16); 64], 0);
        for direction in 0..4 {
            // Seen from the first of these points, the move is the last of its line.
            for (point, digit) in along(played, direction)
                .into_iter()
                .zip(DIGITS.into_iter().rev())
            {
                for side in 0..2 {
                    let line = &mut self.lines[point][direction][side];
                    *line += weights[side] * digit;
                    let pattern =
                        self.engine.patterns.of_line(*line) & u16::from(self.vacancy[point]);
                    let before = self.patterns[point][side];
                    let after = before & !(15 << (4 * direction)) | pattern << (4 * direction);
                    changed[count % 64] = (point as u16, side as u8, after);
                    count += usize::from(after != before);
                }
            }
        }
        for &(point, side, patterns) in &changed[..count] {
            self.set(point.into(), side.into(), patterns);
        }
        self.now.changes = self.journal.len();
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

    #[inline(always)]
    fn set(&mut self, point: Point, side: Side, patterns: u16) {
        let (point, side) = (point % POINTS, side % 2);
        let after = self.engine.patterns.shape(patterns);
        let before = std::mem::replace(&mut self.shapes[point][side], after);
        self.journal.push(Change {
            point: point as u16,
            side: side as u8,
            patterns_before: std::mem::replace(&mut self.patterns[point][side], patterns),
            before,
            after,
        });
        let counts = &mut self.now.counts[side];
        counts[before.force()] = counts[before.force()].wrapping_sub(1);
        counts[after.force()] = counts[after.force()].wrapping_add(1);
        if before.has(Force::BareFour) != after.has(Force::BareFour) {
            self.now.fours[side].toggle(point);
        }
    }

    pub fn undo(&mut self) {
        let played = self.now.last[0] % POINTS;
        let Some(before) = self.earlier.pop() else {
            return;
        };
        self.now = before;
        self.evaluation.forget_beyond(self.earlier.len());
        if played == 0 {
            return;
        }
        self.vacancy[played] = 15;
        let weights = if before.turn == 0 {
            [OWN, SHUT]
        } else {
            [SHUT, OWN]
        };
        for direction in 0..4 {
            for (point, digit) in along(played, direction)
                .into_iter()
                .zip(DIGITS.into_iter().rev())
            {
                let lines = &mut self.lines[point][direction];
                *lines = [lines[0] - weights[0] * digit, lines[1] - weights[1] * digit];
            }
        }
        // No cell changes twice for one side in a move, so the order does not matter.
        for change in self.journal.drain(before.changes..) {
            let (point, side) = (
                usize::from(change.point) % POINTS,
                usize::from(change.side) % 2,
            );
            self.patterns[point][side] = change.patterns_before;
            self.shapes[point][side] = change.before;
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
        let (height, network) = (self.earlier.len(), &self.engine.network);
        (self.evaluation).score(network, &self.journal, height, self.now.turn)
    }

    #[inline(always)]
    pub fn shape(&self, point: Point, side: Side) -> Shape {
        self.shapes[point % POINTS][side % 2]
    }

    #[inline(always)]
    pub fn pattern(&self, point: Point, side: Side, direction: usize) -> u16 {
        self.patterns[point % POINTS][side % 2] >> (4 * direction) & 15
    }

    /// How many cells have just this force. The count of quiet ones means nothing.
    #[inline(always)]
    pub fn count(&self, side: Side, force: Force) -> u8 {
        self.now.counts[side % 2][force as usize]
    }

    #[inline(always)]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.vacancy[point % POINTS] != 0
    }
}

/// For each point, those within two cells of it, and those three away in a line.
pub fn neighbours() -> Box<[Points; POINTS]> {
    let mut all = Box::new([Points::default(); POINTS]);
    for from in RULES.cells() {
        let offsets = (-3..=3i8).flat_map(|right| (-3..=3i8).map(move |down| (right, down)));
        let is_near = |&(right, down): &(i8, i8)| {
            right.abs().max(down.abs()) < 3 || right * down == 0 || right.abs() == down.abs()
        };
        let cells = offsets
            .filter(is_near)
            .filter_map(|(right, down)| Cell::offset(from, right, down));
        all[point(from)] = cells.map(point).collect();
    }
    all
}
