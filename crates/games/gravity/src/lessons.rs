//! The steps of the lesson. The presentation has one message for each, in the same order.

use noughts_board::{
    Mark::{O, X},
    lesson::{Aim::*, Claim::*, Step},
};

use crate::RULES;

pub const BASICS: &[Step] = &[
    Step::look((RULES, X, "bbccdde"), Won),
    Step::task((RULES, X, "gbgcgd"), Win, WinsAt("g3")),
    Step::task((RULES, O, "aabbc"), GiveNoWin, RightAt("d6")),
    Step::task((RULES, X, "ccbdccbfddae"), Win, WinsAt("d3")),
    Step::task((RULES, X, "abcagbgc"), GiveNoWin, WrongAt("d6")),
    Step::task((RULES, X, "ccdd"), Fork, RightAt("b6 e6")),
];
