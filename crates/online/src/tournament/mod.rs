//! A tournament's rules: who plays whom, and for what points. The caller owns the clock,
//! the secrets and the disk.

mod fixtures;
mod orders;
mod pairing;
mod parts;
mod ranking;
mod roll;
mod standings;

use std::collections::BTreeMap;

use noughts_board::Mark;

use self::pairing::{Candidate, Meetings, Pool};
pub use self::{
    orders::{Denial, Order, Whom},
    parts::{Attendance, Changes, Entrant, Fixture, Head, Played},
    standings::{
        Doing, LeadingGame, Membership, PastGame, Phase, Place, Rank, Regulations, Standing,
        Standings,
    },
};
use crate::room::{CallOff, Timer};

/// Free players gather for so long, so that there is a choice of opponents.
const PAIRING_MILLISECONDS: u64 = 1500;
/// A restart gives back at most so much of the tournament's time.
const SAVING_MILLISECONDS: u64 = 2000;

#[derive(Clone, Debug)]
pub struct Tournament {
    head: Head,
    players: Vec<Entrant>,
    /// By their numbers, from 1. Only each player's latest is kept.
    games: BTreeMap<u32, Fixture>,
    /// This run's, in the order in which they ended.
    history: Vec<Played>,
    meetings: Meetings,
    changes: Changes,
    paired_at: u64,
    saved_at: u64,
}

impl Tournament {
    pub const MOST_PLAYERS: usize = 300;

    pub fn new(regulations: Regulations) -> Tournament {
        let head = Head::new(regulations);
        let mut tournament = Tournament::restore(head, Vec::new(), BTreeMap::new(), Vec::new());
        tournament.changes.head = true;
        tournament
    }

    /// From the parts that were saved. Unless it is paused, each side to move gets its time afresh.
    pub fn restore(
        head: Head,
        players: Vec<Entrant>,
        mut games: BTreeMap<u32, Fixture>,
        history: Vec<Played>,
    ) -> Tournament {
        let (now, mut meetings) = (head.elapsed, Meetings::default());
        history
            .iter()
            .for_each(|it| meetings.note(it.players, it.began));
        for game in games.values_mut().filter(|game| game.is_running()) {
            meetings.note(game.players, game.began);
            game.moved_at = now;
            let held = game.held_deadline.filter(|_| head.phase == Phase::Paused);
            let timer = Timer::follow(None, &game.room, now);
            game.timer = timer.map(|timer| held.map_or(timer, |it| timer.until(it)));
        }
        Tournament {
            head,
            players,
            games,
            history,
            meetings,
            changes: Changes::default(),
            paired_at: now,
            saved_at: now,
        }
    }

    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    pub fn game(&self, number: u32) -> Option<&Fixture> {
        self.games.get(&number)
    }

    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// What has to be saved, in one transaction, before anyone is told of it.
    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    pub fn attend(&mut self, player: usize, attendance: Attendance) {
        self.players[player].attendance = attendance;
    }

    /// The server has been out of reach, so each side to move gets its time afresh.
    pub fn interrupt(&mut self) {
        if self.head.phase == Phase::Running {
            for game in self.games.values_mut() {
                game.timer = Timer::follow(None, &game.room, self.head.elapsed);
            }
            self.players.iter_mut().for_each(|it| it.away_since = None);
        }
    }

    /// Lets so many milliseconds go by. Nothing comes of it before [`tick`](Self::tick).
    pub fn advance(&mut self, milliseconds: u64) {
        if self.head.phase == Phase::Running {
            self.head.elapsed += milliseconds;
        }
    }

    /// Does what has fallen due. `time` is in milliseconds since 1970.
    pub fn tick(&mut self, time: u64) {
        let now = self.head.elapsed;
        if self.head.phase != Phase::Running {
            return;
        }
        self.end_overdue_games(time);
        if self.head.left() == 0 {
            return self.finish();
        }
        for player in 0..self.players.len() {
            let is_free = self.is_free(player);
            let entrant = &mut self.players[player];
            entrant.free_since = is_free.then_some(entrant.free_since.unwrap_or(now));
            entrant.away_since = (entrant.is_away()).then_some(entrant.away_since.unwrap_or(now));
        }
        if now >= self.paired_at + PAIRING_MILLISECONDS || self.meetings.is_empty() {
            self.pair();
        }
        if now >= self.saved_at + SAVING_MILLISECONDS {
            (self.saved_at, self.changes.head) = (now, true);
        }
    }

    fn is_playing(&self, player: usize) -> bool {
        (self.games.get(&self.players[player].game)).is_some_and(Fixture::is_running)
    }

    fn is_free(&self, player: usize) -> bool {
        let entrant = &self.players[player];
        entrant.is_in()
            && entrant.attendance.ready_after == Some(entrant.game)
            && !self.is_playing(player)
    }

    fn pair(&mut self) {
        let now = self.head.elapsed;
        let candidate = |(player, entrant): (usize, &Entrant)| {
            Some(Candidate {
                player,
                points: entrant.points(),
                waited: now - entrant.free_since?,
                last_opponent: self.opponent(player),
            })
        };
        let players = self.players.iter();
        let pool = Pool {
            now,
            present: players
                .clone()
                .filter(|it| it.is_in() && !it.is_away())
                .count(),
            are_games_short: self.head.regulations.rules.cells().len() <= 9,
            meetings: &self.meetings,
        };
        for pair in pool.pair(players.enumerate().filter_map(candidate).collect()) {
            self.begin(pair);
        }
        self.paired_at = now;
    }

    fn pause(&mut self) {
        self.enter(Phase::Paused);
        for (&number, game) in self.games.iter_mut().filter(|it| it.1.is_running()) {
            game.held_deadline = game.timer.and_then(Timer::deadline);
            self.changes.games.insert(number);
        }
    }

    /// A phone may have locked meanwhile, so whoever is away is waited for as after an outage.
    fn resume(&mut self) {
        self.enter(Phase::Running);
        let now = self.head.elapsed;
        for game in self.games.values_mut() {
            let is_away = |side: Mark| self.players[game.players[side as usize]].is_away();
            game.timer = match game.room.turn() {
                Some(mover) if is_away(mover) => Timer::follow(None, &game.room, now),
                Some(mover) if is_away(mover.other()) => {
                    game.timer.map(|it| it.recalling(mover.other(), now))
                }
                _ => game.timer,
            };
        }
    }

    fn finish(&mut self) {
        self.enter(Phase::Finished);
        for number in self.games.keys().copied().collect::<Vec<_>>() {
            self.call_off(number, CallOff::Ended);
        }
    }

    /// Games go on being numbered from the last, so that no client takes a new one for an old one.
    fn begin_again(&mut self) {
        self.enter(Phase::Waiting);
        (self.head.elapsed, self.paired_at, self.saved_at) = (0, 0, 0);
        (self.history, self.changes.history) = (Vec::new(), Some(0));
        self.meetings = Meetings::default();
        for player in 0..self.players.len() {
            let entrant = self.change(player);
            (entrant.wins, entrant.draws, entrant.losses) = (0, 0, 0);
            (entrant.free_since, entrant.away_since) = (None, None);
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.head.phase, self.changes.head) = (phase, true);
    }

    fn change(&mut self, player: usize) -> &mut Entrant {
        self.changes.players.insert(player);
        &mut self.players[player]
    }
}
