//! Why an address cannot be opened.

use noughts_board::{Barrier, BoardError, IllegalMove, Mark, NotationError, RulesError};
use noughts_games::Variant;
use noughts_learn::puzzles::Date;
use noughts_play::address::{AddressError, MAX_QUERY_BYTES, Name};
use noughts_words::{Locale, list, message};

pub fn address(locale: Locale, error: &AddressError) -> String {
    match error {
        AddressError::TooLong => notation(locale, &NotationError::TooLong),
        AddressError::Value {
            parameter,
            word,
            allowed,
        } => message!(
            locale,
            error.value,
            parameter,
            word,
            allowed = list(locale, allowed.iter())
        ),
        AddressError::Notation(error) => notation(locale, error),
        AddressError::LongName { word } => {
            message!(locale, error.long_name, word, most = Name::MAX_LETTERS)
        }
        AddressError::NoDaily { word } => {
            message!(locale, error.no_daily, word, first = Date::FIRST_DAILY)
        }
        AddressError::NoGameInLink => message!(locale, error.no_game_in_link).to_owned(),
        AddressError::DrawNotOffered => message!(locale, error.draw_not_offered).to_owned(),
    }
}

fn board(locale: Locale, error: &BoardError) -> String {
    let capital = |mark: &Mark| mark.name().to_ascii_uppercase();
    match error {
        BoardError::Extended => message!(locale, error.board_extended).to_owned(),
        BoardError::Word { word } => message!(locale, error.board_word, word),
        BoardError::Size { found, rules } => {
            message!(
                locale,
                error.board_size,
                found,
                rules,
                cells = rules.cells().len()
            )
        }
        BoardError::Sideways { rules } => {
            message!(
                locale,
                error.board_sideways,
                rules,
                found = rules.rows(),
                columns = rules.columns()
            )
        }
        BoardError::Counts { x, o } => message!(locale, error.board_counts, x, o),
        BoardError::BothWon => message!(locale, error.board_both_won).to_owned(),
        BoardError::PlayedOn { winner } => {
            message!(
                locale,
                error.board_played_on,
                loser = capital(&winner.other()),
                winner = capital(winner)
            )
        }
        BoardError::SeparateLines { winner } => {
            message!(locale, error.board_separate_lines, winner = capital(winner))
        }
    }
}

pub(crate) fn notation(locale: Locale, error: &NotationError) -> String {
    match error {
        NotationError::TooLong => message!(locale, error.too_long, most = MAX_QUERY_BYTES),
        NotationError::Empty => rules(locale, "", RulesError::Malformed),
        NotationError::Rules { word, cause } => rules(locale, word, *cause),
        NotationError::Board(error) => board(locale, error),
        NotationError::BoardWithoutRules => rules(locale, "", RulesError::Malformed),
        NotationError::NotACell { number, word, .. } => {
            message!(locale, error.not_a_cell, number, word)
        }
        NotationError::Illegal {
            number,
            word,
            cause,
        } => match cause {
            IllegalMove::Barred(Barrier::Full(_)) => {
                message!(locale, error.full_column, number, word)
            }
            IllegalMove::Barred(Barrier::Floats(cell)) => {
                message!(locale, error.floats, number, word, cell = *cell)
            }
            IllegalMove::OffBoard | IllegalMove::Barred(_) => {
                message!(locale, error.off_board, number, word)
            }
            IllegalMove::Taken => message!(locale, error.taken, number, word),
            IllegalMove::GameOver => message!(locale, error.game_over, number, word),
        },
    }
}

fn rules(locale: Locale, word: &str, cause: RulesError) -> String {
    match cause {
        RulesError::Malformed => {
            let usual = Variant::ALL.map(|it| it.usual_rules().to_string());
            message!(
                locale,
                error.rules_malformed,
                word,
                examples = list(locale, usual)
            )
        }
        RulesError::Side => message!(locale, error.rules_side, word),
        RulesError::K { most } => message!(locale, error.rules_k, word, most),
        RulesError::MarkLimit { least, most } => {
            message!(locale, error.rules_marks, word, least, most)
        }
    }
}

#[cfg(test)]
mod tests {
    use noughts_play::address::ReviewAddress;

    use super::*;

    #[test]
    fn a_move_that_cannot_fall_there_is_explained() {
        for (text, cause) in [
            ("gravity d d3", "would float: a mark there falls to d5"),
            ("gravity 4444444", "is in a column that is full"),
        ] {
            let error = ReviewAddress::pasted(text, noughts_games::DEFAULT_RULES).unwrap_err();
            assert!(address(Locale::en, &error).contains(cause), "{text}");
        }
    }

    #[test]
    fn a_faulty_board_is_explained() {
        for (text, cause) in [
            ("x,x,x,x,o,o,x,o,o,positive", "“positive” is not part"),
            ("x.o/.x.", "has 9 cells, and this one has 6"),
            ("3x4 x.../..../....", "have 4 cells, but 3x4k3 has 3"),
            ("xx./.../...", "X has 2 and O has 0"),
            ("xxx/oo./o..", "X has a line and is to move, so O moved"),
        ] {
            let error = ReviewAddress::pasted(text, noughts_games::DEFAULT_RULES).unwrap_err();
            let message = address(Locale::en, &error);
            assert!(message.contains(cause), "{message}");
        }
    }
}
