//! The seats that this browser holds.

use noughts_protocol::{Code, Listing, Pass, Secret, Target};
use noughts_saves::SavedSeat;

use crate::{
    browser::{chance, clock},
    services::Saves,
};

pub fn new_pass(target: Target) -> Pass {
    Pass::new(Secret::from_random(chance::secret()), target)
}

pub fn pass_for(saves: Saves, code: Code) -> Pass {
    let Some(seat) = saves.load::<SavedSeat>(&SavedSeat::key(code)) else {
        return new_pass(Target::Game(code));
    };
    seat.missing.then(|| keep(saves, seat.pass.clone()));
    seat.pass
}

/// False if the seat will be lost with this tab. A game with no code yet is not worth
/// keeping: nobody can have been invited to it.
pub fn keep(saves: Saves, pass: Pass) -> bool {
    let (at, missing, key) = (clock::now(), false, pass.code().map(SavedSeat::key));
    key.is_none_or(|key| saves.save(&key, &SavedSeat { at, missing, pass }))
}

pub fn mark_missing(saves: Saves, code: Code) {
    if let Some(mut seat) = saves.load::<SavedSeat>(&SavedSeat::key(code)) {
        seat.missing = true;
        saves.save(&SavedSeat::key(code), &seat);
    }
}

/// With the time of each, the latest first.
pub fn open_games(saves: Saves) -> Vec<(u64, Listing)> {
    let mut games: Vec<(u64, Listing)> = Vec::new();
    for key in saves.keys(SavedSeat::KEY_PREFIX) {
        let Some(seat) = saves.load::<SavedSeat>(&key) else {
            continue;
        };
        if seat.is_long_gone(clock::now()) {
            saves.remove(&key);
        } else if let Some(listing) = seat.listing() {
            let place = games.partition_point(|(at, _)| *at > seat.at);
            games.insert(place, (seat.at, listing));
        }
    }
    games
}
