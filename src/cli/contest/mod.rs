//! `noughts match`.

mod contestant;
mod cpu;
mod engine;
mod entry;
mod openings;
mod pace;
mod program;
mod report;
mod tally;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use noughts_board::{Game, Mark, Outcome, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::{
    contestant::Contestant,
    entry::Entry,
    openings::Openings,
    tally::{Forfeit, Tally},
};
use super::{Result, signals};

/// With no more than this, every rule set has an opening that leaves the game unfinished.
const LONGEST_OPENING: i64 = 4;

#[derive(clap::Args)]
#[group(id = "match")]
pub struct Arguments {
    /// A rule set, such as 5x5k4, 3x3k3e, ultimate, gomoku or gravity. Left out, it is that of the openings, or 3x3k3
    #[arg(long, value_name = "R", value_parser = noughts_games::rules)]
    rules: Option<Rules>,
    /// How many games to play. The players take turns to start
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// Makes the openings and the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begins with so many random moves, up to 4. Each opening is played from both sides
    #[arg(long, value_name = "PLIES", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=LONGEST_OPENING))]
    opening: u8,
    /// Begins from the positions in a file, one a line. Each is played from both sides
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    openings: Option<PathBuf>,
    /// The time that a program has for each answer
    #[arg(long, value_name = "S", default_value = "5", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
    /// A level, cmd:COMMAND for a program that answers lines as `move` does, or
    /// pbrain:COMMAND for one that speaks Gomocup's protocol.
    /// The score is this player's
    #[arg(value_name = "PLAYER")]
    first: Entry,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    second: Entry,
}

enum End {
    Played(Outcome),
    Forfeited(Mark, String),
    Stopped,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let openings = match &arguments.openings {
        Some(path) => Openings::read(path, arguments.rules)?,
        None => Openings::Random(
            arguments.rules.unwrap_or(noughts_games::DEFAULT_RULES),
            arguments.opening,
        ),
    };
    arguments.first.check(openings.rules())?;
    arguments.second.check(openings.rules())?;

    let stop = signals::stop_flag()?;
    let mut random = Pcg32::seed_from_u64(arguments.seed.unwrap_or_else(rand::random));
    let [mut first, mut second] =
        [arguments.first, arguments.second].map(|entry| Contestant::new(entry, arguments.seconds));
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {eta} left")?;
    let bar = ProgressBar::new(arguments.games.into()).with_style(style);
    bar.tick();

    let (mut tally, mut seed) = (Tally::default(), 0);
    for number in 1..=arguments.games {
        // X always starts, as `move` has it. A pair of games shares its seed, so equal players tie.
        let (own, seats) = if number % 2 == 1 {
            seed = random.random();
            (Mark::X, [&mut first, &mut second])
        } else {
            (Mark::O, [&mut second, &mut first])
        };
        let pair = (number as usize - 1) / 2;
        let end = play(openings.of_pair(pair, seed), seats, seed, &stop);
        first.end_game();
        second.end_game();
        let outcome = match end {
            End::Stopped => break,
            End::Played(outcome) => outcome,
            End::Forfeited(side, cause) => {
                let player = if side == own { &first } else { &second }.entry.to_string();
                tally.forfeits.push(Forfeit {
                    game: number,
                    player,
                    cause,
                });
                Outcome::Win(side.other())
            }
        };
        tally.count(outcome, own);
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();

    let report = match arguments.json {
        true => report::json([&first, &second], &tally)?,
        false => report::text(openings.rules(), [&first, &second], &tally),
    };
    writeln!(io::stdout(), "{report}")?;
    if tally.games < arguments.games {
        return Err(format!("stopped after {} of {} games", tally.games, arguments.games).into());
    }
    Ok(ExitCode::SUCCESS)
}

/// `seats` are X's and O's.
fn play(mut game: Game, seats: [&mut Contestant; 2], seed: u64, stop: &AtomicBool) -> End {
    loop {
        if let Some(outcome) = game.outcome_between_computers() {
            return End::Played(outcome);
        }
        let turn = game.position().turn();
        let moved = seats[turn as usize].play(&mut game, seed, stop);
        if stop.load(Ordering::Relaxed) {
            return End::Stopped;
        } else if let Err(cause) = moved {
            return End::Forfeited(turn, cause);
        }
    }
}
