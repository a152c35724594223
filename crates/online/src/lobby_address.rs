use std::fmt;

use noughts_board::Rules;
use noughts_play::address::{AddressError, Query};

use crate::durations::MoveTime;

/// `/online?…`: what the form begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LobbyAddress {
    pub rules: Rules,
    /// `None` if the address says nothing of it, and `Some(None)` if it asks for none.
    pub clock: Option<Option<MoveTime>>,
}

impl LobbyAddress {
    pub fn parse(query: &str) -> Result<LobbyAddress, AddressError> {
        let query = Query::parse(query)?;
        let clock = query.one_of("clock", &["none", "0", "5", "15", "60"], |word| word)?;
        Ok(LobbyAddress {
            rules: query.rules()?,
            clock: clock.map(|word| word.parse::<u8>().ok()?.try_into().ok()),
        })
    }
}

impl fmt::Display for LobbyAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/online?rules={}", self.rules)?;
        match self.clock {
            Some(clock) => write!(f, "&clock={}", clock.map_or(0, MoveTime::seconds)),
            None => Ok(()),
        }
    }
}

#[test]
fn every_clock_can_be_asked_for_and_no_other() {
    let clock = |word: &str| LobbyAddress::parse(&format!("clock={word}")).map(|it| it.clock);
    for &time in MoveTime::ALL {
        assert_eq!(clock(&time.seconds().to_string()), Ok(Some(Some(time))));
    }
    assert_eq!(
        ["", "0", "None"].map(clock),
        [None, Some(None), Some(None)].map(Ok)
    );
    assert!(clock("7").is_err());
    for query in [
        "rules=gravity",
        "rules=4x4k4&clock=0",
        "rules=3x3k3&clock=5",
    ] {
        assert_eq!(
            LobbyAddress::parse(query).unwrap().to_string(),
            format!("/online?{query}")
        );
    }
}
