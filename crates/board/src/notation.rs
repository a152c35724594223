//! Games as people type them: `5x5k4 1. c3 b2`.

use std::fmt;

use crate::{
    BoardError, Cell, Game, IllegalMove, Mark, Rulebook, Rules, RulesError, excerpt, text::is_space,
};

/// Room for the longest game, with move numbers and generous spacing.
pub const MAX_NOTATION_BYTES: usize = 16 * 1024;

/// What may follow a move, as in chess.
const REMARKS: [char; 4] = ['#', '+', '!', '?'];

/// `number` counts moves from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("the position is longer than {MAX_NOTATION_BYTES} bytes")]
    TooLong,
    #[error("the position is empty: it starts with a rule set, such as 3x3k3")]
    Empty,
    #[error("\"{word}\" is not a possible rule set: {cause}")]
    Rules { word: String, cause: RulesError },
    #[error("move {number}, \"{word}\", is not a cell: they go from a1 to {last}")]
    NotACell {
        number: usize,
        word: String,
        last: Cell,
    },
    #[error("move {number}, \"{word}\", is illegal: {cause}")]
    Illegal {
        number: usize,
        word: String,
        cause: IllegalMove,
    },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("a board comes after its rule set, as in 3x3k3 x.o/.x./...")]
    BoardWithoutRules,
}

impl Game {
    /// Reads a rule set of one of these games, and its moves, X first.
    pub fn read(text: &str, books: &[&dyn Rulebook]) -> Result<Game, NotationError> {
        let (rules, moves) = split_rules(text, books)?;
        Game::from_moves(rules, Mark::X, moves)
    }

    /// Replays a typed list of moves.
    pub fn from_moves(rules: Rules, first: Mark, moves: &str) -> Result<Game, NotationError> {
        if moves.len() > MAX_NOTATION_BYTES {
            return Err(NotationError::TooLong);
        }
        let mut game = Game::new(rules, first);
        game.reserve(moves.len().div_ceil("a1,".len()));
        let words = without_result(without_tags(moves)).split(is_separator);
        let words = words.map(|word| without_move_number(word).trim_end_matches(REMARKS));
        let words = words.flat_map(|word| {
            let is_run = rules.book().is_run_of_moves(word);
            word.split_inclusive(move |_| is_run)
        });
        for (word, number) in words.zip(1..) {
            let cell = rules.book().read_move(game.position(), word);
            let cell = cell.ok_or_else(|| NotationError::NotACell {
                number,
                word: excerpt(word),
                last: rules.cells().iter().last().unwrap_or(Cell::A1),
            })?;
            game.play(cell).map_err(|cause| NotationError::Illegal {
                number,
                word: excerpt(word),
                cause,
            })?;
        }
        Ok(game)
    }
}

/// The rule set that text starts with, and the rest.
pub fn split_rules<'a>(
    text: &'a str,
    books: &[&dyn Rulebook],
) -> Result<(Rules, &'a str), NotationError> {
    if text.len() > MAX_NOTATION_BYTES {
        return Err(NotationError::TooLong);
    }
    let text = without_tags(text);
    if text.is_empty() {
        return Err(NotationError::Empty);
    }
    let (word, rest) = text.split_once(is_separator).unwrap_or((text, ""));
    let rules = Rules::read(word, books).map_err(|cause| NotationError::Rules {
        word: excerpt(word),
        cause,
    })?;
    Ok((rules, rest))
}

/// Writes the rule set and the moves; who started is not part of the notation.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules())?;
        self.moves()
            .iter()
            .try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Quotes are among them because a spreadsheet may put them around every cell.
pub(crate) fn is_separator(letter: char) -> bool {
    is_space(letter) || matches!(letter, ',' | ';' | '"')
}

/// Whether a line holds nothing but tags, or separators as a spreadsheet's empty row does.
pub fn is_blank(line: &str) -> bool {
    without_tags(line).is_empty()
}

/// Drops the tags that a record begins with, such as `[Site "N/A"]`, and the separators around them.
pub fn without_tags(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        match text.strip_prefix('[').and_then(|tag| tag.split_once(']')) {
            Some((_, rest)) => text = rest,
            None => return text,
        }
    }
}

/// Drops a closing result, such as `1-0`. It is not checked, as a player may have resigned.
pub fn without_result(text: &str) -> &str {
    const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
    let trimmed = text.trim_end_matches(|letter| is_separator(letter) || letter == '.');
    let (before, last) = trimmed.rsplit_once(is_separator).unwrap_or(("", trimmed));
    match RESULTS.contains(&last.replace('–', "-").as_str()) {
        true => before,
        false => text,
    }
}

/// Strips `1.`, `1...` or `1)` from the front of a word.
pub(crate) fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_stops = after_digits.trim_start_matches(['.', '…', ')']);
    // Any higher number is a run of columns, and must not vanish for a full stop after them.
    let is_number = (word[..word.len() - after_digits.len()].parse())
        .is_ok_and(|number: usize| number <= Game::MAX_PLIES);
    if is_number && after_stops.len() < after_digits.len() {
        after_stops
    } else {
        word
    }
}
