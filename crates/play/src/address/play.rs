use std::fmt;

use noughts_board::{Game, Mark, Rules};
use noughts_search::Level;

use crate::{
    Round,
    address::{
        AddressError, Matchup, Opponent, Players,
        query::{Query, write_moves},
    },
};

/// `/play?…`: a matchup and the round being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayAddress {
    pub matchup: Matchup,
    pub round: Round,
}

impl PlayAddress {
    /// The first round of a matchup. `toss` settles a random start.
    pub fn opening(matchup: Matchup, toss: Mark) -> PlayAddress {
        let first = matchup.setup().starter(None, toss);
        let round = Round::new(Game::new(matchup.rules, first));
        PlayAddress { matchup, round }
    }

    /// `toss` settles a random start that the address does not record.
    pub fn parse(query: &str, toss: Mark) -> Result<PlayAddress, AddressError> {
        let query = &Query::parse(query)?;
        let rules = query.rules()?;
        let opponent = Opponent::read(query, query.get("vs"))?;
        let matchup = Matchup::read(query, rules, opponent)?;

        // An address with moves must show the same position every time.
        let moves = query.get("moves");
        let toss = moves.map_or(toss, |_| matchup.you);
        let first = query.mark("first")?;
        let first = first.unwrap_or(matchup.setup().starter(None, toss));
        let mut round = Round::new(Game::from_moves(rules, first, moves.unwrap_or(""))?);
        if query.flag("end", "draw")? && !round.call_draw() {
            return Err(AddressError::DrawNotOffered);
        }
        Ok(PlayAddress { matchup, round })
    }

    /// The first round against a level on a board, with the same marks and the same way to start.
    #[must_use]
    pub fn against(&self, rules: Rules, level: Level, toss: Mark) -> PlayAddress {
        let matchup = Matchup {
            rules,
            opponent: Opponent::Computer(level),
            ..self.matchup.clone()
        };
        PlayAddress::opening(matchup, toss)
    }
}

impl Default for PlayAddress {
    fn default() -> PlayAddress {
        PlayAddress::opening(Matchup::default(), Mark::X)
    }
}

impl fmt::Display for PlayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Matchup {
            rules,
            opponent,
            you,
            starts,
        } = &self.matchup;
        write!(f, "/play?rules={rules}{}", Players::from(opponent.clone()))?;
        write!(f, "&you={you}&starts={}", starts.name())?;
        write_moves(f, self.round.game())?;
        if self.round.is_called_draw() {
            f.write_str("&end=draw")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use noughts_board::NotationError;

    use super::*;

    fn parse(query: &str) -> Result<PlayAddress, AddressError> {
        PlayAddress::parse(query, Mark::O)
    }

    #[test]
    fn empty_and_unknown_parameters_leave_the_defaults() {
        for query in ["", "rules=&vs=+&moves=&utm_source=x&%FF=%"] {
            assert_eq!(
                parse(query).unwrap().to_string(),
                "/play?rules=3x3k3&vs=smart&you=x&starts=you&first=x"
            );
        }
    }

    #[test]
    fn a_written_address_reads_back_the_same() {
        let laps = "a1,b1,c1,a2,c2,a3,b3,c3,d4,d1,".repeat(3);
        for query in [
            "rules=6%C3%976E6&vs=Unbeatable&you=O&starts=them&moves=1.+c3%3Bd4",
            "vs=friend&name1=%3Cb%3E%26vs%3D100%25+%23&name2=Zo%C3%AB",
            "vs=friend&name1=%00%EF%BB%BFAna&name2=%00%EF%BB%BF%00",
            &format!("rules=4x4e&moves={laps}&end=draw"),
        ] {
            let address = parse(query).unwrap();
            let written = address.to_string();
            assert_eq!(parse(written.strip_prefix("/play?").unwrap()), Ok(address));
        }
    }

    #[test]
    fn every_level_and_a_friend_read_back_the_same() {
        for vs in Level::ALL
            .map(Level::name)
            .into_iter()
            .chain([Opponent::FRIEND])
        {
            let query = format!("rules=4x4k4&vs={vs}&you=o&starts=them&first=x&moves=b2");
            let address = parse(&query.to_uppercase()).unwrap();
            assert_eq!(address.to_string(), format!("/play?{query}"));
            assert_eq!(
                address
                    .against(noughts_games::DEFAULT_RULES, Level::Adaptive, Mark::O)
                    .to_string(),
                "/play?rules=3x3k3&vs=adaptive&you=o&starts=them&first=x"
            );
        }
    }

    #[test]
    fn first_overrides_starts_and_moves_fix_a_random_start() {
        for (query, first) in [
            ("you=o", Mark::O),
            ("you=o&starts=them", Mark::X),
            ("starts=alternate", Mark::X),
            ("starts=you&first=o", Mark::O),
            ("starts=random", Mark::O),
            ("starts=random&moves=b2", Mark::X),
        ] {
            assert_eq!(parse(query).unwrap().round.game().first(), first, "{query}");
        }
    }

    #[test]
    fn a_name_becomes_one_plain_line() {
        let address = parse("vs=friend&name1=+Ana%0A%E2%80%AE+Lu+&name2=%00").unwrap();
        assert!(address.to_string().contains("&name1=Ana+Lu&you="));
    }

    #[test]
    fn each_fault_has_its_own_error() {
        use AddressError::*;
        let error = |query: &str| parse(query).unwrap_err();
        for name in ["vs", "you", "starts", "first", "end"] {
            let error = error(&format!("{name}=nope"));
            assert!(matches!(error, Value { parameter, .. } if parameter == name));
        }
        assert!(matches!(
            error("rules=9x9"),
            Notation(NotationError::Rules { .. })
        ));
        assert!(matches!(
            error("moves=a1,a1"),
            Notation(NotationError::Illegal { number: 2, .. })
        ));
        assert!(matches!(
            error(&format!("vs=friend&name2={}", "n".repeat(21))),
            LongName { .. }
        ));
        assert_eq!(error("moves=a1&end=draw"), DrawNotOffered);
        assert_eq!(
            error(&"a".repeat(crate::address::MAX_QUERY_BYTES + 1)),
            TooLong
        );
    }
}
