//! The seats that this browser holds.

use noughts_protocol::{Code, Listing, Pass, Secret, Target};
use noughts_saves::SavedSeat;

use crate::browser::{chance, clock, storage::Shelf};

pub fn new_pass(target: Target) -> Pass {
    Pass::new(Secret::from_random(chance::secret()), target)
}

pub fn pass_for(code: Code) -> Pass {
    match Shelf::Device.load_at::<SavedSeat>(&SavedSeat::key(code)) {
        Some(seat) if seat.missing => {
            keep(seat.pass.clone());
            seat.pass
        }
        Some(seat) => seat.pass,
        None => new_pass(Target::Game(code)),
    }
}

/// A game with no code yet is not worth keeping: nobody can have been invited to it.
pub fn keep(pass: Pass) {
    if let Some(code) = pass.code() {
        let (at, missing) = (clock::now(), false);
        Shelf::Device.save_at(&SavedSeat::key(code), &SavedSeat { at, missing, pass });
    }
}

pub fn mark_missing(code: Code) {
    let key = SavedSeat::key(code);
    if let Some(seat) = Shelf::Device.load_at::<SavedSeat>(&key) {
        Shelf::Device.save_at(
            &key,
            &SavedSeat {
                missing: true,
                ..seat
            },
        );
    }
}

pub fn forget(code: Code) {
    Shelf::Device.remove(&SavedSeat::key(code));
}

/// With the time of each, the latest first.
pub fn open_games() -> Vec<(u64, Listing)> {
    let mut games: Vec<(u64, Listing)> = Vec::new();
    for key in Shelf::Device.keys(SavedSeat::KEY_PREFIX) {
        let Some(seat) = Shelf::Device.load_at::<SavedSeat>(&key) else {
            continue;
        };
        if seat.is_long_gone(clock::now()) {
            Shelf::Device.remove(&key);
        } else if let Some(listing) = seat.listing() {
            let place = games.partition_point(|(at, _)| *at > seat.at);
            games.insert(place, (seat.at, listing));
        }
    }
    games
}
