//! What an import asks of a record beyond its shape. Storage is not vetted, since a
//! record that is already here must stay readable whatever the clock says.

use std::{collections::HashMap, ops::Range};

use noughts_learn::puzzles::{Date, Rush};

use crate::{
    GameRecord, ImportError, PuzzleId, PuzzleRecord, Record, Records, game_record::LATEST_TIME,
};

const HOUR: u64 = 60 * 60 * 1000;
const DAY: u64 = 24 * HOUR;
/// How far two clocks may disagree.
const LEEWAY: u64 = 7 * DAY;
/// How far ahead a clock is believed to have been, as when it was set to the wrong year.
const FASTEST_CLOCK: u64 = 2 * 366 * DAY;
/// The start of [`Date::FIRST_DAILY`] in the first time zone to reach it.
const FIRST_DAILY_OUT: u64 = 1_795_996_800_000 - 14 * HOUR;
/// As seconds, the years 2001 to 2286. A clock that restarts from 1970 takes 11 days
/// to count so many milliseconds.
const SECONDS: Range<u64> = 1_000_000_000..10_000_000_000;
/// The most puzzles that any release has dealt for a rush.
const LONGEST_RUSH: u32 = 78;
/// More than a day of wrong moves, at one a second.
const MOST_DAILY_MISTAKES: u32 = 100_000;

/// Refuses records that cannot have been played by `now`, converts times that are in seconds,
/// and leaves one record for each id.
pub fn vet(file: &mut Records, now: u64) -> Result<(), ImportError> {
    // A clock that has been reset cannot tell what is in the future.
    let now = if now < FIRST_DAILY_OUT {
        LATEST_TIME
    } else {
        now
    };
    // What a device with a fast clock really recorded must still open.
    let borne_out = file.games.iter().filter(|game| is_borne_out(game));
    let latest = borne_out.map(GameRecord::at).fold(now, u64::max);
    let latest = latest.min(now.saturating_add(FASTEST_CLOCK));
    let latest = latest.saturating_add(LEEWAY).min(LATEST_TIME);
    for (game, number) in file.games.iter_mut().zip(1..) {
        if SECONDS.contains(&game.at()) && !is_borne_out(game) {
            game.set_at(game.at() * 1000);
        }
        if game.at() > latest {
            return Err(ImportError::FutureGame { number });
        }
    }
    for puzzle in &mut file.puzzles {
        // Nothing tells these seconds from a reset clock's milliseconds, so neither is refused.
        if SECONDS.contains(&puzzle.at) && puzzle.at * 1000 <= latest {
            puzzle.at *= 1000;
        }
        vet_puzzle(puzzle, now, latest)?;
    }
    keep_one_of_each(&mut file.games);
    keep_one_of_each(&mut file.puzzles);
    keep_one_of_each(&mut file.lessons);
    Ok(())
}

/// Of records with one id, keeps the one that storage would.
fn keep_one_of_each<T: Record>(records: &mut Vec<T>) {
    let mut places = HashMap::new();
    for record in std::mem::take(records) {
        let place = *places.entry(record.key()).or_insert(records.len());
        match records.get_mut(place) {
            None => records.push(record),
            Some(kept) if record.supersedes(kept) => *kept = record,
            Some(_) => {}
        }
    }
}

/// Whether the clock that made the game's id agrees with its time.
fn is_borne_out(game: &GameRecord) -> bool {
    game.time_in_id()
        .is_some_and(|time| time.abs_diff(game.at()) <= LEEWAY)
}

fn vet_puzzle(puzzle: &PuzzleRecord, now: u64, latest: u64) -> Result<(), ImportError> {
    let PuzzleRecord {
        id,
        at,
        score,
        mistakes,
    } = *puzzle;
    let impossible = |member| Err(ImportError::ImpossiblePuzzle { id, member });
    match id {
        _ if at > latest => Err(ImportError::FuturePuzzle(id)),
        PuzzleId::Daily(date) if out_at(date) > now.max(at) => Err(ImportError::EarlyDaily(date)),
        PuzzleId::Daily(_) if score != 1 => impossible("score"),
        PuzzleId::Daily(_) if mistakes > MOST_DAILY_MISTAKES => impossible("mistakes"),
        PuzzleId::Rush(..) if mistakes as usize > Rush::MISTAKES => impossible("mistakes"),
        PuzzleId::Rush(..) if score > LONGEST_RUSH - mistakes => impossible("score"),
        _ => Ok(()),
    }
}

fn out_at(date: Date) -> u64 {
    FIRST_DAILY_OUT + u64::from(date.days_since(Date::FIRST_DAILY).unsigned_abs()) * DAY
}
