use std::ops::RangeInclusive;

use noughts_board::{Mark, Rules};
use noughts_games::{Variant, sizes};

use crate::address::{
    AddressError, Matchup, Opponent, PlayAddress,
    query::{Query, parse_rules},
};

/// The fields of Home's form. The browser sends them to `/start` until the
/// client has loaded, and the client reads the same fields afterwards.
pub struct HomeForm(Query);

impl HomeForm {
    /// The opponent who is invited from the Online page.
    pub const ONLINE: &str = "online";

    pub fn parse(query: &str) -> Result<HomeForm, AddressError> {
        Query::parse(query).map(HomeForm)
    }

    pub fn matchup(&self) -> Result<Matchup, AddressError> {
        Matchup::read(
            &self.0,
            self.rules()?,
            Opponent::read(&self.0, self.opponent())?,
        )
    }

    /// Where Play leads. `toss` settles a random start.
    pub fn destination(&self, toss: Mark) -> Result<String, AddressError> {
        Ok(match self.0.get("opponent") {
            Some(Self::ONLINE) => format!("/online?rules={}", self.rules()?),
            _ => PlayAddress::opening(self.matchup()?, toss).to_string(),
        })
    }

    fn opponent(&self) -> Option<&str> {
        match self.0.get("opponent") {
            Some(Opponent::FRIEND) => Some(Opponent::FRIEND),
            // `vs` is the short list of levels, and `level` the whole one.
            _ => self.0.get("vs").or(self.0.get("level")),
        }
    }

    pub fn is_custom(&self) -> bool {
        self.0.get("board") == Some("custom")
    }

    /// The Custom fields that a change to another has put out of range, each
    /// with the nearest value that is possible.
    pub fn corrections(&self) -> Vec<(&'static str, u8)> {
        let number = |field| self.0.get(field)?.parse::<u8>().ok();
        let mut corrections = Vec::new();
        let mut bring_within = |field, range: RangeInclusive<u8>| {
            let value = number(field)?;
            let nearest = value.min(*range.end()).max(*range.start());
            corrections.extend((nearest != value).then_some((field, nearest)));
            Some(nearest)
        };
        if let (Some(columns), Some(rows)) = (number("columns"), number("rows"))
            && let Some(k) = bring_within("k", sizes::k_range(columns, rows))
            && let Ok(rules) = sizes::board(columns, rows, k)
        {
            bring_within("marks", sizes::mark_limit_range(rules));
        }
        corrections
    }

    pub fn rules(&self) -> Result<Rules, AddressError> {
        let variant = self.0.get("mode").and_then(Variant::named);
        let usual = variant.map_or(noughts_games::DEFAULT_RULES, |it| it.usual_rules());
        if !usual.offers().sizes {
            return Ok(usual);
        }
        let corrections = self.corrections();
        let field = |name| match corrections.iter().find(|(field, _)| *field == name) {
            Some((_, value)) => value.to_string(),
            None => self.0.get(name).unwrap_or("").to_owned(),
        };
        let (mut written, marks) = match self.0.get("board") {
            None => (noughts_games::DEFAULT_RULES.to_string(), String::new()),
            Some(_) if self.is_custom() => {
                let board = format!("{}x{}k{}", field("columns"), field("rows"), field("k"));
                (board, field("marks"))
            }
            Some(preset) => (preset.to_owned(), String::new()),
        };
        if usual.mark_limit().is_some() {
            written.extend(["e", &marks]);
        }
        parse_rules(&written)
    }
}

#[cfg(test)]
mod tests {
    use noughts_search::Level;

    use super::*;

    fn form(query: &str) -> HomeForm {
        HomeForm::parse(query).unwrap()
    }

    #[test]
    fn custom_fields_count_only_on_a_custom_board() {
        for (choice, rules) in [
            ("board=4x4k4&mode=classic", "4x4k4"),
            ("board=4x4k4&mode=extended", "4x4k4e"),
            ("board=custom&mode=classic", "7x5k5"),
            ("board=custom&mode=extended", "7x5k5e9"),
        ] {
            let form = form(&format!("{choice}&columns=7&rows=5&k=5&marks=9"));
            assert_eq!(form.matchup().unwrap().rules.to_string(), rules);
        }
    }

    #[test]
    fn the_opponent_comes_from_whichever_list_has_it() {
        let level = |query| form(query).matchup().unwrap().level();
        assert_eq!(level("opponent=computer&level=expert"), Some(Level::Expert));
        assert_eq!(level("vs=master&level=smart"), Some(Level::Master));
        assert_eq!(level("opponent=friend&vs=master"), None);
        let address = form("level=adaptive").destination(Mark::X).unwrap();
        assert!(address.contains("&vs=adaptive&"));
    }

    #[test]
    fn online_leads_to_its_page_with_the_game() {
        for (choice, rules) in [("extended", "5x5k4e"), ("ultimate", "ultimate")] {
            let form = form(&format!(
                "mode={choice}&board=5x5k4&opponent=online&vs=smart"
            ));
            assert_eq!(
                form.destination(Mark::X),
                Ok(format!("/online?rules={rules}"))
            );
        }
    }

    #[test]
    fn impossible_custom_fields_give_the_nearest_possible_board() {
        let form = form("board=custom&mode=extended&columns=3&rows=3&k=6&marks=9");
        assert_eq!(form.matchup().unwrap().rules.to_string(), "3x3k3e4");
        assert_eq!(form.corrections(), [("k", 3), ("marks", 4)]);
    }
}
