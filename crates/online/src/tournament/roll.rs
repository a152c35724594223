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
        for player in (0..self.players.len()).filter(|&it| Some(it) != organiser) {
            let entrant = &self.players[player];
            let is_meant = match whom {
                Whom::Away => entrant.is_away(),
                Whom::WithoutPoints => entrant.points() == 0,
            };
            if entrant.is_in() && is_meant {
                self.put_out(player, Membership::Out, CallOff::Removed);
            }
        }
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
        let unused = |membership| {
            let is_unused = |it: &Entrant| it.membership == membership && it.game == 0;
            self.players.iter().position(is_unused)
        };
        let is_crowded = self.players.len() >= MOST_NUMBERS;
        let reused = is_crowded.then(|| unused(Membership::Out).or(unused(Membership::Removed)));
        match reused.flatten() {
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
        let others = (self.players.iter().enumerate())
            .filter(|&(other, it)| Some(other) != player && it.is_in());
        let taken: Vec<_> = others.map(|(_, it)| it.name.looks()).collect();
        let numbered = (2..).map(|number: usize| {
            let suffix = format!(" ({number})");
            let stem = given.chars().take(Name::MAX_LETTERS - suffix.len());
            Name::new(&(String::from_iter(stem) + &suffix))
        });
        let is_new = |name: &Name| {
            let own = name.looks();
            taken.iter().all(|it| it[0] != own[0] && it[1] != own[1])
        };
        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(is_new).ok_or(Denial::Full)
    }
}
