//! A tournament's standings as CSV.

use noughts_online::Standings;
use noughts_spreadsheet::{as_text, to_csv};
use noughts_words::{Locale, languages, message};

/// What Excel expects between columns in the region with this tag, given how that writes 1.5.
pub fn separator(tag: &str, one_and_a_half: &str) -> u8 {
    // These write a decimal point, but their lists have semicolons all the same.
    let is_exception =
        languages::is_tag_of(tag, "ar") || tag.ends_with("-CH") || tag.ends_with("-LI");
    if one_and_a_half.contains('.') && !is_exception {
        b','
    } else {
        b';'
    }
}

pub fn standings(locale: Locale, standings: &Standings, separator: u8) -> Option<String> {
    let headings = [
        message!(locale, arena.rank),
        message!(locale, arena.name),
        message!(locale, arena.points),
        message!(locale, stats.wins),
        message!(locale, play.draws),
        message!(locale, stats.losses),
    ];
    let rows = standings.rows.iter().map(|row| {
        let counts = [row.points(), row.wins, row.draws, row.losses].map(|it| it.to_string());
        let who = [row.rank.to_string(), as_text(row.name.as_str())];
        who.into_iter().chain(counts)
    });
    to_csv(separator, &headings, rows)
}

#[cfg(test)]
mod tests {
    use noughts_online::{Code, Name, Order, Regulations, Tournament};

    use super::*;

    #[test]
    fn the_separator_follows_the_region() {
        let regions = [
            ("en-GB", "1.5"),
            ("es-MX", "1.5"),
            ("es-ES", "1,5"),
            ("de-CH", "1.5"),
            ("ar", "1.5"),
        ];
        assert_eq!(
            regions.map(|(tag, number)| separator(tag, number)),
            *b",,;;;"
        );
    }

    #[test]
    fn headings_are_in_the_organisers_language_and_names_stay_in_their_column() {
        let mut tournament = Tournament::new(Regulations::default());
        for name in ["=1+1", "Zoë; \"Z\""] {
            let order = Order::Join(Name::new(name));
            tournament
                .obey(tournament.place(false, None), &order)
                .unwrap();
        }
        let all = tournament.standings(Code::from_random(1));
        assert_eq!(
            standings(Locale::de, &all, b';').unwrap(),
            "\u{feff}Platz;Name;Punkte;Siege;Remis;Niederlagen\n1;'=1+1;0;0;0;0\n1;\"Zoë; \"\"Z\"\"\";0;0;0;0\n"
        );
    }
}
