//! Reading positions and writing answers, for `move`, `solve` and `analyse` alike.

use std::{ffi::OsString, io, process::ExitCode};

use noughts_board::{Game, NotationError, is_blank};
use noughts_referee::Line;

use super::{
    Result,
    lines::{self, print},
};

#[derive(clap::Args)]
pub struct Positions {
    /// A rule set and the moves so far, X first, such as: 5x5k4 c3 b2.
    /// A board may stand for the moves: 3x3k3 x.o/.x./...
    /// Left out, positions are read from standard input, one a line
    #[arg(value_name = "POSITION")]
    words: Vec<String>,
}

impl Positions {
    /// Writes a line of JSON for each position, or for what is wrong with it.
    pub fn answer_in_json<T: serde::Serialize>(
        self,
        answer: impl Fn(&Game) -> T,
    ) -> Result<ExitCode> {
        self.answer(
            |game| Ok(serde_json::to_string(&answer(game))?),
            |cause| serde_json::json!({ "error": cause }).to_string(),
        )
    }

    /// Writes one line for each position; `refuse` words the line for a bad one.
    pub fn answer(
        self,
        mut answer: impl FnMut(&Game) -> Result<String>,
        refuse: fn(&str) -> String,
    ) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        if !self.words.is_empty() {
            print(&answer(&noughts_games::position(&self.words.join(" "))?)?)?;
            return Ok(status);
        }

        for line in lines::decoded(io::stdin()) {
            let Some(game) = read(&line?) else {
                continue;
            };
            let reply = game.map_err(Into::into).and_then(|game| answer(&game));
            let reply = reply.unwrap_or_else(|error| {
                status = ExitCode::FAILURE;
                refuse(&error.to_string())
            });
            if !print(&reply)? {
                break;
            }
        }
        Ok(status)
    }
}

/// `None` for a blank line.
pub fn read(line: &Line) -> Option<std::result::Result<Game, NotationError>> {
    match line.is_cut {
        true => Some(Err(NotationError::TooLong)),
        false => (!is_blank(&line.text)).then(|| noughts_games::position(&line.text)),
    }
}

/// Puts a space before a board such as `-x-/---/---`, lest it be taken for options.
/// Letting positions start with a hyphen would swallow any options that follow them.
pub fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &str| text.chars().all(|c| "xXoO-._/|, ".contains(c));
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text != "--" && is_board(text) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
