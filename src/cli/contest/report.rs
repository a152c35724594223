//! A match's result, for people and for programs.

use noughts_league::{Forfeit, Openings, Record, Tally, counted};
use noughts_referee::Contestant;
use serde::Serialize;

use crate::cli::forfeits;

pub struct Report<'a> {
    pub openings: &'a Openings,
    pub players: &'a [Contestant<'a>; 2],
    pub tally: &'a Tally,
    /// The text needs only the forfeited games.
    pub records: &'a [Record],
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    forfeits: Vec<Forfeited<'a>>,
    players: [Effort<'a>; 2],
    records: &'a [Record],
}

#[derive(Serialize)]
struct Forfeited<'a> {
    game: u32,
    player: &'a str,
    moves: Vec<String>,
    position: String,
    #[serde(flatten)]
    forfeit: &'a Forfeit,
}

#[derive(Serialize)]
struct Effort<'a> {
    player: &'a str,
    moves: u32,
    cpu_ms_per_move: Option<f64>,
}

impl Report<'_> {
    pub fn json(&self) -> serde_json::Result<String> {
        let forfeits = self.records.iter().filter_map(|record| {
            Some(Forfeited {
                forfeit: record.forfeit.as_deref()?,
                game: record.game,
                player: record.player(record.turn()),
                moves: record.moves.iter().map(ToString::to_string).collect(),
                position: record.position(self.openings.rules()),
            })
        });
        serde_json::to_string(&Json {
            tally: self.tally,
            forfeits: forfeits.collect(),
            players: self.players.each_ref().map(|it| Effort {
                player: &it.name,
                moves: it.pace.moves(),
                cpu_ms_per_move: it.pace.cpu_ms_a_move(),
            }),
            records: self.records,
        })
    }

    pub fn text(&self) -> String {
        let ([first, second], rules) = (self.players, self.openings.rules());
        let mut lines = vec![format!(
            "{} against {} on {rules}: {}",
            first.name, second.name, self.tally
        )];
        lines.extend([first, second].map(|it| format!("{} {}", it.name, it.pace)));
        lines.extend(self.variety());
        lines.extend(forfeits::describe(self.records, rules));
        forfeits::printable(&lines.join("\n"))
    }

    fn variety(&self) -> Option<String> {
        let Tally {
            games, distinct, ..
        } = *self.tally;
        let remedy = match self.openings {
            _ if distinct == games => return None,
            // Chance alone repeats some games, and a fault would be met again whatever the opening.
            _ if distinct * 2 > games || self.records.len() * 2 > games as usize => "",
            Openings::Random(_, 0) => " --opening 2 or --openings FILE would vary the play.",
            Openings::Random(..) => " A longer --opening, or --openings FILE, would vary the play.",
            Openings::Listed(_) => " More positions in the --openings file would vary the play.",
        };
        let distinct = counted(distinct, "distinct game");
        Some(format!(
            "The margin counts only the {distinct} among the {games}.{remedy}"
        ))
    }
}
