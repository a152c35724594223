//! Hints and warnings, in a child's words.

use noughts_board::{CellSet, Game, Rules, Shape};
use noughts_learn::coach::{Hint, Reason};
use noughts_words::{Locale, list, message};

use crate::{board, names, phrases};

/// What a move does, to follow its name.
pub fn reason(locale: Locale, reason: Reason) -> String {
    let words = match reason {
        Reason::WinsIn(count) => return message!(locale, hint.wins_in, moves = count),
        Reason::WinsNow => message!(locale, hint.wins_now),
        Reason::Forks => message!(locale, hint.forks),
        Reason::Blocks => message!(locale, hint.blocks),
        Reason::MakesOpenFour => message!(locale, hint.makes_open_four),
        Reason::BlocksFour => message!(locale, hint.blocks_four),
        Reason::StopsOpenThree => message!(locale, hint.stops_three),
        Reason::MakesFour => message!(locale, hint.makes_four),
        Reason::MakesOpenThree => message!(locale, hint.makes_three),
        Reason::ForcesWin => message!(locale, hint.forces_win),
        Reason::StopsFork => message!(locale, hint.stops_fork),
        Reason::KeepsDraw => message!(locale, hint.keeps_draw),
        Reason::LongestDefence => message!(locale, hint.longest),
        Reason::Lost => message!(locale, hint.longest_found),
        Reason::Favourite => message!(locale, hint.favourite),
    };
    words.to_owned()
}

pub fn hint(locale: Locale, rules: Rules, hint: Hint) -> String {
    let is_lost = matches!(hint.reason, Reason::LongestDefence | Reason::Lost);
    let place = names::cell(locale, rules, hint.cell);
    let reason = reason(locale, hint.reason);
    phrases::sentences(&[
        is_lost.then(|| message!(locale, hint.lost).to_owned()),
        Some(message!(locale, hint.suggest, place, reason)),
    ])
}

/// For the side to move, whose opponent `name` threatens to win at `cells`. If one of them
/// holds the mark that is about to vanish, blocking the others is no use.
pub fn warning(locale: Locale, game: &Game, name: &str, cells: CellSet) -> String {
    let position = game.position();
    match position.vanishing(position.turn()) {
        Some(place) if cells.contains(place) => {
            message!(locale, hint.unblockable, name, place)
        }
        _ => {
            let places = cells.iter().map(|it| names::cell(locale, game.rules(), it));
            message!(locale, hint.threat, name, places = list(locale, places))
        }
    }
}

/// For the side to move, whose opponent `name` has this shape.
pub fn shape_warning(locale: Locale, name: &str, shape: &Shape) -> String {
    message!(
        locale,
        paper.warning,
        threat = board::shape(locale, name, shape)
    )
}
