use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
};

use noughts_board::{Mark, Outcome};
use noughts_league::{Fixture, Record};

use crate::Contestant;

/// `None` if it was stopped. An error is the machine's fault, and no player's.
pub fn play(
    fixture: Fixture,
    pair: &mut [Contestant; 2],
    stop: &AtomicBool,
) -> io::Result<Option<Record>> {
    let seat = |side: Mark| usize::from(side != fixture.side);
    let mut game = fixture.opening;
    pair.iter_mut().for_each(Contestant::begin_game);
    let (result, forfeit) = loop {
        if let Some(outcome) = game.outcome_between_computers() {
            break (outcome, None);
        }
        let turn = game.position().turn();
        let forfeit = pair[seat(turn)]
            .play(&mut game, fixture.seed)
            .map_err(|error| {
                io::Error::new(error.kind(), format!("no program can be started: {error}"))
            })?;
        if stop.load(Ordering::Relaxed) {
            return Ok(None);
        } else if forfeit.is_some() {
            break (Outcome::Win(turn.other()), forfeit);
        }
    };
    let [x, o] = Mark::BOTH.map(|side| pair[seat(side)].name.clone());
    Ok(Some(Record {
        game: fixture.number,
        x,
        o,
        moves: game.moves().to_vec(),
        result,
        forfeit: forfeit.map(Box::new),
    }))
}
