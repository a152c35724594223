use anyhow::{Result, ensure};
use noughts_engine::Level;
use noughts_rules::Rules;

use crate::{
    contest::{Memo, play_match},
    rule_sets,
};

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
                let record = play_match(
                    rules,
                    [&higher.into(), &lower.into()],
                    options.games,
                    &mut memo,
                )?;
                print!(" {record} |");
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
