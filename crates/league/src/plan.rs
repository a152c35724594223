use noughts_board::{Game, Mark, Rules, excerpt, trim};
use serde::{Deserialize, Serialize};

use crate::{Openings, text};

const VERSION: u32 = 1;
/// The report has a cell for every two of them.
const MOST_PLAYERS: usize = 500;
/// All of a league's games are kept in memory, and go into one page.
const MOST_GAMES: u64 = 2_000_000;

/// All that decides which games a league plays. It is stored, so that the league can carry on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    version: u32,
    #[serde(with = "text::rules")]
    pub rules: Rules,
    /// For each pair of players.
    pub games: u32,
    pub seed: u64,
    /// For each answer.
    pub milliseconds: u64,
    /// How many random moves begin a game, unless the openings came from a file.
    opening: Option<u8>,
    /// The moves of each. They are kept because another release may draw others from the seed.
    openings: Vec<String>,
    /// In the order of their names, so that the order in which they were given changes nothing.
    pub players: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub is_level: bool,
    /// It changes when the player does: the SHA-256 of a file's name and contents, or else the
    /// player as it was written.
    pub fingerprint: String,
}

impl Plan {
    pub fn new(
        mut players: Vec<Entrant>,
        openings: &Openings,
        games: u32,
        seed: u64,
        milliseconds: u64,
    ) -> Plan {
        players.sort_by(|a, b| a.name.cmp(&b.name));
        let moves = |game: &Game| Vec::from_iter(game.moves().iter().map(ToString::to_string));
        let dealt = openings.deal(games.div_ceil(2) as usize, seed);
        Plan {
            version: VERSION,
            rules: openings.rules(),
            games,
            seed,
            milliseconds,
            opening: match openings {
                Openings::Random(_, plies) => Some(*plies),
                Openings::Listed(_) => None,
            },
            openings: dealt.iter().map(|game| moves(game).join(" ")).collect(),
            players,
        }
    }

    pub fn read(text: &str) -> Result<Plan, String> {
        #[derive(Deserialize)]
        struct Any {
            version: u32,
        }

        let damaged = |error: serde_json::Error| format!("it is damaged: {error}");
        match serde_json::from_str(trim(text)).map_err(damaged)? {
            Any { version: VERSION } => serde_json::from_str(trim(text)).map_err(damaged),
            _ => Err("it is from a newer release of Noughts".to_owned()),
        }
    }

    /// Checks the plan, and returns its openings.
    pub(crate) fn checked_openings(&self) -> Result<Vec<Game>, String> {
        let players = self.players.len();
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(format!(
                "a league needs from 2 to {MOST_PLAYERS} players, and this one has {players}"
            ));
        }
        let games = (players * (players - 1) / 2) as u64 * u64::from(self.games);
        if !(1..=MOST_GAMES).contains(&games) {
            return Err(format!(
                "a league has from 1 to {MOST_GAMES} games in all, and this one would have {games}"
            ));
        } else if !self.players.is_sorted_by(|a, b| a.name < b.name) {
            return Err("the players' names are out of order, or one comes twice".to_owned());
        } else if self.openings.is_empty() {
            return Err("there is no opening".to_owned());
        }
        let read = |moves: &String| {
            let game = Game::from_moves(self.rules, Mark::X, moves).ok();
            game.filter(|game| game.outcome_between_computers().is_none())
                .ok_or_else(|| format!("\"{}\" is no opening", excerpt(moves)))
        };
        self.openings.iter().map(read).collect()
    }

    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        let found = self
            .players
            .binary_search_by(|it| it.name.as_str().cmp(name));
        found.ok()
    }

    /// What has changed since an earlier plan, in words for whoever runs the league.
    pub fn changes_since(&self, earlier: &Plan) -> Vec<String> {
        let mut changes = self.changed_settings(earlier);
        for player in &self.players {
            let name = &player.name;
            match earlier.place_of(name) {
                None => changes.push(format!("{name} is new")),
                Some(it) if earlier.players[it] == *player => {}
                Some(_) => changes.push(format!("{name} has changed")),
            }
        }
        let gone = (earlier.players.iter()).filter(|it| self.place_of(&it.name).is_none());
        changes.extend(gone.map(|it| format!("{} is missing", it.name)));
        changes
    }

    /// The changes that affect every game.
    pub(crate) fn changed_settings(&self, earlier: &Plan) -> Vec<String> {
        let settings = |plan: &Plan| {
            [
                format!("--rules {}", plan.rules),
                format!("--games {}", plan.games),
                format!("--seed {}", plan.seed),
                format!("--seconds {}", plan.seconds()),
                match plan.opening {
                    Some(plies) => format!("--opening {plies}"),
                    None => "--openings".to_owned(),
                },
            ]
        };
        let both = settings(earlier).into_iter().zip(settings(self));
        let changed = both.filter(|(was, is)| was != is);
        let mut changes = Vec::from_iter(changed.map(|(was, is)| format!("{was} is now {is}")));
        if changes.is_empty() && self.opening.is_none() && self.openings != earlier.openings {
            changes.push("the file of openings has changed".to_owned());
        }
        changes
    }

    pub(crate) fn keep_openings_of(&mut self, earlier: &Plan) {
        self.openings.clone_from(&earlier.openings);
    }

    pub fn seconds(&self) -> f64 {
        self.milliseconds as f64 / 1000.0
    }
}
