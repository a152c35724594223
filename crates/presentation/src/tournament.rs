//! Words for a tournament.

use noughts_online::{Denial, Membership, Phase, Place, Rank, Regulations, Standings, Tournament};
use noughts_words::{Locale, message};

use crate::{names, online, phrases};

/// "9:05".
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Gravity · 10 minutes · 15 seconds a move".
pub fn terms(locale: Locale, regulations: Regulations) -> String {
    let terms = [
        names::rules(locale, regulations.rules),
        message!(locale, online.minutes, count = regulations.minutes.count()),
        online::clock(locale, regulations.clock),
    ];
    terms.join(" · ")
}

/// What is going on, as far as this visitor is concerned. One who is resting has let their time run out.
pub fn situation(locale: Locale, standings: &Standings, place: Place, is_resting: bool) -> String {
    let is_outside = !place.is_in() && !place.is_organiser;
    let words = match standings.phase {
        _ if is_outside && place.membership == Membership::Removed => {
            message!(locale, arena.removed)
        }
        Phase::Finished => return result(locale, standings),
        _ if is_outside && !standings.is_open => message!(locale, arena.door_closed),
        _ if is_outside && place.player.is_some() => message!(locale, arena.cleared),
        _ if is_outside => message!(locale, arena.invited),
        Phase::Waiting if place.is_organiser => message!(locale, arena.gathering),
        Phase::Waiting => message!(locale, arena.waiting),
        Phase::Paused => message!(locale, arena.on_hold),
        _ if !place.is_in() => message!(locale, arena.running),
        _ if is_resting => message!(locale, arena.paused),
        _ => message!(locale, arena.pairing),
    };
    words.to_owned()
}

fn result(locale: Locale, standings: &Standings) -> String {
    let winners = standings
        .rows
        .iter()
        .filter(|row| row.rank == 1 && row.points() > 0);
    let winner = match &winners.collect::<Vec<_>>()[..] {
        [] => None,
        [winner] => Some(message!(
            locale,
            result.person_wins,
            name = winner.name.as_str()
        )),
        _ => Some(message!(locale, arena.shared).to_owned()),
    };
    phrases::sentences(&[Some(message!(locale, arena.finished).to_owned()), winner])
}

/// "Ana: 4 points, place 2 of 25". Their name is told, as it may not be the one that they gave.
pub fn own_standing(locale: Locale, standings: &Standings, place: Place) -> Option<String> {
    let row = standings.row_of(place)?;
    let name = row.name.as_str();
    Some(match standings.phase {
        Phase::Waiting => message!(locale, arena.joined_as, name),
        _ => rank(locale, name, place.rank?),
    })
}

pub fn rank(locale: Locale, name: &str, Rank { points, rank, of }: Rank) -> String {
    let points = message!(locale, arena.score, count = points);
    message!(locale, arena.own, name, points, rank, of)
}

pub fn denial(locale: Locale, denial: Denial) -> String {
    let words = match denial {
        Denial::Full => return message!(locale, arena.full, most = Tournament::MOST_PLAYERS),
        Denial::NoName => message!(locale, arena.no_name),
        Denial::NotANickname => message!(locale, arena.nickname_needed),
        Denial::Removed => message!(locale, arena.removed),
        Denial::DoorClosed => message!(locale, arena.door_closed),
        Denial::Finished => message!(locale, arena.finished),
        _ => message!(locale, online.too_late),
    };
    words.to_owned()
}
