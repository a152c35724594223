//! A match's result, for people and for programs.

use noughts_board::Rules;
use serde::Serialize;

use super::{contestant::Contestant, tally::Tally};

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    players: [Effort; 2],
}

#[derive(Serialize)]
struct Effort {
    player: String,
    moves: u32,
    cpu_ms_per_move: Option<f64>,
}

pub fn json(players: [&Contestant; 2], tally: &Tally) -> serde_json::Result<String> {
    let players = players.map(|it| Effort {
        player: it.entry.to_string(),
        moves: it.pace.moves(),
        cpu_ms_per_move: it.pace.cpu_ms_a_move(),
    });
    serde_json::to_string(&Report { tally, players })
}

pub fn text(rules: Rules, players: [&Contestant; 2], tally: &Tally) -> String {
    let mut lines = vec![format!(
        "{} against {} on {rules}: {tally}",
        players[0].entry, players[1].entry
    )];
    lines.extend(players.map(|player| format!("{} {}", player.entry, player.pace)));
    let forfeits = tally.forfeits.iter();
    lines.extend(
        forfeits.map(|it| format!("{} forfeited game {}: {}", it.player, it.game, it.cause)),
    );
    lines.join("\n")
}
