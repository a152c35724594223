//! Who is in a tournament, and under what name.

use noughts_board::Mark;

use super::{Denial, Entrant, Membership, Phase, Place, Tournament, Whom};
use crate::{name::Name, room::CallOff};

/// Beyond so many, a newcomer takes the number of someone who went without ever playing.
const MOST_NUMBERS: usize = 2 * Tournament::MOST_PLAYERS;

impl Tournament {
    pub(super) fn join(&mut self, from: Place, name: &Name) -> Result<usize, Denial> {
        let is_free_to_type = from.is_organiser || !self.head.regulations.nicknames_only;
        match (from.player, from.membership) {
            (Some(player), Membership::In) => return Ok(player),
            (_, Membership::Removed) if !from.is_organiser => return Err(Denial::Removed),
            _ if self.head.phase == Phase::Finished => return Err(Denial::Finished),
            _ if !self.head.is_open && !from.is_organiser => return Err(Denial::DoorClosed),
            _ if !is_free_to_type && !name.is_nickname() => return Err(Denial::NotANickname),
            _ => {}
        }
        let name = self.own_name(from.player, name)?;
        self.make_room()?;
        let player = from.player.unwrap_or_else(|| self.new_number());
        self.change(player).membership = Membership::In;
        self.give_name(player, name);
        Ok(player)
    }

    pub(super) fn restore_player(&mut self, player: usize) -> Result<(), Denial> {
        if self.players[player].membership == Membership::Removed {
            self.make_room()?;
            // Someone may have taken the name meanwhile.
            self.rename(player, &self.players[player].name.clone())?;
            self.change(player).membership = Membership::In;
        }
        Ok(())
    }

    pub(super) fn put_out(&mut self, player: usize, to: Membership, cause: fn(Mark) -> CallOff) {
        self.change(player).membership = to;
        let number = self.players[player].game;
        if let Some(side) = self.games.get(&number).and_then(|it| it.side_of(player)) {
            self.call_off(number, cause(side));
        }
    }

    pub(super) fn clear(&mut self, whom: Whom, organiser: Option<usize>) {
        let is_meant =
            |it: &Entrant| it.is_in() && it.points() == 0 && (it.is_away() || whom != Whom::Away);
        let mut meant = self.numbers(is_meant);
        meant.retain(|&player| Some(player) != organiser);
        // One that finds nobody, as when it is sent again, leaves the last to be undone.
        for player in self.numbers(|it| it.membership == Membership::Cleared && !meant.is_empty()) {
            self.change(player).membership = Membership::Out;
        }
        for player in meant {
            self.put_out(player, Membership::Cleared, CallOff::Removed);
        }
    }

    pub(super) fn undo_clearing(&mut self) {
        let taken = self.looks_of_others(None);
        let cleared = self.numbers(|it| it.membership == Membership::Cleared);
        for player in cleared
            .into_iter()
            .take(Tournament::MOST_PLAYERS.saturating_sub(taken.len()))
        {
            let name = self.players[player].name.clone();
            if is_new(&name, &taken) || self.rename(player, &name).is_ok() {
                self.change(player).membership = Membership::In;
            }
        }
    }

    fn numbers(&self, is_meant: impl Fn(&Entrant) -> bool) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&it| is_meant(&self.players[it]))
            .collect()
    }

    fn looks_of_others(&self, player: Option<usize>) -> Vec<[String; 2]> {
        let others = self
            .numbers(Entrant::is_in)
            .into_iter()
            .filter(|&it| Some(it) != player);
        others.map(|it| self.players[it].name.looks()).collect()
    }

    pub(super) fn rename(&mut self, player: usize, name: &Name) -> Result<(), Denial> {
        let name = self.own_name(Some(player), name)?;
        self.give_name(player, name);
        Ok(())
    }

    /// In a full tournament, someone who is away and has never played gives way.
    fn make_room(&mut self) -> Result<(), Denial> {
        if self.players.iter().filter(|it| it.is_in()).count() >= Tournament::MOST_PLAYERS {
            let is_idle = |it: &Entrant| it.is_in() && it.is_away() && it.game == 0;
            let idler = self.players.iter().position(is_idle).ok_or(Denial::Full)?;
            self.change(idler).membership = Membership::Out;
        }
        Ok(())
    }

    fn new_number(&mut self) -> usize {
        let unused = (0..self.players.len())
            .filter(|&it| !self.players[it].is_in() && self.players[it].game == 0);
        // Whoever was removed is forgotten last, as they could then join again.
        let reused = unused.min_by_key(|&it| !self.players[it].is_out());
        match reused.filter(|_| self.players.len() >= MOST_NUMBERS) {
            Some(player) => {
                self.players[player] = Entrant::default();
                player
            }
            None => {
                self.players.push(Entrant::default());
                self.players.len() - 1
            }
        }
    }

    fn give_name(&mut self, player: usize, name: Name) {
        for (&number, game) in &mut self.games {
            if let Some(side) = game.side_of(player) {
                game.room.rename(side, &name);
                self.changes.games.insert(number);
            }
        }
        self.change(player).name = name;
    }

    /// The name, with a number if someone else's looks like it.
    fn own_name(&self, player: Option<usize>, name: &Name) -> Result<Name, Denial> {
        let given = name.given().ok_or(Denial::NoName)?;
        let given = name.split_number().map_or(given, |(stem, _)| stem);
        let taken = self.looks_of_others(player);
        let numbered = (2..).map(|number: usize| {
            let suffix = format!(" ({number})");
            let stem = given.chars().take(Name::MAX_LETTERS - suffix.len());
            Name::new(&(String::from_iter(stem) + &suffix))
        });

        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(|it| is_new(it, &taken)).ok_or(Denial::Full)
    }
}

fn is_new(name: &Name, taken: &[[String; 2]]) -> bool {
    let own = name.looks();
    taken.iter().all(|it| it[0] != own[0] && it[1] != own[1])
}
