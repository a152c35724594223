use noughts_board::{Mark, Rules, excerpt, plain_words};
use noughts_search::Level;

use crate::{
    Player, Setup, Starts,
    address::{
        AddressError,
        query::{Query, parse_level},
    },
};

/// What a friend is called: one line of plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_LETTERS: usize = 20;

    pub(crate) fn read(query: &Query, parameter: &str) -> Result<Option<Name>, AddressError> {
        let words = plain_words(query.get(parameter).unwrap_or(""));
        let name = words.collect::<Vec<_>>().join(" ");
        if name.chars().count() > Self::MAX_LETTERS {
            let word = excerpt(&name);
            return Err(AddressError::LongName { word });
        }
        Ok((!name.is_empty()).then_some(Name(name)))
    }

    /// A name that another part of the app has already tidied, if it fits.
    pub fn given(name: &str) -> Option<Name> {
        (1..=Self::MAX_LETTERS)
            .contains(&name.chars().count())
            .then(|| Name(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend {
        your_name: Option<Name>,
        their_name: Option<Name>,
    },
}

impl Opponent {
    pub const FRIEND: &str = "friend";

    pub(crate) fn read(query: &Query, word: Option<&str>) -> Result<Opponent, AddressError> {
        let Some(word) = word else {
            return Ok(Matchup::default().opponent);
        };
        if word.eq_ignore_ascii_case(Self::FRIEND) {
            return Ok(Opponent::Friend {
                your_name: Name::read(query, "name1")?,
                their_name: Name::read(query, "name2")?,
            });
        }
        let level = parse_level("vs", word, Some(Self::FRIEND))?;
        Ok(Opponent::Computer(level))
    }
}

/// Everything that is chosen on Home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub you: Mark,
    pub starts: Starts,
}

impl Matchup {
    pub(crate) fn read(
        query: &Query,
        rules: Rules,
        opponent: Opponent,
    ) -> Result<Matchup, AddressError> {
        let usual = Setup::default();
        let starts = query.one_of("starts", &Starts::ALL, Starts::name)?;
        Ok(Matchup {
            rules,
            opponent,
            you: query.mark("you")?.unwrap_or(usual.you),
            starts: starts.unwrap_or(usual.starts),
        })
    }

    pub fn level(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) => Some(level),
            Opponent::Friend { .. } => None,
        }
    }

    pub fn setup(&self) -> Setup {
        Setup {
            you: self.you,
            them: self.level().map_or(Player::Person, |_| Player::Computer),
            starts: self.starts,
        }
    }
}

impl Default for Matchup {
    fn default() -> Matchup {
        let Setup { you, starts, .. } = Setup::default();
        Matchup {
            rules: noughts_games::DEFAULT_RULES,
            opponent: Opponent::Computer(Level::Smart),
            you,
            starts,
        }
    }
}
