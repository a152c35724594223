//! Why a file of results is not imported.

use noughts_saves::{ImportError, ReadError, RecordError, Records};
use noughts_words::{Locale, message};

use crate::errors;

pub fn refusal(locale: Locale, refusal: &ImportError) -> String {
    match *refusal {
        ImportError::TooLarge => {
            message!(
                locale,
                data.too_large,
                most = Records::MAX_FILE_BYTES / 1_000_000
            )
        }
        ImportError::Foreign => message!(locale, data.foreign).to_owned(),
        ImportError::Read(ReadError::Newer { version }) => message!(locale, data.newer, version),
        ImportError::Read(ReadError::Damaged { line, column }) => {
            message!(locale, data.damaged, line, column)
        }
        ImportError::Game { number, ref cause } => match cause {
            RecordError::Member(member) => message!(locale, data.bad_member, number, member),
            RecordError::Moves(error) => message!(
                locale,
                data.bad_moves,
                number,
                cause = errors::notation(locale, error)
            ),
        },
        ImportError::FutureGame { number } => message!(locale, data.future_game, number),
        ImportError::FuturePuzzle(id) => {
            message!(locale, data.future_puzzle, id = String::from(id))
        }
        ImportError::EarlyDaily(id) => message!(locale, data.early_daily, id),
        ImportError::ImpossiblePuzzle { id, member } => {
            message!(locale, data.bad_puzzle, id = String::from(id), member)
        }
    }
}

#[cfg(test)]
mod tests {
    use noughts_learn::puzzles::{Date, Pace};
    use noughts_saves::PuzzleId;
    use noughts_words::languages;

    use super::*;

    #[test]
    fn every_language_names_the_record_and_the_member() {
        let (id, member) = (PuzzleId::Rush(Default::default(), Pace::Timed), "score");
        for (cause, names) in [
            (ImportError::FutureGame { number: 12 }, ["12", "at"]),
            (ImportError::FuturePuzzle(id), ["rush-timed", "at"]),
            (
                ImportError::EarlyDaily(Date::FIRST_DAILY),
                ["2026-11-30", "id"],
            ),
            (
                ImportError::ImpossiblePuzzle { id, member },
                ["rush-timed", "score"],
            ),
        ] {
            for &locale in languages::all() {
                let text = refusal(locale, &cause);
                let words =
                    || text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
                assert!(
                    names.iter().all(|&name| words().any(|word| word == name)),
                    "{text}"
                );
            }
        }
    }
}
