use std::cmp::Reverse;

use noughts_board::Mark;

use super::{
    Doing, Entrant, LeadingGame, Membership, PastGame, Place, Played, Rank, Regulations, Standing,
    Standings, Tournament,
};
use crate::{code::Code, name::Name, text};

/// What decides a rank.
fn merit(entrant: &Entrant) -> (u32, u32) {
    (entrant.points(), entrant.wins)
}

impl Tournament {
    pub fn place(&self, is_organiser: bool, player: Option<usize>) -> Place {
        let entrant = player.map(|player| &self.players[player]);
        let field = self.players.iter().filter(|it| it.is_in());
        Place {
            is_organiser,
            player,
            membership: entrant.map(|it| it.membership).unwrap_or_default(),
            rank: entrant.filter(|it| it.is_in()).map(|own| Rank {
                points: own.points(),
                rank: 1 + field.clone().filter(|it| merit(it) > merit(own)).count(),
                of: field.count(),
            }),
        }
    }

    pub fn standings(&self, code: Code) -> Standings {
        let all = self.players.iter().enumerate();
        let mut order: Vec<_> = all.clone().filter(|(_, it)| it.is_in()).collect();
        order.sort_by_key(|(_, it)| Reverse(merit(it)));
        let row = |&(player, entrant): &(usize, &Entrant)| Standing {
            player,
            rank: 1 + order.partition_point(|(_, other)| merit(other) > merit(entrant)),
            name: entrant.name.clone(),
            wins: entrant.wins,
            draws: entrant.draws,
            losses: entrant.losses,
            doing: match self.is_playing(player) {
                _ if entrant.is_away() => Doing::Away,
                true => Doing::Playing,
                false => Doing::Waiting,
            },
        };
        let cleared = all
            .clone()
            .filter(|(_, it)| it.membership == Membership::Cleared)
            .count();
        let removed = all.filter(|(_, it)| it.membership == Membership::Removed);
        Standings {
            code,
            regulations: self.head.regulations,
            phase: self.head.phase,
            is_open: self.head.admits(),
            rows: order.iter().map(row).collect(),
            removed: removed
                .map(|(player, it)| (player, it.name.clone()))
                .collect(),
            cleared,
            games: self.leading_games(order.iter().map(|it| it.0)),
        }
    }

    fn leading_games(&self, order: impl Iterator<Item = usize>) -> Vec<LeadingGame> {
        let Regulations { rules, minutes, .. } = self.head.regulations;
        // A projector has no room for four large boards.
        let most = if rules.cells().len() > 64 { 2 } else { 4 };
        let mut leading = Vec::new();
        for player in order.filter(|&player| self.is_playing(player)) {
            let number = self.players[player].game;
            if leading.len() < most && !leading.contains(&number) {
                leading.push(number);
            }
        }
        let game = |number| {
            let game = &self.games[&number];
            let [x, o] = game.players.map(|player| self.players[player].name.clone());
            let deadline = game.timer.and_then(|timer| timer.deadline());
            LeadingGame {
                x,
                o,
                game: game.room.game.clone(),
                due: deadline.map(|it| i32::from(minutes.count()) * 60 - (it / 1000) as i32),
            }
        };
        leading.into_iter().map(game).collect()
    }

    /// Oldest first.
    pub fn games_of(&self, player: usize) -> Vec<PastGame> {
        let own = |played: &Played| {
            let side =
                (Mark::BOTH.into_iter()).find(|&it| played.players[it as usize] == player)?;
            let opponent = &self.players[played.players[side.other() as usize]];
            Some(PastGame {
                side,
                opponent: match opponent.membership {
                    Membership::Removed => Name::default(),
                    _ => opponent.name.clone(),
                },
                game: text::game::replay(&played.game)?,
                stopped: played.stopped,
            })
        };
        self.history.iter().filter_map(own).collect()
    }
}
