//! The network's inputs. Each is a row of its first layer.
//!
//! They come in three groups, each of which depends on little: a small board's, the frame's and
//! the turn's. Each kind of feature is about a cell, a place or a line, and most kinds come twice:
//! for the mover, and then for the waiter.

use crate::{
    opponent::{
        board::{CLOSED, Frame},
        lines::{free_lines, places_on},
    },
    places::{ALL, LINES, Places, Sides, ones, place_in_image},
};

// Of a cell:
const MARK: usize = 0;
/// A mark here would win the board.
const THREAT: usize = MARK + 2 * 81;

// Of a small board:
const PLACES: usize = THREAT + 2 * 81;
/// How well a side stands on an open board, in one of `STRENGTHS` steps.
const STRENGTH: usize = PLACES;
const STRENGTHS: usize = 11;
const NEAR: usize = STRENGTH + 2 * STRENGTHS * 9;
const SHUT: usize = NEAR + 2 * 9;
const WON: usize = SHUT + 9;
/// A side could win the board, but it is on no line left to that side, or on one with one board won, or two.
const WORTH: usize = WON + 2 * 9;
/// One mark here wins a side the game.
const DECIDER: usize = WORTH + 2 * 3 * 9;
/// The mover is sent here: whether it can win a board, and whether the waiter has a decider.
const SENT: usize = DECIDER + 2 * 9;
/// The same for a free move. It is said of the centre, which no image moves.
const FREE: usize = SENT + 4 * 9;
/// Of a place in the board that the mover is sent to: it is empty, and would win that for whom.
const OPTION: usize = FREE + 4 * 9;

/// Of a line of boards: a side could still make it, and has none, one or two of them.
const LINE: usize = OPTION + 4 * 9;
pub const FEATURES: usize = LINE + 2 * 3 * LINES.len();

/// What a feature becomes in one of the board's eight images.
pub fn image(feature: usize, image: usize) -> usize {
    let moved = |place| place_in_image(place % 9, image);
    match feature {
        ..PLACES => feature - feature % 81 + 9 * moved(feature / 9) + moved(feature),
        PLACES..LINE => feature - feature % 9 + moved(feature),
        _ => {
            let line = (feature - LINE) % LINES.len();
            let places: Places = ones(LINES[line]).map(|place| 1 << moved(place)).sum();
            feature - line + LINES.iter().take_while(|&&it| it != places).count()
        }
    }
}

fn each(places: impl Into<u32>, first: usize, put: &mut impl FnMut(usize)) {
    ones(places).for_each(|place| put(first + place));
}

pub fn of_small(small: usize, marks: Sides, put: &mut impl FnMut(usize)) {
    if marks == CLOSED {
        return put(SHUT + small);
    }
    for (side, marks) in [marks, marks.swapped()].into_iter().enumerate() {
        let [bare, begun, last] = free_lines(marks.own(), marks.other());
        let threats = places_on(last) & marks.empty();
        each(marks.own(), MARK + 81 * side + 9 * small, put);
        each(threats, THREAT + 81 * side + 9 * small, put);
        let strength = match (threats.count_ones(), begun.count_ones()) {
            (0, 0) => (bare.count_ones() + 1).min(6) / 2,
            (0, begun) => 3 + begun.min(4),
            (1, begun) => 8 + begun.min(1),
            _ => 10,
        };
        put(STRENGTH + 9 * (STRENGTHS * side + strength as usize) + small);
        if threats != 0 {
            put(NEAR + 9 * side + small);
        }
    }
}

/// All that the frame's features depend on.
#[derive(Clone, Copy)]
pub struct Standing([Sides; 3]);

impl Standing {
    #[inline]
    pub fn of(frame: &Frame) -> Standing {
        Standing([frame.won, frame.dead, frame.deciders()])
    }

    #[inline]
    pub fn key(self) -> u64 {
        let [won, dead, deciders] = self.0;
        (won.packed() << 18 | dead.packed()) << 18 | deciders.packed()
    }

    pub fn features(self, put: &mut impl FnMut(usize)) {
        for (side, sets) in [self.0, self.0.map(Sides::swapped)].into_iter().enumerate() {
            let [won, dead, deciders] = sets.map(Sides::own);
            each(won, WON + 9 * side, put);
            each(deciders, DECIDER + 9 * side, put);
            let lines = free_lines(won, dead);
            let [bare, begun, last] = lines.map(|it| places_on(it) & !won);
            let idle = ALL & !(won | dead | bare | begun | last);
            for (worth, boards) in [idle, begun & !last, last].into_iter().enumerate() {
                each(boards, WORTH + 9 * (3 * side + worth), put);
            }
            for (held, lines) in lines.into_iter().enumerate() {
                each(lines, LINE + LINES.len() * (3 * side + held), put);
            }
        }
    }
}

/// All that the turn's features depend on.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The first feature, of which every position has just one.
    situation: usize,
    /// For a board that the mover is sent to, its empty places and those that would win it.
    empty: Places,
    threats: Sides,
}

impl Turn {
    /// `marks` gives a small board's.
    #[inline(always)]
    pub fn of(frame: &Frame, marks: impl FnOnce(usize) -> Sides) -> Turn {
        let can_take = frame.near.own() & frame.playable != 0;
        let is_threatened = frame.deciders().other() != 0;
        let kind = 9 * (2 * usize::from(can_take) + usize::from(is_threatened));
        let small = frame.playable.trailing_zeros() as usize;
        let (first, marks) = match frame.playable.is_power_of_two() {
            true => (SENT + small, marks(small)),
            false => (FREE + 4, CLOSED),
        };
        let empty = marks.empty();
        Turn {
            situation: first + kind,
            empty,
            threats: Sides(marks.completions().0 & Sides::new(empty, empty).0),
        }
    }

    #[inline]
    pub fn key(self) -> u64 {
        ((self.situation as u64) << 9 | u64::from(self.empty)) << 18 | self.threats.packed()
    }

    pub fn features(self, put: &mut impl FnMut(usize)) {
        put(self.situation);
        for place in ones(self.empty) {
            let wins = |places: Places| usize::from(places >> place & 1);
            put(OPTION + 9 * (wins(self.threats.own()) + 2 * wins(self.threats.other())) + place);
        }
    }
}

/// All of a position's features.
#[cfg(any(test, feature = "training"))]
pub fn of_board(board: &super::board::Board, put: &mut impl FnMut(usize)) {
    (0..9).for_each(|small| of_small(small, board.marks[small], put));
    Standing::of(&board.frame).features(put);
    Turn::of(&board.frame, |small| board.marks[small]).features(put);
}
