//! `noughts match`.

mod contestant;
mod program;
mod tally;

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use noughts_board::{Game, Mark, Outcome, Rules};
use noughts_search::{Level, MoveSearch};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::{
    contestant::{Contestant, Entry},
    tally::{Forfeit, Tally},
};
use super::{Result, signals};

/// With no more than this, every rule set has an opening that leaves the game unfinished.
const LONGEST_OPENING: i64 = 4;

#[derive(clap::Args)]
#[group(id = "match")]
pub struct Arguments {
    /// A rule set, such as 5x5k4, 3x3k3e, ultimate or gravity
    #[arg(long, value_name = "R", default_value = "3x3k3", value_parser = noughts_games::rules)]
    rules: Rules,
    /// How many games to play. The players take turns to start
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// Makes the openings and the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begins with so many random moves, up to 4. Each opening is played from both sides
    #[arg(long, value_name = "PLIES", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=LONGEST_OPENING))]
    opening: u8,
    /// The time that a program has for each answer
    #[arg(long, value_name = "S", default_value = "5", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
    /// A level, or cmd:COMMAND for a program that answers lines as `move` does.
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
        let outcome = match play(
            opening(arguments.rules, arguments.opening, seed),
            seats,
            seed,
            &stop,
        ) {
            End::Stopped => break,
            End::Played(outcome) => outcome,
            End::Forfeited(side, cause) => {
                let player = if side == own { &first } else { &second }.to_string();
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
        true => serde_json::to_string(&tally)?,
        false => report(arguments.rules, [&first, &second], &tally),
    };
    writeln!(io::stdout(), "{report}")?;
    if tally.games < arguments.games {
        return Err(format!("stopped after {} of {} games", tally.games, arguments.games).into());
    }
    Ok(ExitCode::SUCCESS)
}

fn opening(rules: Rules, plies: u8, seed: u64) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let novice = noughts_games::player(rules, Level::Novice);
    for _ in 0..plies {
        // Not the players' own seed, or Novice would go on as the opening does.
        let cell = MoveSearch::new(&game, novice.clone(), !seed).map(MoveSearch::finish);
        cell.map(|cell| game.play(cell));
    }
    game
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

fn report(rules: Rules, players: [&Contestant; 2], tally: &Tally) -> String {
    let mut lines = vec![format!(
        "{} against {} on {rules}: {tally}",
        players[0], players[1]
    )];
    lines.extend(players.map(|player| format!("{player} {}", player.pace())));
    let forfeits = tally.forfeits.iter();
    lines.extend(
        forfeits.map(|it| format!("{} forfeited game {}: {}", it.player, it.game, it.cause)),
    );
    lines.join("\n")
}
