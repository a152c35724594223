//! Watch's address as it was released, before [`Rival`]s. The app uses [`ContestAddress`].

use std::fmt;

use noughts_engine::{Level, Rival, Temperature};
use noughts_rules::{Mark, Rules};

use crate::{AddressError, ContestAddress, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchAddress {
    pub rules: Rules,
    pub x: Level,
    pub o: Level,
    pub temperature: Temperature,
    pub speed: Speed,
    pub shows_chances: bool,
}

impl WatchAddress {
    pub fn parse(query: &str) -> Result<WatchAddress, AddressError> {
        ContestAddress::parse(query).map(|it| WatchAddress {
            rules: it.rules,
            x: it.x.nearest_level(),
            o: it.o.nearest_level(),
            temperature: it.temperature,
            speed: it.speed,
            shows_chances: it.shows_chances,
        })
    }

    pub fn level(self, side: Mark) -> Level {
        ContestAddress::from(self).rival(side).nearest_level()
    }

    pub fn is_same_contest(self, other: WatchAddress) -> bool {
        ContestAddress::from(self).is_same_contest(other.into())
    }

    pub fn heeds_temperature(self) -> bool {
        ContestAddress::from(self).heeds_temperature()
    }
}

impl From<WatchAddress> for ContestAddress {
    fn from(it: WatchAddress) -> ContestAddress {
        ContestAddress {
            rules: it.rules,
            x: Rival::Fixed(it.x),
            o: Rival::Fixed(it.o),
            temperature: it.temperature,
            speed: it.speed,
            shows_chances: it.shows_chances,
        }
    }
}

impl fmt::Display for WatchAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ContestAddress::from(*self).fmt(f)
    }
}

#[test]
fn it_reads_and_writes_what_it_did() {
    let query = "rules=4x4k4&x=novice&o=neural&temperature=0.3&speed=fast&chances=on";
    let address = WatchAddress::parse(query).unwrap();
    assert_eq!(address.to_string(), format!("/watch?{query}"));
    assert_eq!(address.level(Mark::O), Level::Neural);
}
