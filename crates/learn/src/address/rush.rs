use std::fmt;

use noughts_games::Variant;
use noughts_play::address::{AddressError, Query};

use crate::puzzles::PuzzleFile;

/// `/rush?rules=…`: the rush of that rule set's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RushAddress(pub Variant);

impl RushAddress {
    pub fn parse(query: &str) -> Result<RushAddress, AddressError> {
        let query = Query::parse(query)?;
        let games: Vec<_> = PuzzleFile::games().collect();
        let of_rules = query.rules().map(|rules| Variant::of(rules).ladder());
        let game = match of_rules.ok().filter(|game| games.contains(game)) {
            None => query.one_of("rules", &games, Variant::name)?,
            found => found,
        };
        Ok(RushAddress(game.unwrap_or_default()))
    }
}

impl fmt::Display for RushAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self == RushAddress::default() {
            true => f.write_str("/rush"),
            false => write!(f, "/rush?rules={}", self.0.name()),
        }
    }
}

#[test]
fn a_rule_set_or_a_name_leads_to_its_games_rush() {
    let written = |query| RushAddress::parse(query).map(|address| address.to_string());
    for query in ["", "rules=", "rules=5x5k4e", "rules=classic"] {
        assert_eq!(written(query).unwrap(), "/rush");
    }
    assert_eq!(written("rules=Ultimate").unwrap(), "/rush?rules=ultimate");
    assert_eq!(written("rules=15x15k5").unwrap(), "/rush?rules=gomoku");
    let allowed = ["classic", "ultimate", "gomoku", "gravity"];
    assert_eq!(
        written("rules=chess"),
        Err(AddressError::value("rules", "chess", &allowed))
    );
}
