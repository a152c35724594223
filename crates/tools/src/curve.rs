use anyhow::{Result, ensure};
use noughts_engine::{Level, Player, Temperature};
use noughts_rules::Rules;

use crate::contest::{Memo, play_match};

const TENTHS: [u8; 7] = [0, 3, 5, 8, 10, 15, 20];

/// At its hottest, Creative must still score so many percent against Novice.
const CLEARLY_BETTER: f64 = 65.0;

/// A score may rise from one temperature to the next by so many standard errors, by chance.
const NOISE: f64 = 2.0;

#[derive(clap::Args)]
pub struct Options {
    /// Rule sets; the classic presets if none is given
    rules: Vec<Rules>,
    /// Games for each temperature and opponent, with starts alternating
    #[arg(long, default_value_t = 200)]
    games: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let temperatures = TENTHS.map(Temperature::from_tenths);
    let headings = temperatures.map(|temperature| temperature.to_string());
    println!("| Rules | Against | {} |", headings.join(" | "));
    println!("|---|---|{}", "--:|".repeat(headings.len()));
    let sets = match &options.rules[..] {
        [] => &Rules::PRESETS,
        sets => sets,
    };
    // A game's score varies by at most 50 points, and a difference has two such errors.
    let noise = NOISE * 50.0 * (2.0 / options.games as f64).sqrt();
    let mut faults = Vec::new();
    for &rules in sets {
        for opponent in [Level::Novice, Level::Advanced, Level::Master] {
            print!("| {rules} | {opponent} |");
            let (mut memo, mut lowest) = (Memo::new(), f64::MAX);
            for temperature in temperatures {
                memo.retain(|&(level, ..), _| level == opponent);
                let creative = Player::from(Level::Creative).with_temperature(temperature);
                let players = [&creative, &opponent.into()];
                let score = play_match(rules, players, options.games, &mut memo)?.score();
                print!(" {score:.0} |");
                if score > lowest + noise || (opponent == Level::Novice && score < CLEARLY_BETTER) {
                    faults.push(format!(
                        "{score:.0}% against {opponent} on {rules} at {temperature}"
                    ));
                }
                lowest = lowest.min(score);
            }
            println!();
        }
    }
    ensure!(faults.is_empty(), "off the curve: {}", faults.join("; "));
    Ok(())
}
