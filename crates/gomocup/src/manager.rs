//! What a manager says to a brain, and how it reads the replies.

use std::time::Duration;

use noughts_board::{Cell, Game, Mark, Position, Rules, excerpt, plain_words};

use crate::words::{keyword, point, read_point};

pub const END: &str = "END";

/// The protocol's largest time, in milliseconds. As the time left, it means that there is no limit.
const UNLIMITED: u128 = i32::MAX as u128;
/// So many words of a brain's complaint are passed on.
const COMPLAINT_WORDS: usize = 20;

/// Whether these are the rules of the protocol: any empty cell is a move, marks stay, and five win.
pub fn carries(rules: Rules) -> bool {
    let is_one_board =
        (rules.cells().iter()).all(|cell| Position::new(rules, Mark::X).region_of(cell).is_none());
    rules.k() == 5 && rules.mark_limit().is_none() && !rules.marks_fall() && is_one_board
}

pub fn start(rules: Rules) -> String {
    match (rules.columns(), rules.rows()) {
        (columns, rows) if columns == rows => format!("START {columns}"),
        (columns, rows) => format!("RECTSTART {columns},{rows}"),
    }
}

/// Asks for a brain's first move of a game.
pub fn first_move(game: &Game, time: Duration) -> String {
    let mut lines = vec![
        format!("INFO timeout_turn {}", time.as_millis().min(UNLIMITED)),
        "INFO timeout_match 0".to_owned(),
        "INFO rule 0".to_owned(),
        format!("INFO time_left {UNLIMITED}"),
    ];
    if game.moves().is_empty() {
        lines.push("BEGIN".to_owned());
    } else {
        let stone = |(ply, &cell)| match game.mover(ply) == game.position().turn() {
            true => format!("{},1", point(cell)),
            false => format!("{},2", point(cell)),
        };
        lines.push("BOARD".to_owned());
        lines.extend(game.moves().iter().enumerate().map(stone));
        lines.push("DONE".to_owned());
    }
    lines.join("\n")
}

/// Asks for its answer to the opponent's move.
pub fn turn(cell: Cell) -> String {
    format!("INFO time_left {UNLIMITED}\nTURN {}", point(cell))
}

/// Takes up its suggestion, to which it replies with the move.
pub fn play(cell: Cell) -> String {
    format!("PLAY {}", point(cell))
}

/// Whether a brain's line is only for people to read, and its reply is yet to come.
pub fn is_remark(line: &str) -> bool {
    matches!(keyword(line).0.as_str(), "MESSAGE" | "DEBUG")
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Move(Cell),
    Suggest(Cell),
    /// `ERROR` or `UNKNOWN`, and the reason that was given, on one short line.
    Refusal(String),
    Other,
}

impl Reply {
    pub fn read(line: &str) -> Reply {
        let (word, rest) = keyword(line);
        match word.as_str() {
            "OK" => Reply::Ok,
            "SUGGEST" => read_point(rest).map_or(Reply::Other, Reply::Suggest),
            "ERROR" | "UNKNOWN" => {
                let words = plain_words(line).take(COMPLAINT_WORDS).map(excerpt);
                Reply::Refusal(Vec::from_iter(words).join(" "))
            }
            _ => read_point(line).map_or(Reply::Other, Reply::Move),
        }
    }
}
