use std::fmt;

use noughts_board::{Cell, Game, Mark};
use noughts_search::Level;

use crate::{
    Round, Starts,
    address::{
        AddressError, Matchup, Opponent, PlayAddress, Players,
        query::{Query, cell_names, write_moves},
    },
};

/// `/review?…`: a game, and how to look at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewAddress {
    pub game: Game,
    /// The side of whoever is looking.
    pub you: Mark,
    pub players: Players,
    /// How many of the moves to show at first.
    pub at: usize,
    /// How many of the moves lead to a puzzle.
    pub puzzle: Option<usize>,
    /// The moves tried from the ply that it is at, so that a reload, Back or a link keeps them.
    pub line: Vec<Cell>,
    /// How many of those are shown.
    pub depth: usize,
}

impl ReviewAddress {
    /// Opens at the last move.
    pub fn new(game: Game, you: Mark) -> ReviewAddress {
        let at = game.moves().len();
        ReviewAddress {
            game,
            you,
            players: Players::Unknown,
            at,
            puzzle: None,
            line: Vec::new(),
            depth: 0,
        }
    }

    /// The same moves as a line tried from the empty board. Nobody played them, so they are not judged.
    #[must_use]
    pub fn explored(self) -> ReviewAddress {
        let empty = Game::new(self.game.rules(), self.game.first());
        ReviewAddress {
            line: self.game.moves().to_vec(),
            depth: self.at,
            ..ReviewAddress::new(empty, self.you)
        }
    }

    pub fn parse(query: &str) -> Result<ReviewAddress, AddressError> {
        let query = Query::parse(query)?;
        let mut address = ReviewAddress::new(query.game()?, query.mark("you")?.unwrap_or(Mark::X));
        address.players = Players::read(&query)?;
        let plies = address.at;
        address.at = query.count("at")?.map_or(plies, |at| at.min(plies));
        address.puzzle = query.count("puzzle")?.filter(|&ply| ply <= plies);
        if query.flag("explore", "on")? {
            return Ok(address.explored());
        }
        address.line = query.line(&address.game, address.at)?;
        address.depth = address.line.len();
        Ok(address)
    }
}

impl fmt::Display for ReviewAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReviewAddress {
            game,
            you,
            players,
            at,
            puzzle,
            line,
            depth,
        } = self;
        write!(f, "/review?rules={}", game.rules())?;
        write_moves(f, game)?;
        write!(f, "{players}")?;
        if *you != Mark::X {
            write!(f, "&you={you}")?;
        }
        if *at < game.moves().len() {
            write!(f, "&at={at}")?;
        }
        if let Some(ply) = puzzle {
            write!(f, "&puzzle={ply}")?;
        }
        let shown = line.get(..*depth).unwrap_or(line);
        if game.moves().is_empty() && !line.is_empty() {
            write!(f, "&moves={}", cell_names(line))?;
            if shown.len() < line.len() {
                write!(f, "&at={depth}")?;
            }
            f.write_str("&explore=on")?;
        } else if !shown.is_empty() {
            write!(f, "&line={}", cell_names(shown))?;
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
        ReviewAddress {
            players: self.matchup.opponent.clone().into(),
            ..ReviewAddress::new(self.round.game().clone(), self.matchup.you)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_address_reads_back_the_same() {
        for (typed, written) in [
            ("rules=&moves=&first=&at=", "rules=3x3k3&first=x"),
            (
                "moves=B2+a1&at=7&puzzle=3",
                "rules=3x3k3&first=x&moves=b2,a1",
            ),
            ("vs=easy&moves=b2", "rules=3x3k3&first=x&moves=b2&vs=novice"),
            (
                "vs=Online&name2=Bo+%26+Co&you=o",
                "rules=3x3k3&first=x&vs=online&name2=Bo+%26+Co&you=o",
            ),
            (
                "name1=Al&vs=friend",
                "rules=3x3k3&first=x&vs=friend&name1=Al",
            ),
            ("puzzle=1&moves=b2", "rules=3x3k3&first=x&moves=b2&puzzle=1"),
            ("puzzle=0&moves=b2", "rules=3x3k3&first=x&moves=b2&puzzle=0"),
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
    fn playing_on_gives_the_player_the_move() {
        let address = PlayAddress::onward(noughts_games::game("3x3 b2").unwrap(), Level::Master);
        assert_eq!(
            address.to_string(),
            "/play?rules=3x3k3&vs=master&you=o&starts=them&first=x&moves=b2"
        );
    }
}
