use std::fmt;

use noughts_search::Level;

use crate::address::{AddressError, Name, Opponent, query::Query};

/// The name of the side that is `you`, and then of the other.
pub type Names = [Option<Name>; 2];

/// Who played a game that is being reviewed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Players {
    Unknown,
    /// `you`, against this level.
    Computer(Level),
    /// Two people at one screen.
    Friends(Names),
    Online(Names),
}

impl Players {
    const ONLINE: &str = "online";

    pub(crate) fn read(query: &Query) -> Result<Players, AddressError> {
        Ok(match query.get("vs") {
            None => Players::Unknown,
            Some(word) if word.eq_ignore_ascii_case(Self::ONLINE) => {
                Players::Online([Name::read(query, "name1")?, Name::read(query, "name2")?])
            }
            word => Opponent::read(query, word)?.into(),
        })
    }
}

impl From<Opponent> for Players {
    fn from(opponent: Opponent) -> Players {
        match opponent {
            Opponent::Computer(level) => Players::Computer(level),
            Opponent::Friend {
                your_name,
                their_name,
            } => Players::Friends([your_name, their_name]),
        }
    }
}

/// `&vs=…&name1=…&name2=…`
impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, names): (_, &[_]) = match self {
            Players::Unknown => return Ok(()),
            Players::Computer(level) => (level.name(), &[]),
            Players::Friends(names) => (Opponent::FRIEND, names),
            Players::Online(names) => (Self::ONLINE, names),
        };
        write!(f, "&vs={word}")?;
        for (parameter, name) in ["name1", "name2"].into_iter().zip(names) {
            if let Some(name) = name {
                write!(f, "&{parameter}=")?;
                // A full stop at the end of a link is taken for the end of a sentence.
                form_urlencoded::byte_serialize(name.as_str().as_bytes())
                    .try_for_each(|part| f.write_str(&part.replace('.', "%2E")))?;
            }
        }
        Ok(())
    }
}
