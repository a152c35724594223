use noughts_board::{Mark, Outcome};
use noughts_online::{CallOff, Ending, News, Objection, Presence, Snapshot};
use noughts_words::{Locale, message};

use super::player;
use crate::{Detail, phrases, regions};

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
            // The name may be why, and an organiser who plays is on the projector.
            CallOff::Removed(_) => message!(locale, arena.off_removed).to_owned(),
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
