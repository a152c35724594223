//! A tournament's standings as CSV.

use noughts_online::Standings;
use noughts_words::{Locale, languages, message};

/// Without this mark, Excel takes the file for Latin-1.
const BYTE_ORDER_MARK: &str = "\u{feff}";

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
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let headings = [
        message!(locale, arena.rank),
        message!(locale, arena.name),
        message!(locale, arena.points),
        message!(locale, stats.wins),
        message!(locale, play.draws),
        message!(locale, stats.losses),
    ];
    writer.write_record(headings).ok()?;
    for row in &standings.rows {
        let counts = [row.points(), row.wins, row.draws, row.losses].map(|it| it.to_string());
        let who = [row.rank.to_string(), as_text(row.name.as_str())];
        writer.write_record(who.iter().chain(&counts)).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

/// A spreadsheet would run a formula, or turn a number into another. If it splits cells at the
/// other separator, one could begin there too.
pub fn as_text(name: &str) -> String {
    let guard = |part: &str| match part.trim_start_matches([' ', '"']).chars().next() {
        Some('=' | '+' | '-' | '@' | '0'..='9' | '＝' | '＋' | '－' | '＠') => {
            format!("'{part}")
        }
        _ => part.to_owned(),
    };
    name.split_inclusive([';', ',']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use noughts_online::{Code, Name, Order, Regulations, Tournament};

    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_evaluate_is_marked_as_text() {
        let names = [
            "Zoë 2", "=1+1", "-Ana", "@Bo", "007", "a;=B1", "a,=B1", "\"+1",
        ];
        let written = [
            "Zoë 2", "'=1+1", "'-Ana", "'@Bo", "'007", "a;'=B1", "a,'=B1", "'\"+1",
        ];
        assert_eq!(names.map(as_text), written);
    }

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
