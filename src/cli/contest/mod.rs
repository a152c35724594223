//! `noughts match`.

mod report;

use std::{process::ExitCode, time::Duration};

use noughts_board::Mark;
use noughts_league::{Fault, Fixture, Openings, Tally};
use noughts_referee::{Conditions, Contestant, Entry, Strays};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::report::Report;
use super::{Result, forfeits, lines, openings, progress, signals};

#[derive(clap::Args)]
#[group(id = "match")]
pub struct Arguments {
    #[command(flatten)]
    openings: openings::Arguments,
    /// How many games to play. The players take turns to start
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// Makes the openings and the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The time that a program has for each answer
    #[arg(long, value_name = "S", default_value = "5", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    /// Prints the result as JSON, with every game's moves
    #[arg(long)]
    json: bool,
    /// A level, a program's file, cmd:COMMAND for a program that answers lines as `move` does,
    /// json:COMMAND for one that is sent the board and the legal moves, or
    /// pbrain:COMMAND for one that speaks Gomocup's protocol.
    /// The score is this player's
    #[arg(value_name = "PLAYER")]
    first: Entry,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    second: Entry,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let openings = arguments
        .openings
        .read(|rules| Openings::Random(rules, 0))?;
    let entries = [&arguments.first, &arguments.second];
    (entries.iter()).try_for_each(|entry| entry.check(openings.rules()))?;

    let (stop, _strays) = (signals::stop_flag()?, Strays::adopt());
    let conditions = Conditions {
        patience: arguments.seconds,
        shows_errors: true,
        stop: &stop,
    };
    let mut players = entries.map(|it| Contestant::new(it.to_string(), it, conditions));
    let mut random = Pcg32::seed_from_u64(arguments.seed.unwrap_or_else(rand::random));
    let bar = progress::bar(0, arguments.games.into())?;

    let (mut tally, mut records, mut seed) = (Tally::default(), Vec::new(), 0);
    for number in 1..=arguments.games {
        // X always starts, as `move` has it. A pair of games shares its seed, so equal players tie.
        let (pair, side) = (
            (number as usize - 1) / 2,
            Mark::BOTH[(number as usize - 1) % 2],
        );
        if side == Mark::X {
            seed = random.random();
        }
        let opening = openings.of_pair(pair, seed);
        let fixture = Fixture {
            number,
            side,
            opening,
            seed,
        };
        let Some(record) = noughts_referee::play(fixture, &mut players, &stop)? else {
            break;
        };
        players.iter_mut().for_each(Contestant::count_cpu_time);
        let to_move = &players[usize::from(record.turn() != side)];
        if let Some(forfeit) = &record.forfeit
            && forfeit.kind == Fault::NotStarted
            && to_move.pace.moves() == 0
        {
            return Err(forfeits::printable(&format!("{} {}", to_move.name, forfeit.cause)).into());
        }
        tally.count(&record, side);
        records.extend((arguments.json || record.forfeit.is_some()).then_some(record));
        bar.inc(1);
        bar.set_message(tally.to_string());
    }
    drop(bar);

    let report = Report {
        openings: &openings,
        players: &players,
        tally: &tally,
        records: &records,
    };
    lines::print(&match arguments.json {
        true => report.json()?,
        false => report.text(),
    })?;
    if tally.games < arguments.games {
        return Err(format!("stopped after {} of {} games", tally.games, arguments.games).into());
    }
    Ok(ExitCode::SUCCESS)
}
