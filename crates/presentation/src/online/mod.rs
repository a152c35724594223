//! Words for a game over the network: for getting to it here, and within it in [`Correspondent`].

mod correspondent;

use noughts_board::Mark;
use noughts_online::{
    Awaits, Client, Code, CodeError, Finish, MoveTime, Name, Refusal, Room, Status, Summary,
};
use noughts_play::Score;
use noughts_words::{Locale, message};

pub use self::correspondent::Correspondent;
use crate::names;

fn player(locale: Locale, room: &Room, side: Mark) -> String {
    names::player(locale, side, |side| room.seat(side).name.given())
}

/// For a visitor who could take the free seat, and for a link's preview.
pub fn invitation(locale: Locale, room: &Room) -> String {
    let host = room.free_seat().map(|free| room.seat(free.other()));
    let is_clear = |name: &&str| !names::is_you(locale, name);
    match host.map(|seat| seat.name.given().filter(is_clear)) {
        Some(Some(name)) => message!(locale, online.invites, name),
        Some(None) => message!(locale, online.invited).to_owned(),
        None => message!(
            locale,
            online.between,
            x = player(locale, room, Mark::X),
            o = player(locale, room, Mark::O)
        ),
    }
}

/// What is wrong with the connection, if anything.
pub fn trouble(locale: Locale, client: &Client) -> Option<&'static str> {
    let has_connected = client.confirmed().is_some() || client.standings().is_some();
    Some(match client.status() {
        Status::Live => return None,
        Status::Connecting => message!(locale, online.connecting),
        Status::Reconnecting if client.is_sending() => message!(locale, online.not_sent),
        Status::Reconnecting if has_connected => message!(locale, online.reconnecting),
        Status::Reconnecting => message!(locale, online.unreachable),
        Status::Refused(Refusal::UnknownCode) => message!(locale, online.unknown),
        Status::Refused(Refusal::AppOutdated | Refusal::Malformed) => {
            message!(locale, online.app_outdated)
        }
        Status::Refused(Refusal::ServerOutdated) => message!(locale, online.server_outdated),
        Status::Refused(Refusal::Unavailable) => message!(locale, online.unavailable),
        Status::Refused(Refusal::TooManyGames) => message!(locale, online.many_games),
        Status::Refused(Refusal::TooManyGuesses) => message!(locale, online.many_guesses),
        Status::Refused(Refusal::TooManyWatchers) => message!(locale, online.many_watchers),
        Status::Refused(
            Refusal::TooManyConnections | Refusal::TooManyJoins | Refusal::TooManyMessages,
        ) => {
            message!(locale, online.busy)
        }
    })
}

/// "15 seconds a move".
pub fn clock(locale: Locale, time: Option<MoveTime>) -> String {
    match time {
        Some(time) => message!(locale, online.per_move, seconds = time.seconds()),
        None => message!(locale, online.no_clock).to_owned(),
    }
}

fn clear_name(locale: Locale, opponent: &Name) -> Option<&str> {
    opponent.given().filter(|name| !names::is_you(locale, name))
}

/// For a player who is not looking at that game.
pub fn your_turn(locale: Locale, opponent: &Name) -> String {
    match clear_name(locale, opponent) {
        Some(name) => message!(locale, online.your_turn_against, name),
        None => message!(locale, status.your_turn).to_owned(),
    }
}

/// For a player who is [waited for](Client::is_summoned).
pub fn summons(locale: Locale, opponent: &Name, summary: Option<Summary>) -> String {
    match clear_name(locale, opponent) {
        _ if summary.is_some_and(|it| it.is_tournament) => {
            message!(locale, arena.awaits_you).to_owned()
        }
        Some(name) => message!(locale, anyone.has_come, name),
        None => message!(locale, online.new_round).to_owned(),
    }
}

/// A game's title in the list of open ones.
pub fn listed(locale: Locale, opponent: &Name, summary: Option<Summary>) -> String {
    match clear_name(locale, opponent) {
        _ if summary.is_some_and(|it| it.is_tournament) => {
            message!(locale, online.tournament).to_owned()
        }
        Some(name) => message!(locale, play.versus, name),
        None => message!(locale, online.game).to_owned(),
    }
}

pub fn tally(locale: Locale, score: Score) -> String {
    message!(
        locale,
        online.tally,
        wins = score.you,
        draws = score.draws,
        losses = score.them
    )
}

/// What a listed game waits for, in a word or two. `status` is `None` if it is not being followed.
pub fn awaited(
    locale: Locale,
    summary: Option<Summary>,
    is_sending: bool,
    status: Option<Status>,
) -> &'static str {
    let Some(summary) = summary else {
        return message!(locale, online.connecting);
    };
    match (summary.untold, status, summary.awaits) {
        (Some(Finish::Won), ..) => message!(locale, stats.win),
        (Some(Finish::Drawn), ..) => message!(locale, stats.draw),
        (Some(Finish::Lost), ..) => message!(locale, stats.loss),
        (Some(Finish::Closed), ..) if !summary.is_tournament => message!(locale, online.closed),
        (Some(Finish::Closed), ..) | (.., Awaits::Results) => message!(locale, online.standings),
        // Whatever was last heard may no longer be so.
        (_, Some(Status::Connecting), _) => message!(locale, online.connecting),
        (_, Some(Status::Reconnecting | Status::Refused(_)), _) => {
            message!(locale, online.reconnecting)
        }
        _ if is_sending => message!(locale, online.sending),
        _ if summary.is_draw_offered => message!(locale, online.draw_offered),
        (.., Awaits::YourMove) => message!(locale, status.your_turn),
        (.., Awaits::YourRematch) => message!(locale, online.rematch),
        (_, Some(Status::Live), Awaits::TheirMove) => message!(locale, online.their_turn),
        _ => message!(locale, online.awaited),
    }
}

pub fn bad_code(locale: Locale, error: CodeError) -> String {
    match error {
        CodeError::Character(letter) => message!(locale, online.bad_letter, letter),
        CodeError::Empty | CodeError::Length { .. } => {
            message!(locale, online.bad_length, length = Code::LENGTH)
        }
    }
}
