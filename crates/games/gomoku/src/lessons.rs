//! The steps of the lesson. The presentation has one message for each, in the same order.

use noughts_board::{
    Mark::{O, X},
    lesson::{Aim::*, Claim::*, Step},
};

use crate::RULES;

const TWO_THREES: &str = "h8 h7 g8 f8 i8 i9 j7 g6 j6 k10 j5 j4";

pub const THREATS: &[Step] = &[
    Step::look((RULES, X, "h8 h7 g9 g8 i7 i8 f10 i9 j6"), Won),
    Step::task((RULES, O, "h8 h9 g8 f8 i8 i7 j8"), GiveNoWin, RightAt("k8")),
    Step::task((RULES, X, "h8 h7 i9 i7 g7 g10"), Fork, RightAt("f6 j10")),
    Step::task((RULES, O, "h8 g8 h7 i9 h9"), GiveNoFork, RightAt("h6 h10")),
    Step::task(
        (RULES, O, "g9 h9 f10 g7 i7"),
        GiveNoFork,
        RightAt("j6 h8 e11"),
    ),
    Step::task((RULES, X, TWO_THREES), Fork, RightAt("j8")),
];
