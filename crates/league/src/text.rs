//! Words and values as the files have them.

use std::fmt::Display;

/// "1 game", "2 games".
pub fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Says what was in a folder of programs, but is none.
pub fn left_out(names: &[String]) -> Option<String> {
    const MOST_NAMED: usize = 20;
    let (named, rest) = names.split_at(names.len().min(MOST_NAMED));
    let more = match rest.len() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    (!named.is_empty())
        .then(|| format!("Not programs, and so left out: {}{more}.", named.join(", ")))
}

/// Moves, as a list of the cells' names.
pub mod cells {
    use noughts_board::Cell;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(cells: &[Cell], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(cells.iter().map(Cell::to_string))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Cell>, D::Error> {
        let names = Vec::<String>::deserialize(from)?;
        let cells = names.iter().map(|name| name.parse().map_err(Error::custom));
        cells.collect()
    }
}

/// A result: `x`, `o` or `draw`.
pub mod outcome {
    use noughts_board::{Mark, Outcome};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn name(outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Win(side) => side.name(),
            Outcome::Draw => "draw",
        }
    }

    pub fn serialize<S: Serializer>(outcome: &Outcome, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(name(*outcome))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Outcome, D::Error> {
        let word = String::deserialize(from)?;
        let mut all = Mark::BOTH
            .map(Outcome::Win)
            .into_iter()
            .chain([Outcome::Draw]);
        (all.find(|&it| name(it) == word)).ok_or_else(|| Error::custom("a result is x, o or draw"))
    }
}

/// A rule set, by its name.
pub mod rules {
    use noughts_board::Rules;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(rules)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Rules, D::Error> {
        noughts_games::rules(&String::deserialize(from)?).map_err(Error::custom)
    }
}
