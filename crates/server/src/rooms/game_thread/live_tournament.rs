//! A tournament in memory. It is changed in place, and its visitors see a change only when
//! it is published, after the commit. If that fails, it is dropped and loaded again.

use std::collections::BTreeSet;

use axum::extract::ws::Utf8Bytes;
use noughts_online::{
    Attendance, Code, Denial, Dial, Order, Phase, Place, Refusal, Reply, Snapshot,
};
use tokio::sync::watch;

use super::handle::Visitor;
use crate::rooms::store::SavedTournament;

/// Standings change all the time and go to many, so they wait for this.
const STANDINGS_MILLISECONDS: u64 = 1000;
/// During play a class must have time to read them.
const RUNNING_STANDINGS_MILLISECONDS: u64 = 2000;

/// What one visitor sees that the others do not.
#[derive(Clone, Default)]
pub struct Seat {
    pub place: Place,
    /// The tournament's, in uptime.
    pub time: Option<Dial>,
    pub game: Option<Snapshot>,
    /// Grows whenever the game is to be sent again. A rank changes far more often.
    pub edition: u64,
}

impl Seat {
    /// A player in a game does not see them, but the organiser's controls depend on them.
    pub fn needs_standings(&self) -> bool {
        self.place.is_organiser
            || (self.game.as_ref()).is_none_or(|game| game.room.turn().is_none())
    }
}

/// How a socket follows a tournament.
pub struct Feed {
    pub seat: watch::Receiver<Seat>,
    /// Written once for everyone.
    pub standings: watch::Receiver<Utf8Bytes>,
}

struct Guest {
    visitor: Visitor,
    player: Option<usize>,
    ready_after: Option<u32>,
    /// Whether its seat is to be published even if its game has not changed.
    is_due: bool,
    seat: watch::Sender<Seat>,
}

pub struct LiveTournament {
    pub saved: SavedTournament,
    /// Oldest first.
    guests: Vec<Guest>,
    standings: watch::Sender<Utf8Bytes>,
    /// The players whose games look different, though nothing was saved.
    disturbed: BTreeSet<usize>,
    has_news: bool,
    /// As last published.
    time: Option<Dial>,
    /// In uptime. No standings are published before it.
    quiet_until: u64,
}

impl LiveTournament {
    pub fn new(saved: SavedTournament) -> LiveTournament {
        LiveTournament {
            saved,
            guests: Vec::new(),
            standings: watch::Sender::default(),
            disturbed: BTreeSet::new(),
            has_news: true,
            time: None,
            quiet_until: 0,
        }
    }

    /// While the door is open a newcomer may be a player, so the oldest watcher gives way.
    pub fn make_room_for_watcher(&mut self, places: usize) -> Result<(), Refusal> {
        let (tournament, organiser) = (&self.saved.tournament, self.saved.organiser);
        let is_in = |player: usize| tournament.players()[player].is_in();
        let is_watcher =
            |it: &&Guest| it.visitor.secret != organiser && !it.player.is_some_and(is_in);
        let mut watchers = self.guests.iter().filter(is_watcher);
        if watchers.clone().count() >= places {
            let oldest = watchers.next().filter(|_| tournament.head().admits());
            self.exit(oldest.ok_or(Refusal::TooManyWatchers)?.visitor);
        }
        Ok(())
    }

    /// Whether it may leave memory.
    pub fn is_idle(&self) -> bool {
        self.guests.is_empty() && self.saved.tournament.head().phase != Phase::Running
    }

    pub fn enter(&mut self, visitor: Visitor) -> Feed {
        let (seat, player) = (
            watch::Sender::default(),
            self.saved.place(visitor.secret).player,
        );
        let feed = Feed {
            seat: seat.subscribe(),
            standings: self.standings.subscribe(),
        };
        self.guests.push(Guest {
            visitor,
            player,
            ready_after: None,
            is_due: true,
            seat,
        });
        self.attend(player);
        feed
    }

    pub fn exit(&mut self, visitor: Visitor) {
        if let Some(index) = self
            .guests
            .iter()
            .position(|guest| guest.visitor == visitor)
        {
            let player = self.guests.remove(index).player;
            self.attend(player);
        }
    }

    /// So that its game is sent with the time as it is now.
    pub fn refresh(&mut self, visitor: Visitor) {
        self.guest(visitor)
            .into_iter()
            .for_each(|guest| guest.is_due = true);
    }

    pub fn set_ready(&mut self, visitor: Visitor, after: Option<u32>) {
        if let Some(guest) = self.guest(visitor) {
            guest.ready_after = after;
            let player = guest.player;
            self.note_attendance(player);
        }
    }

    pub fn look(&mut self, visitor: Visitor, round: u32) {
        if let Some(player) = self.guest(visitor).and_then(|guest| guest.player) {
            self.saved.tournament.look(player, round);
            self.disturbed.insert(player);
            self.disturbed
                .extend(self.saved.tournament.opponent(player));
        }
    }

    pub fn obey(&mut self, visitor: Visitor, order: &Order) -> Result<(), Denial> {
        self.saved.obey(visitor.secret, order)?;
        let place = self.saved.place(visitor.secret);
        for guest in &mut self.guests {
            if guest.visitor.secret == visitor.secret {
                (guest.player, guest.is_due) = (place.player, true);
            } else if guest.player.is_some() && guest.player == place.player {
                // Their number has gone to the newcomer.
                (guest.player, guest.is_due) = (None, true);
            }
        }
        self.attend(place.player);
        if place.is_organiser {
            self.quiet_until = 0;
        }
        Ok(())
    }

    fn guest(&mut self, visitor: Visitor) -> Option<&mut Guest> {
        self.guests
            .iter_mut()
            .find(|guest| guest.visitor == visitor)
    }

    fn attend(&mut self, player: Option<usize>) {
        self.note_attendance(player);
        self.disturbed
            .extend(player.and_then(|player| self.saved.tournament.opponent(player)));
    }

    fn note_attendance(&mut self, player: Option<usize>) {
        let Some(number) = player else { return };
        let mut attendance = Attendance::default();
        for guest in self.guests.iter().filter(|guest| guest.player == player) {
            (attendance.is_connected, attendance.ready_after) =
                (true, attendance.ready_after.max(guest.ready_after));
        }
        self.saved.tournament.attend(number, attendance);
        self.has_news = true;
    }

    /// Call it once the tournament's changes are on disk.
    pub fn publish(&mut self, code: Code, uptime: u64) {
        let (changes, mut players) = (
            self.saved.tournament.take_changes(),
            std::mem::take(&mut self.disturbed),
        );
        let tournament = &self.saved.tournament;
        self.has_news |= !changes.is_empty();
        let head = tournament.head();
        // While it runs, its end stays where it is, unless an outage has put it off.
        let time = Some(Dial::new(head.left(), head.phase == Phase::Running, uptime));
        let has_time_changed = std::mem::replace(&mut self.time, time) != time;
        // Before the seats, so that whoever is told of a game's end finds these waiting.
        let has_finished = changes.head && head.phase == Phase::Finished;
        let is_ranked = self.has_news && (uptime >= self.quiet_until || has_finished);
        if is_ranked {
            self.standings
                .send_replace(Reply::Standings(tournament.standings(code)).write().into());
            let quiet = match head.phase {
                Phase::Running => RUNNING_STANDINGS_MILLISECONDS,
                _ => STANDINGS_MILLISECONDS,
            };
            (self.has_news, self.quiet_until) = (false, uptime + quiet);
        }
        players.extend(changes.players);
        players.extend(
            changes
                .games
                .iter()
                .filter_map(|&it| tournament.game(it))
                .flat_map(|it| it.players),
        );
        for guest in &mut self.guests {
            let is_due = std::mem::take(&mut guest.is_due)
                || has_time_changed
                || guest.player.is_some_and(|it| players.contains(&it));
            if is_due || is_ranked {
                let is_organiser = guest.visitor.secret == self.saved.organiser;
                let place = tournament.place(is_organiser, guest.player);
                guest.seat.send_if_modified(|seat| {
                    if is_due {
                        seat.game = guest.player.and_then(|it| tournament.snapshot(code, it));
                        (seat.time, seat.edition) = (time, seat.edition + 1);
                    }
                    std::mem::replace(&mut seat.place, place) != place || is_due
                });
            }
        }
    }
}
