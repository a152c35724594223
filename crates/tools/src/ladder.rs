use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use noughts_engine::{Level, MoveSearch};
use noughts_rules::{Cell, Game, Mark, Outcome, Rules};

use crate::rule_sets;

/// A deficit of so many standard errors counts as measurable.
const SIGNIFICANT: f64 = 2.0;

#[derive(clap::Args)]
pub struct Options {
    /// Rule sets; the presets if none is given
    rules: Vec<Rules>,
    /// Games for each pair of levels, with starts alternating
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Leave out the levels above this one
    #[arg(long, default_value_t = Level::Master)]
    up_to: Level,
}

/// Moves already chosen on one rule set, by level, seed and the moves before.
/// Many of Master's games begin alike, and its openings are the slow part.
type Memo = HashMap<(Level, u64, Vec<Cell>), Option<Cell>>;

/// Results for the higher level of a pair.
#[derive(Default)]
struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Record {
    /// A sign test on the decided games.
    fn is_measurably_behind(&self) -> bool {
        let (wins, losses) = (f64::from(self.wins), f64::from(self.losses));
        losses - wins > SIGNIFICANT * (wins + losses).sqrt()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let top = Level::LADDER
        .iter()
        .position(|&level| level == options.up_to);
    let levels = &Level::LADDER[..=top.unwrap_or(Level::LADDER.len() - 1)];
    let sets = if options.rules.is_empty() {
        rule_sets::presets()
    } else {
        options.rules.clone()
    };
    let mut faults = Vec::new();
    for rules in sets {
        let mut memo = Memo::new();
        let opponents = &levels[..levels.len() - 1];
        let names: Vec<_> = opponents.iter().map(|level| level.name()).collect();
        println!(
            "\n| {rules} | {} |\n|---|{}",
            names.join(" | "),
            "--:|".repeat(names.len())
        );
        for (rung, &higher) in levels.iter().enumerate().skip(1) {
            print!("| {higher} |");
            for &lower in &levels[..rung] {
                let record = play_match(rules, higher, lower, options.games, &mut memo)?;
                print!(" {}-{}-{} |", record.wins, record.draws, record.losses);
                if record.is_measurably_behind() {
                    faults.push(format!("{higher} is weaker than {lower} on {rules}"));
                }
                let is_top_pair = (higher, lower) == (Level::Master, Level::Expert);
                if is_top_pair && record.wins == 0 && !rules.is_extended() {
                    faults.push(format!("expert was never beaten on {rules}"));
                }
            }
            println!("{}", " |".repeat(opponents.len() - rung));
        }
    }
    ensure!(faults.is_empty(), faults.join("; "));
    Ok(())
}

/// The higher level is X. Each seed is played with either side starting, so
/// two levels that play alike tie exactly.
fn play_match(
    rules: Rules,
    higher: Level,
    lower: Level,
    games: u64,
    memo: &mut Memo,
) -> Result<Record> {
    let mut record = Record::default();
    for (number, first) in (0..games).zip(Mark::BOTH.into_iter().cycle()) {
        let mut game = Game::new(rules, first);
        while game.outcome_between_computers().is_none() {
            let level = if game.position().turn() == Mark::X {
                higher
            } else {
                lower
            };
            let seed = number / 2;
            let choose = || MoveSearch::new(&game, level, seed).map(MoveSearch::finish);
            let cell = *memo
                .entry((level, seed, game.moves().to_vec()))
                .or_insert_with(choose);
            game.play(cell.context("an unfinished game has no move")?)?;
        }
        match game.outcome() {
            Some(Outcome::Win(Mark::X)) => record.wins += 1,
            Some(Outcome::Win(Mark::O)) => record.losses += 1,
            _ => record.draws += 1,
        }
    }
    Ok(record)
}
