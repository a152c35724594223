//! The steps of each lesson. The presentation has one message for each, in the same order.

use noughts_board::{
    Mark::{O, X},
    lesson::{Aim::*, Claim::*, Step},
};

use crate::RULES;

const LAST_BOARD: &str = "g2 b5 d6 a7 b3 e8 f4 i1 g3 a8 b6 d9 c9 h7 d3 c7 h3 d7 a2 b4 e2 d5 a6 b9 \
    e9 f8 i6 i8 i4 h1 e3 e7 e1 c3 i9 h8 d4 c2 g6 b7 g8 c4 i3 h9 f7 c6 b2 e4 c5 g5 a5 a4";

pub const BASICS: &[Step] = &[
    Step::look((RULES, X, "e4"), SentTo("b1")),
    Step::task((RULES, X, "e4 d2"), SendTo("b2"), RightAt("b5")),
    Step::task((RULES, X, "e4 e2 e6 e8"), WinBoard, RightAt("e5")),
    Step::look((RULES, X, "e4 e2 e6 e8 e5"), SentToWonBoard),
    Step::task((RULES, O, "e4 e2 e6 d8 a4"), GiveNoBoard, WrongAt("b2")),
    Step::task((RULES, X, LAST_BOARD), Win, WinsAt("b1")),
];

/// O has two in a row in several boards.
const TRAPS: &str = "f7 g1 b1 e3 d7 c2 i5 g4 b2 f6 g8 a5 c5 h6 f8 g5 b6 d8 c6 i9 g7";
/// The middle right board is won, and so is the bottom middle one.
const TWO_CLOSED: &str = "g5 c4 i3 h8 e6 f9 i9 h7 f2 g6 c8 i5 h5 d4 a1 c2 h6 f8 h4 d2 b6 f7";
/// The top left board would give O the top row.
const BAIT: &str = "c4 g2 a6 b8 f6 h7 f1 i2 i5 i6 g8 b5 d4 b2 f4 i1 h2 d6 b7 d3 b9 e7 d1 a1 c3 \
    h8 e4 f3 g9 a9 c7 i3 g7 a3 a8 a5 c5 g6 c8 g5 b4 f2 h4 e3 d8 b6 d9 a7 c2 h6";
/// Each line through the middle left board has a board of each side.
const WORTHLESS: &str = "g8 a5 c5 i4 h1 d2 c4 h3 f7 i2 i5 g4 a3 b9 e9 f8 g5 a6 c7 g3 a7 b2 e5 f6 i9 \
    i8 h5 f4 i3 h7 f3 h9 e7 e3 d7 b1 e1 d1 a1 b3 h8 e4 e2 d5 b5 d4 b7 f1 i1 g2";
/// Two boards are open, and X needs only one of them.
const CORNERED: &str = "i5 h5 e5 f5 i4 g3 b9 f9 h7 d2 a5 b4 f3 g7 a1 b3 d8 c4 h1 e3 d9 c9 h8 f4 g1 \
    b1 e1 f1 i1 h9 d7 b2 e4 f2 h4 e2 e6 c8 i6 g9 b8 c7 a4 c6";

pub const STRATEGY: &[Step] = &[
    Step::task((RULES, O, TRAPS), GiveNoBoard, RightAt("c1 a3")),
    Step::task((RULES, X, TWO_CLOSED), Confine, WrongAt("i2 h3")),
    Step::task((RULES, X, BAIT), GiveNoWin, BoardLoses("d7")),
    Step::task((RULES, X, WORTHLESS), Hold, BoardIsWorthless("c6")),
    Step::task((RULES, X, CORNERED), PlayOut, Cornered("i9")),
];
