//! The seats that this browser holds.

use noughts_board::Rules;
use noughts_online::{Awaits, Code, Name, Pass, Secret, Summary, Target};
use noughts_saves::SavedSeat;

use crate::{
    browser::{chance, clock},
    services::Saves,
    site,
};

/// Copies of the app on one origin share storage, but each has its own server.
pub fn key(code: Code) -> String {
    SavedSeat::key(code) + site::base()
}

pub fn new_pass(target: Target) -> Pass {
    Pass::new(Secret::from_random(chance::secret()), target)
}

pub fn pass_for(saves: Saves, code: Code) -> Pass {
    // A server that has moved under a path still knows the seats that it gave at the root.
    let Some(seat) = saves
        .load::<SavedSeat>(&key(code))
        .or_else(|| saves.load(&SavedSeat::key(code)))
    else {
        return new_pass(Target::Existing(code));
    };
    let (was_missing, pass) = (seat.missing, seat.into_pass());
    was_missing.then(|| keep(saves, pass.clone()));
    pass
}

/// False if the seat will be lost with this tab.
pub fn keep(saves: Saves, pass: Pass) -> bool {
    SavedSeat::new(pass, clock::now()).is_none_or(|seat| saves.save(&key(seat.code()), &seat))
}

pub fn mark_missing(saves: Saves, code: Code) {
    if let Some(mut seat) = saves.load::<SavedSeat>(&key(code)) {
        seat.missing = true;
        saves.save(&key(code), &seat);
    }
}

/// For so long after its end, a tournament is followed in case it is run again.
const ENCORE_MILLISECONDS: u64 = 60 * 60_000;

/// A line in the list of the player's games.
#[derive(Clone, PartialEq)]
pub struct OpenGame {
    pub code: Code,
    pub rules: Rules,
    pub opponent: Name,
    pub summary: Option<Summary>,
    pub is_sending: bool,
    at: u64,
}

impl OpenGame {
    /// A move that has been made is not called for again while it is on its way.
    pub fn awaits(&self) -> Option<Awaits> {
        self.summary
            .filter(|_| !self.is_sending)
            .map(|summary| summary.awaits)
    }

    /// Whether the server may have more to tell.
    pub fn is_worth_following(&self) -> bool {
        match self.awaits() {
            Some(Awaits::Results) => clock::now().saturating_sub(self.at) < ENCORE_MILLISECONDS,
            awaits => awaits != Some(Awaits::Nothing),
        }
    }

    /// Whether it has ended, and the player has yet to hear how.
    pub fn is_untold(&self) -> bool {
        self.summary.is_some_and(|it| it.untold.is_some())
    }

    /// Whether there is something for the player to do or to see.
    pub fn is_pressing(&self) -> bool {
        let is_offered = !self.is_sending && self.summary.is_some_and(|it| it.is_draw_offered);
        self.is_untold()
            || is_offered
            || matches!(self.awaits(), Some(Awaits::YourMove | Awaits::YourRematch))
    }

    pub fn path(&self) -> String {
        match self.summary.is_some_and(|it| it.is_tournament) {
            true => self.code.tournament_path(),
            false => self.code.path(),
        }
    }
}

/// Those that wait for the player first, and then the latest.
pub fn open_games(saves: Saves) -> Vec<OpenGame> {
    let (mut games, now): (Vec<OpenGame>, _) = (Vec::new(), clock::now());
    let order = |game: &OpenGame| {
        (
            !game.is_pressing(),
            game.awaits().unwrap_or(Awaits::TheirMove),
            u64::MAX - game.at,
        )
    };
    for key in saves.keys(SavedSeat::KEY_PREFIX) {
        let is_ours = |seat: &SavedSeat| self::key(seat.code()) == key;
        let Some(seat) = saves.load(&key).filter(is_ours) else {
            continue;
        };
        if seat.is_long_gone(now) {
            saves.remove(&key);
        } else if seat.is_open(now)
            && let (code, at, pass) = (seat.code(), seat.at, seat.into_pass())
            && let Some(rules) = pass.rules
        {
            let game = OpenGame {
                code,
                rules,
                opponent: pass.opponent,
                summary: pass.summary,
                is_sending: !pass.pending.is_empty(),
                at,
            };
            games.insert(
                games.partition_point(|other| order(other) < order(&game)),
                game,
            );
        }
    }
    games
}
