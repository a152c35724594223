//! The seats that this browser holds.

use noughts_protocol::{Code, Listing, Pass, Secret, Target};
use noughts_saves::SavedSeat;

use crate::browser::{chance, clock, storage::Shelf};

pub fn new_pass(target: Target) -> Pass {
    Pass::new(Secret::from_random(chance::secret()), target)
}

pub fn pass_for(code: Code) -> Pass {
    match load(code) {
        Some(seat) if seat.missing => {
            keep(seat.pass.clone());
            seat.pass
        }
        Some(seat) => seat.pass,
        None => new_pass(Target::Game(code)),
    }
}

/// False if the seat will be lost with this tab. A game with no code yet is not worth
/// keeping: nobody can have been invited to it.
pub fn keep(pass: Pass) -> bool {
    let (at, missing) = (clock::now(), false);
    pass.code()
        .is_none_or(|code| save(code, &SavedSeat { at, missing, pass }))
}

pub fn mark_missing(code: Code) {
    if let Some(mut seat) = load(code) {
        seat.missing = true;
        save(code, &seat);
    }
}

pub fn forget(code: Code) {
    for shelf in [Shelf::Tab, Shelf::Device] {
        shelf.remove(&SavedSeat::key(code));
    }
}

fn load(code: Code) -> Option<SavedSeat> {
    let key = SavedSeat::key(code);
    Shelf::Tab
        .load_at(&key)
        .or_else(|| Shelf::Device.load_at(&key))
}

/// The tab has room of its own, so a seat survives a reload even when the device's is full.
fn save(code: Code, seat: &SavedSeat) -> bool {
    let key = SavedSeat::key(code);
    if Shelf::Device.save_at(&key, seat) {
        Shelf::Tab.remove(&key);
        return true;
    }
    Shelf::Tab.save_at(&key, seat);
    false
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
