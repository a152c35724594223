//! A tournament's games, from their beginning to their score.

use noughts_board::{Mark, Outcome};

use super::{Fixture, Phase, Played, Tournament};
use crate::{
    code::Code,
    room::{
        Action, Billing, CallOff, Deed, Effect, Ending, Objection, PATIENCE_MILLISECONDS, Proposal,
        Role, Room, Snapshot, Timer,
    },
    text,
};

/// For looking at a new board before the first move's time runs.
const OPENING_MILLISECONDS: u64 = 2000;
/// With no clock, whoever has made a move and then stays away for so long of their turn loses.
const ABSENCE_MILLISECONDS: u64 = 60_000;
/// Any sooner, and agreeing draws would earn points faster than playing does.
const PLIES_BEFORE_AN_OFFER: usize = 30;

impl Tournament {
    /// With no clock, whoever has waited so long for a move may leave, with no result.
    pub const STALL_MILLISECONDS: u64 = 120_000;

    /// What a tournament has against a deed that friends could do.
    pub fn forbids(room: &Room, deed: &Deed) -> Option<Objection> {
        match deed {
            Deed::Leave if room.clock.is_none() && room.turn().is_some() => None,
            Deed::Rematch | Deed::Leave => Some(Objection::Closed),
            Deed::OfferDraw if room.game.moves().len() < PLIES_BEFORE_AN_OFFER => {
                Some(Objection::NoOffer)
            }
            _ => None,
        }
    }

    /// A player has this game's board in view.
    pub fn look(&mut self, player: usize, number: u32) {
        if let Some(game) = self.games.get_mut(&number)
            && let (Some(side), Some(timer)) = (game.side_of(player), &mut game.timer)
        {
            timer.look(side, number);
            self.follow_timer(number);
        }
    }

    /// A player's latest game, as they see it.
    pub fn snapshot(&self, code: Code, player: usize) -> Option<Snapshot> {
        let game = self.games.get(&self.players[player].game)?;
        let entrants = game.players.map(|it| &self.players[it]);
        let [x_connected, o_connected] = entrants.map(|it| it.attendance.is_connected);
        Some(Snapshot {
            code,
            role: Role::of(game.side_of(player)),
            room: game.room.clone(),
            time_left: game.timer.and_then(|timer| timer.left(self.head.elapsed)),
            awaited: game.timer.map(Timer::awaited).unwrap_or_default(),
            x_connected,
            o_connected,
            watchers: 0,
            billing: Some(Billing {
                points: entrants.map(|it| it.points()),
                is_paused: self.head.phase == Phase::Paused,
                call_off: game.call_off,
            }),
        })
    }

    /// The other player of their latest game.
    pub fn opponent(&self, player: usize) -> Option<usize> {
        let game = self.games.get(&self.players[player].game)?;
        game.players.into_iter().find(|&other| other != player)
    }

    /// `time` is in milliseconds since 1970.
    pub fn act(
        &mut self,
        player: Option<usize>,
        action: &Action,
        time: u64,
    ) -> Result<Effect, Objection> {
        let player = player.ok_or(Objection::NotSeated)?;
        let number = self.players[player].game;
        let game = self.games.get_mut(&number).ok_or(Objection::NoOpponent)?;
        if let Some(objection) = Tournament::forbids(&game.room, &action.deed) {
            return Err(objection);
        }
        let side = game.side_of(player);
        if self.head.phase == Phase::Paused {
            // One that is only being sent again has counted already.
            return match game.room.clone().apply(side, action, time)? {
                Effect::Changed => Err(Objection::Paused),
                effect => Ok(effect),
            };
        }
        if let (Deed::Leave, Some(side)) = (&action.deed, side) {
            let has_waited = self.head.elapsed >= game.moved_at + Tournament::STALL_MILLISECONDS;
            if action.round != number || game.room.turn() == Some(side) || !has_waited {
                return Err(Objection::RoundRunning);
            }
            self.call_off(number, CallOff::Withdrawn(side));
            return Ok(Effect::Changed);
        }
        let effect = game.room.apply(side, action, time)?;
        if effect == Effect::Changed {
            if matches!(action.deed, Deed::Move(_)) {
                game.moved_at = self.head.elapsed;
            }
            self.settle(number);
        }
        Ok(effect)
    }

    /// X starts, and is whoever is owed it more.
    pub(super) fn begin(&mut self, mut players: [usize; 2]) {
        let started_last = |player: usize| {
            (self.games.get(&self.players[player].game))
                .is_some_and(|game| game.players[0] == player)
        };
        players.sort_by_key(|&player| (self.players[player].extra_starts, started_last(player)));
        (self.head.games, self.changes.head) = (self.head.games + 1, true);
        let (number, now) = (self.head.games, self.head.elapsed);
        let [x, o] = players.map(|player| &self.players[player].name);
        let mut room = Room::new(&Proposal {
            rules: self.head.regulations.rules,
            name: x.clone(),
            clock: self.head.regulations.clock,
            ..Proposal::default()
        });
        room.round = number;
        room.take_seat(Mark::O, o);
        let timer = Timer::follow(None, &room, now);
        let game = Fixture {
            players,
            room,
            began: now,
            call_off: None,
            held_deadline: None,
            moved_at: now,
            timer: timer.map(|it| it.not_before(now + OPENING_MILLISECONDS)),
        };
        self.games.insert(number, game);
        self.changes.games.insert(number);
        self.meetings.note(players, now);
        for (player, start) in players.into_iter().zip([1, -1]) {
            let entrant = self.change(player);
            (entrant.extra_starts, entrant.free_since) = (entrant.extra_starts + start, None);
            let earlier = std::mem::replace(&mut entrant.game, number);
            let is_seen =
                |game: &Fixture| (game.players.iter()).all(|&it| self.players[it].game != earlier);
            if self.games.get(&earlier).is_some_and(is_seen) {
                self.games.remove(&earlier);
                self.changes.games.insert(earlier);
            }
        }
    }

    pub(super) fn end_overdue_games(&mut self, time: u64) {
        let running = self.games.iter().filter(|(_, game)| game.is_running());
        let verdict = |(&number, game): (&u32, &Fixture)| Some((number, self.verdict(game)?));
        for (number, verdict) in running.filter_map(verdict).collect::<Vec<_>>() {
            match (verdict, self.games.get_mut(&number)) {
                (Ok(ending), Some(game)) => {
                    game.room.stop(ending, time);
                    self.settle(number);
                }
                (Err(cause), _) => self.call_off(number, cause),
                (Ok(_), None) => {}
            }
        }
    }

    /// How a running game must end now, if a player has kept it waiting for too long.
    fn verdict(&self, game: &Fixture) -> Option<Result<Ending, CallOff>> {
        let (now, mut sides) = (self.head.elapsed, Mark::BOTH.into_iter());
        match game.timer {
            Some(timer) if timer.has_run_out(now) => Some(Ok(Ending::RanOut(game.room.turn()?))),
            Some(timer) => sides
                .find(|&side| timer.is_deserted(now) && timer.awaited()[side as usize])
                .map(|side| Err(CallOff::Absent(side))),
            None => sides.find_map(|side| {
                let since = self.players[game.players[side as usize]].away_since?;
                match game.room.has_moved_since(side, 0) {
                    true if game.room.turn() != Some(side) => None,
                    true => (now >= since.max(game.moved_at) + ABSENCE_MILLISECONDS)
                        .then_some(Ok(Ending::Left(side))),
                    false => {
                        (now >= since + PATIENCE_MILLISECONDS).then_some(Err(CallOff::Absent(side)))
                    }
                }
            }),
        }
    }

    /// It counts for nobody, unless it has ended already.
    pub(super) fn call_off(&mut self, number: u32, cause: CallOff) {
        if let Some(game) = self.games.get_mut(&number).filter(|it| it.is_running()) {
            game.room.close();
            game.call_off = Some(cause);
            self.settle(number);
        }
    }

    /// After a change to a running game. If that ended it, this is the one time that it is scored.
    fn settle(&mut self, number: u32) {
        self.changes.games.insert(number);
        self.follow_timer(number);
        let game = &self.games[&number];
        let (players, Some(outcome)) = (game.players, game.room.outcome()) else {
            return;
        };
        self.changes.history.get_or_insert(self.history.len());
        self.history.push(Played {
            players,
            began: game.began,
            game: text::game::write(&game.room.game),
            stopped: game.room.stopped,
        });
        for (player, side) in players.into_iter().zip(Mark::BOTH) {
            let entrant = self.change(player);
            match outcome {
                Outcome::Draw => entrant.draws += 1,
                Outcome::Win(winner) if winner == side => entrant.wins += 1,
                Outcome::Win(_) => entrant.losses += 1,
            }
        }
    }

    fn follow_timer(&mut self, number: u32) {
        if let Some(game) = self.games.get_mut(&number) {
            game.timer = Timer::follow(game.timer, &game.room, self.head.elapsed);
        }
    }
}
