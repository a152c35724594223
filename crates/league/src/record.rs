use noughts_board::{Cell, Game, Mark, Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::text;

/// A finished game. X always starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Counts from 1.
    pub game: u32,
    pub x: String,
    pub o: String,
    /// They include the opening.
    #[serde(with = "text::cells")]
    pub moves: Vec<Cell>,
    #[serde(with = "text::outcome")]
    pub result: Outcome,
    /// By the side that was to move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Box<Forfeit>>,
}

/// Why a program lost a game without playing it out, and what its author needs to find the fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub kind: Fault,
    /// It follows the player's name: "was late: …".
    pub cause: String,
    /// What it was last asked.
    pub sent: String,
    pub answer: Option<String>,
    /// The end of its standard error.
    pub stderr: String,
    /// A shell command that asks it the same again.
    pub repeat: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Illegal,
    NotAMove,
    Crashed,
    Late,
    NotStarted,
}

impl Forfeit {
    /// The usual reason for it, where the cause does not show that.
    pub fn advice(&self) -> Option<&'static str> {
        let was_sent_json = self.sent.starts_with('{');
        let expected_json = ["JSONDecodeError", "JSON.parse"].map(|it| self.stderr.contains(it));
        Some(match self.kind {
            Fault::Crashed if !was_sent_json && expected_json.contains(&true) => {
                "It was sent only the moves. To be sent JSON, it needs .json. in its file's name, \
                as in first.json.py, or json: before its command."
            }
            Fault::Illegal => {
                "Choose one of the legal moves, and print only one for each line that you read. \
                A further one would be taken as your answer to the next line."
            }
            Fault::NotAMove => {
                "Print only the cell, as in b2, with no quotes, brackets or prompt for input. \
                Anything else belongs on standard error."
            }
            Fault::Late => {
                "Print a move, and a line's end, for each line as you read it: the input does not end. \
                Look for a loop that never ends. Except in Python and Node, flush the output."
            }
            Fault::Crashed | Fault::NotStarted => return None,
        })
    }
}

impl Record {
    pub fn player(&self, side: Mark) -> &str {
        match side {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    /// After the last move. If the game was forfeited, this side did it.
    pub fn turn(&self) -> Mark {
        Mark::BOTH[self.moves.len() % 2]
    }

    pub fn is_unstarted(&self) -> bool {
        (self.forfeit.as_ref()).is_some_and(|it| it.kind == Fault::NotStarted)
    }

    /// Where the game ended, in notation.
    pub fn position(&self, rules: Rules) -> String {
        let moves = self.moves.iter().map(|cell| format!(" {cell}"));
        rules.to_string() + &String::from_iter(moves)
    }

    /// Whether the moves lead to the result.
    pub(crate) fn check(&self, rules: Rules) -> Result<(), String> {
        let mut game = Game::new(rules, Mark::X);
        for &cell in &self.moves {
            (game.play(cell)).map_err(|cause| format!("{cell} is illegal: {cause}"))?;
        }
        match (game.outcome_between_computers(), &self.forfeit) {
            (Some(outcome), None) if outcome == self.result => Ok(()),
            (None, Some(_)) if self.result == Outcome::Win(self.turn().other()) => Ok(()),
            _ => Err("the moves do not lead to the result".to_owned()),
        }
    }
}
