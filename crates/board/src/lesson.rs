//! The steps that a game's lessons are made of. The pupil is always X.

use crate::{Game, Mark, Rules};

/// One position of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    rules: Rules,
    first: Mark,
    moves: &'static str,
    pub kind: Kind,
    /// What its words say of the position. The tests prove it.
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It is only looked at.
    Picture,
    Task(Aim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// One move that keeps the position's value.
    Hold,
    /// The rest of the game against Master, with every move keeping its value.
    PlayOut,
    /// Send O to the small board that stands in the place of this cell of 3×3.
    SendTo(&'static str),
    WinBoard,
    /// Leave O no small board to win.
    GiveNoBoard,
    /// Leave O no choice of small board.
    Confine,
    /// Leave O no win at once.
    GiveNoWin,
    /// Leave O no fork.
    GiveNoFork,
    /// Make two ways to win.
    Fork,
}

/// Cells are written with spaces between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// X has made a line.
    Won,
    /// With best play it is a draw.
    Drawn,
    /// X can force a win.
    Winning,
    /// Just these moves win at once, and no other wins at all.
    WinsAt(&'static str),
    /// O threatens to win here and nowhere else, and X cannot win first.
    Threat(&'static str),
    /// The last move made two ways to win, at these cells, and the other side is lost.
    Forked(&'static str),
    /// These moves fork, and no other wins.
    ForksAt(&'static str),
    /// O has no threat yet, but gets a fork after any move except these.
    ForkStoppedAt(&'static str),
    /// These moves draw, and all others lose.
    SafeAt(&'static str),
    /// No first move loses. The cells are on [so many lines](Claim::LINE_COUNTS).
    LineCounts,
    /// X loses this mark with its next move.
    Vanishes(&'static str),
    /// This mark has just gone, and would have completed a line.
    LineVanished(&'static str),
    /// The next move goes in the small board in this place.
    SentTo(&'static str),
    /// The last move won a small board and sent the other side to it, who may now play in any other.
    SentToWonBoard,
    /// This move wins a small board, and sends O to a board where it wins the game.
    BoardLoses(&'static str),
    /// This move wins a small board that can be in no line of either side's, and lets a win go.
    BoardIsWorthless(&'static str),
    /// Only this move wins. It sends O to a board where every move lets X win at once.
    Cornered(&'static str),
    /// These are the moves that miss the task's aim.
    WrongAt(&'static str),
    /// These are the moves that meet it.
    RightAt(&'static str),
}

impl Claim {
    /// For each cell of 3×3, in reading order.
    pub const LINE_COUNTS: [u8; 9] = [3, 2, 3, 2, 4, 2, 3, 2, 3];
}

/// The rules, the side that started, and the moves.
type Moves = (Rules, Mark, &'static str);

impl Step {
    pub const fn look((rules, first, moves): Moves, claim: Claim) -> Step {
        let kind = Kind::Picture;
        Step {
            rules,
            first,
            moves,
            kind,
            claim,
        }
    }

    pub const fn task(moves: Moves, aim: Aim, claim: Claim) -> Step {
        Step {
            kind: Kind::Task(aim),
            ..Step::look(moves, claim)
        }
    }

    pub fn game(&self) -> Game {
        Game::from_moves(self.rules, self.first, self.moves).expect("the tests read every step")
    }
}
