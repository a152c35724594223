//! The one list of games. Nothing else names a game, but for its words and its styles.
//!
//! ```
//! use noughts_board::{Mark, Outcome};
//!
//! let game = noughts_games::game("3x3k3 a1 a2 b1 b2 c1")?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), noughts_board::NotationError>(())
//! ```

mod lesson;
mod opponents;
mod variant;

pub use lesson::Lesson;
use noughts_board::{Game, Mark, NotationError, Rulebook, Rules, RulesError, split_rules};
/// The boards of the games that [offer](noughts_board::Offers::sizes) a choice.
pub use noughts_classic::sizes;
pub use opponents::{Download, NotLoaded, opponent, player};
pub use variant::Variant;

/// What is played unless something else is asked for.
pub const DEFAULT_RULES: Rules = sizes::PRESETS[0];

/// Its empty board, with X to start.
pub fn default_game() -> Game {
    Game::new(DEFAULT_RULES, Mark::X)
}

/// Reads a rule set of any game.
pub fn rules(word: &str) -> Result<Rules, RulesError> {
    Rules::read(word, &books())
}

/// Reads a rule set and its moves, X first.
pub fn game(text: &str) -> Result<Game, NotationError> {
    Game::read(text, &books())
}

/// Reads a rule set, and then either moves or a board.
pub fn position(text: &str) -> Result<Game, NotationError> {
    match split_rules(text, &books()) {
        Ok((rules, rest)) if let Some(game) = Game::from_diagram(rules, rest) => Ok(game?),
        Err(NotationError::Rules {
            cause: RulesError::Malformed,
            ..
        }) if Game::from_diagram(DEFAULT_RULES, text).is_some() => {
            Err(NotationError::BoardWithoutRules)
        }
        _ => game(text),
    }
}

fn books() -> [&'static dyn Rulebook; Variant::ALL.len()] {
    Variant::ALL.map(Variant::book)
}
