use std::fmt;

use noughts_engine::Level;
use noughts_game::{Round, Starts};
use noughts_rules::{Game, Mark, Rules};

use crate::{
    AddressError, Matchup, Opponent, PlayAddress,
    query::{Query, write_moves},
};

/// `/review?…`: a game, and how to look at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewAddress {
    pub game: Game,
    /// The side whose fortunes the graph follows.
    pub you: Mark,
    /// How many of the moves to show at first.
    pub at: usize,
}

impl ReviewAddress {
    /// Opens at the last move.
    pub fn new(game: Game, you: Mark) -> ReviewAddress {
        let at = game.moves().len();
        ReviewAddress { game, you, at }
    }

    pub fn parse(query: &str) -> Result<ReviewAddress, AddressError> {
        let query = Query::parse(query)?;
        let first = query.mark("first")?.unwrap_or(Mark::X);
        let game = Game::from_moves(query.rules()?, first, query.get("moves").unwrap_or(""))?;
        let mut address = ReviewAddress::new(game, query.mark("you")?.unwrap_or(Mark::X));
        if let Some(word) = query.get("at") {
            let at = word
                .parse()
                .map_err(|_| AddressError::value("at", word, &["0", "1", "2", "…"]))?;
            address.at = address.at.min(at);
        }
        Ok(address)
    }

    /// Reads a game in notation, moves alone under these rules, or a link to a game or a review.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<ReviewAddress, AddressError> {
        let link = text
            .split_once('?')
            .map(|(page, rest)| (page, rest.split_once('#').map_or(rest, |(query, _)| query)))
            .filter(|(_, query)| query.contains('='));
        let game = match link {
            Some((page, query)) if page.ends_with("/play") => {
                return PlayAddress::parse(query, Mark::X).map(|address| address.review());
            }
            Some((_, query)) => return ReviewAddress::parse(query),
            // No cell has an x in its name, and every rule set does.
            None if text.contains(['x', 'X', '×']) => text.parse()?,
            None => Game::from_moves(rules, Mark::X, text)?,
        };
        Ok(ReviewAddress::new(game, Mark::X))
    }
}

impl fmt::Display for ReviewAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReviewAddress { game, you, at } = self;
        write!(f, "/review?rules={}", game.rules())?;
        write_moves(f, game)?;
        if *you != Mark::X {
            write!(f, "&you={you}")?;
        }
        if *at < game.moves().len() {
            write!(f, "&at={at}")?;
        }
        Ok(())
    }
}

impl PlayAddress {
    /// Goes on from a game's last move, with the player on the side to move.
    pub fn onward(game: Game, level: Level) -> PlayAddress {
        let you = game.position().turn();
        let matchup = Matchup {
            rules: game.rules(),
            opponent: Opponent::Computer(level),
            you,
            starts: if game.first() == you {
                Starts::You
            } else {
                Starts::Them
            },
        };
        let round = Round::new(game);
        PlayAddress { matchup, round }
    }

    pub fn review(&self) -> ReviewAddress {
        ReviewAddress::new(self.round.game().clone(), self.matchup.you)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_address_reads_back_the_same() {
        for (typed, written) in [
            ("rules=&moves=&first=&at=", "rules=3x3k3&first=x"),
            ("moves=B2+a1&at=7", "rules=3x3k3&first=x&moves=b2,a1"),
            (
                "rules=4x4e&moves=b2,a1&first=O&you=o&at=0",
                "rules=4x4k4e&first=o&moves=b2,a1&you=o&at=0",
            ),
        ] {
            let address = ReviewAddress::parse(typed).unwrap();
            assert_eq!(address.to_string(), format!("/review?{written}"));
            assert_eq!(ReviewAddress::parse(written), Ok(address));
        }
        assert!(matches!(
            ReviewAddress::parse("at=-1"),
            Err(AddressError::Value {
                parameter: "at",
                ..
            })
        ));
    }

    #[test]
    fn a_game_can_be_pasted_in_any_of_its_forms() {
        let (rules, usual) = ("4x4".parse().unwrap(), Rules::default());
        for (text, rules) in [
            ("\u{feff}4×4\r\n1. B2 d4;\r\n", usual),
            ("1. b2 d4", rules),
            (" https://example.org/review?rules=4x4&moves=b2,d4\n", usual),
            ("/review?rules=4x4&moves=b2,d4#main", usual),
            ("/play?rules=4x4&vs=friend&moves=b2%2Cd4", usual),
        ] {
            let address = ReviewAddress::from_pasted(text, rules).unwrap();
            assert_eq!(
                address.to_string(),
                "/review?rules=4x4k4&first=x&moves=b2,d4"
            );
        }
    }

    #[test]
    fn playing_on_gives_the_player_the_move() {
        let address = PlayAddress::onward("3x3 b2".parse().unwrap(), Level::Master);
        assert_eq!(
            address.to_string(),
            "/play?rules=3x3k3&vs=master&you=o&starts=them&first=x&moves=b2"
        );
    }
}
