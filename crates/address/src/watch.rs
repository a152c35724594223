use std::fmt;

use noughts_engine::{Level, Temperature};
use noughts_rules::{Mark, Rules};

use crate::{
    AddressError,
    query::{Query, parse_level},
};

/// `/watch?…`: two computers and their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WatchAddress {
    pub rules: Rules,
    pub x: Level,
    pub o: Level,
    /// In whole tenths, as the slider has it.
    pub temperature: Temperature,
}

impl WatchAddress {
    pub fn parse(query: &str) -> Result<WatchAddress, AddressError> {
        let query = Query::parse(query)?;
        let tenths = match query.get("temperature") {
            None => 15,
            Some(word) => word.parse().map(Temperature::tenths).map_err(|_| {
                AddressError::value("temperature", word, &["0", "0.1", "0.2", "…", "2"])
            })?,
        };
        let level = |parameter, usual| {
            let word = query.get(parameter);
            word.map_or(Ok(usual), |word| parse_level(parameter, word, None))
        };
        Ok(WatchAddress {
            rules: query.rules()?,
            x: level("x", Level::Creative)?,
            o: level("o", Level::Expert)?,
            temperature: Temperature::from_tenths(tenths),
        })
    }

    pub fn level(self, side: Mark) -> Level {
        match side {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn heeds_temperature(self) -> bool {
        [self.x, self.o]
            .iter()
            .any(|level| level.default_temperature().is_some())
    }
}

impl fmt::Display for WatchAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WatchAddress {
            rules,
            x,
            o,
            temperature,
        } = self;
        write!(
            f,
            "/watch?rules={rules}&x={x}&o={o}&temperature={temperature}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_addresses_have_one_written_form() {
        for (typed, written) in [
            (
                "rules=&x=&o=&temperature=",
                "rules=3x3k3&x=creative&o=expert&temperature=1.5",
            ),
            (
                "rules=4X4E&x=Easy&o=NEURAL&temperature=0,26",
                "rules=4x4k4e&x=novice&o=neural&temperature=0.3",
            ),
        ] {
            let address = WatchAddress::parse(typed).unwrap();
            assert_eq!(address.to_string(), format!("/watch?{written}"));
            assert_eq!(WatchAddress::parse(written), Ok(address));
        }
    }

    #[test]
    fn a_bad_value_names_its_parameter() {
        for query in [
            "x=friend",
            "o=wizard",
            "temperature=NaN",
            "temperature=-1",
            "temperature=2.5",
        ] {
            let error = WatchAddress::parse(query).unwrap_err();
            assert!(
                matches!(error, AddressError::Value { parameter, .. } if query.starts_with(parameter))
            );
        }
    }
}
