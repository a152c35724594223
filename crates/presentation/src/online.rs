//! Words for a game over the network.

use noughts_board::{Mark, Outcome};
use noughts_online::{
    Awaits, CallOff, Client, Code, CodeError, Ending, Finish, MoveTime, Name, News, Objection,
    Presence, Refusal, Room, Snapshot, Status, Summary,
};
use noughts_play::Score;
use noughts_words::{Locale, message};

use crate::{Detail, names, phrases, regions};

/// Puts a game into words for one of its players or watchers.
#[derive(Clone, Copy)]
pub struct Correspondent<'a> {
    pub locale: Locale,
    pub snapshot: &'a Snapshot,
    /// The ending, once the server has confirmed it.
    pub ending: Option<Ending>,
}

impl Correspondent<'_> {
    pub fn name(self, side: Mark) -> String {
        match self.is_you(side) {
            true => message!(self.locale, side.you).to_owned(),
            false => player(self.locale, &self.snapshot.room, side),
        }
    }

    pub fn title(self) -> String {
        match self.snapshot.you() {
            Some(you) => message!(self.locale, play.versus, name = self.name(you.other())),
            None => message!(self.locale, online.watching).to_owned(),
        }
    }

    pub fn headline(self) -> String {
        let (locale, room) = (self.locale, &self.snapshot.room);
        match (self.ending, room.turn()) {
            (Some(ending), _) => self.result(ending),
            _ if self.snapshot.is_paused() => message!(locale, arena.on_hold).to_owned(),
            (None, Some(turn)) if self.is_you(turn) => {
                message!(locale, status.your_turn).to_owned()
            }
            (None, Some(turn)) => message!(locale, status.their_turn, name = self.name(turn)),
            (None, None) if room.is_closed() => message!(locale, online.closed).to_owned(),
            (None, None) => message!(locale, online.sending).to_owned(),
        }
    }

    pub fn detail(self) -> Detail {
        let ending = self.ending.map(|ending| self.result_reason(ending));
        let question = self.question();
        let request = self.request().filter(|_| question.is_none());
        Detail {
            news: (request.or(ending).or(self.call_off())).or_else(|| self.last_move()),
            warning: question.or_else(|| self.warning()),
        }
    }

    /// Why a tournament's game counts for nobody, if so.
    pub fn call_off(self) -> Option<String> {
        let locale = self.locale;
        Some(match self.snapshot.billing?.call_off? {
            CallOff::Absent(side) if self.is_you(side) => {
                message!(locale, anyone.missed).to_owned()
            }
            CallOff::Absent(side) => message!(locale, anyone.did_not_come, name = self.name(side)),
            CallOff::Removed(side) if self.is_you(side) => {
                message!(locale, arena.removed).to_owned()
            }
            CallOff::Removed(side) => message!(locale, arena.off_removed, name = self.name(side)),
            CallOff::Withdrawn(side) if self.is_you(side) => return None,
            CallOff::Withdrawn(side) => {
                message!(locale, arena.off_withdrawn, name = self.name(side))
            }
            CallOff::Ended => message!(locale, arena.off_ended).to_owned(),
        })
    }

    /// What the game waits for from this player, if anything.
    pub fn call(self) -> Option<String> {
        let turn = || message!(self.locale, status.your_turn).to_owned();
        self.question()
            .or_else(|| (self.snapshot.is_your_turn() && !self.snapshot.is_paused()).then(turn))
    }

    /// An offer of a draw, or of a rematch, that awaits its answer.
    pub fn request(self) -> Option<String> {
        Mark::BOTH
            .into_iter()
            .find_map(|side| self.request_of(side))
    }

    /// The request that this player has to answer.
    fn question(self) -> Option<String> {
        self.request_of(self.snapshot.you()?.other())
    }

    fn request_of(self, side: Mark) -> Option<String> {
        match self.snapshot.room.seat(side) {
            _ if self.snapshot.room.is_closed() => None,
            seat if seat.offers_draw => self.tell(News::DrawOffered(side)),
            seat if seat.wants_rematch => self.tell(News::RematchAsked(side)),
            _ => None,
        }
    }

    /// Why a timed round's clock stands still, if it waits for the opponent.
    pub fn clock_held(self) -> Option<String> {
        let other = self.snapshot.you()?.other();
        let name = self.snapshot.is_held_by(other).then(|| self.name(other))?;
        Some(message!(self.locale, online.clock_held, name))
    }

    /// Who else is there.
    pub fn company(self) -> String {
        let others = Mark::BOTH.into_iter().filter(|&side| !self.is_you(side));
        let mut parts: Vec<_> = others
            .map(|side| self.presence(side, self.snapshot.presence(side)))
            .collect();
        let count = self.snapshot.watchers;
        parts.extend((count > 0).then(|| message!(self.locale, online.watchers, number = count)));
        parts.join(" · ")
    }

    pub fn result(self, ending: Ending) -> String {
        match ending.outcome() {
            Outcome::Draw => message!(self.locale, result.draw).to_owned(),
            Outcome::Win(side) if self.is_you(side) => {
                message!(self.locale, result.you_win).to_owned()
            }
            Outcome::Win(side) => message!(self.locale, result.person_wins, name = self.name(side)),
        }
    }

    pub fn result_reason(self, ending: Ending) -> String {
        let locale = self.locale;

        match ending {
            Ending::RanOut(side) if self.is_you(side) => {
                message!(locale, online.you_ran_out).to_owned()
            }
            Ending::RanOut(side) => {
                message!(locale, online.ran_out, name = self.name(side))
            }
            Ending::Resigned(side) if self.is_you(side) => {
                message!(locale, online.you_resigned).to_owned()
            }
            Ending::Resigned(side) => message!(locale, online.resigned, name = self.name(side)),
            Ending::Left(side) if self.is_you(side) => message!(locale, online.you_gone).to_owned(),
            Ending::Left(side) => message!(locale, online.gone, name = self.name(side)),
            // Then one player can end it alone, and the room does not record which way it went.
            Ending::Drawn if self.snapshot.room.game.offers_draw() => {
                message!(locale, online.called).to_owned()
            }
            Ending::Drawn => message!(locale, online.drawn).to_owned(),
            Ending::Played(outcome) => {
                phrases::how_it_ended(locale, &self.snapshot.room.game, outcome)
            }
        }
    }

    /// One message for all that has just happened, or for the whole state if there is no list.
    pub fn announcement(self, news: Option<&[News]>) -> String {
        let mut parts: Vec<_> = match news {
            Some(news) => news.iter().map(|&news| self.tell(news)).collect(),
            None => vec![Some(self.company()), self.last_move(), self.request()],
        };
        let changes_turn = |news: &News| {
            matches!(
                news,
                News::Joined(_)
                    | News::Moved(_)
                    | News::Ended(_)
                    | News::RoundBegan
                    | News::Paused(_)
                    | News::Objection(_)
            )
        };
        if news.is_none_or(|news| news.iter().any(changes_turn)) {
            parts.extend([Some(self.headline()), self.warning()]);
        }
        phrases::sentences(&parts)
    }

    /// `None` if it goes without saying.
    pub fn tell(self, news: News) -> Option<String> {
        let locale = self.locale;
        Some(match news {
            News::Moved(_) => self.last_move()?,
            // The last move may have been told before the server confirmed it.
            News::Ended(Ending::Played(_)) => return None,
            News::Ended(ending) => self.result_reason(ending),
            News::Joined(side) | News::DrawDeclined(side) if self.is_you(side) => return None,
            News::Joined(side) => message!(locale, online.joined, name = self.name(side)),
            // Nobody has left a game that was called off, though it looks so.
            News::Presence(_, Presence::Left) if self.snapshot.billing.is_some() => {
                self.call_off()?
            }
            News::Presence(side, Presence::Left) if self.snapshot.deserter() == Some(side) => {
                message!(locale, anyone.did_not_come, name = self.name(side))
            }
            // The headline says it.
            News::Paused(_) | News::Objection(Objection::Paused) => return None,
            News::Presence(side, presence) => self.presence(side, presence),
            News::DrawOffered(side) if self.is_you(side) => {
                message!(locale, online.you_offer).to_owned()
            }
            News::DrawOffered(side) => message!(locale, online.offers, name = self.name(side)),
            News::DrawDeclined(side) => message!(locale, online.declined, name = self.name(side)),
            News::RematchAsked(side) if self.is_you(side) => {
                message!(locale, online.you_ask, name = self.name(side.other()))
            }
            News::RematchAsked(side) => message!(locale, online.asks, name = self.name(side)),
            News::RoundBegan => phrases::sentences(&[
                Some(message!(locale, online.new_round).to_owned()),
                Some(self.score()),
            ]),
            News::Objection(Objection::SeatTaken) => message!(locale, online.seat_taken).to_owned(),
            News::Objection(_) => message!(locale, online.too_late).to_owned(),
        })
    }

    /// A watcher hears X first.
    fn score(self) -> String {
        let side = self.snapshot.you().unwrap_or(Mark::X);
        let score = self.snapshot.room.score(side);
        phrases::score(
            self.locale,
            &self.name(side),
            &self.name(side.other()),
            score,
        )
    }

    fn presence(self, side: Mark, presence: Presence) -> String {
        let (locale, name) = (self.locale, self.name(side));
        match presence {
            Presence::Connected => message!(locale, online.here, name),
            Presence::Awaited | Presence::Away => message!(locale, online.away, name),
            Presence::Left => message!(locale, online.left, name),
        }
    }

    fn last_move(self) -> Option<String> {
        let game = &self.snapshot.room.game;
        let mover = game.position().turn().other();
        let name = (!self.is_you(mover)).then(|| self.name(mover));
        phrases::last_move(self.locale, game, name.as_deref())
    }

    fn warning(self) -> Option<String> {
        let (game, turn) = (&self.snapshot.room.game, self.snapshot.room.turn()?);
        let is_yours = self.snapshot.is_your_turn();
        let Some(cell) = game.position().vanishing(turn).filter(|_| is_yours) else {
            return regions::directions(self.locale, game, is_yours);
        };
        Some(message!(self.locale, status.yours_vanishes, place = cell))
    }

    fn is_you(self, side: Mark) -> bool {
        self.snapshot.you() == Some(side)
    }
}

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
