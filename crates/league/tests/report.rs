use noughts_board::{Mark, Outcome};
use noughts_league::{Fault, Forfeit, League, Record, Report, Standings};

use crate::support::{plan, play};

const MARKUP: &str = "\"></script><!--<script>alert(1)</script>";

fn page(league: &League, text: &str) -> String {
    let report = Report {
        league,
        standings: &Standings::of(league),
        title: text,
        game: "Classic",
        site: text,
        left_out: &[text.to_owned()],
    };
    let mut page = Vec::new();
    report.write(&mut page).unwrap();
    String::from_utf8(page).unwrap()
}

#[test]
fn names_and_a_programs_words_add_no_markup() {
    let markup = |text: &str| {
        let mut league = League::new(plan("3x3", &[text, "other"], 1, 1)).unwrap();
        let words = || text.to_owned();
        let forfeit = Forfeit {
            kind: Fault::NotAMove,
            cause: words(),
            sent: words(),
            answer: Some(words()),
            stderr: words(),
            repeat: words(),
        };
        let record = Record {
            game: 1,
            x: words(),
            o: "other".to_owned(),
            moves: Vec::new(),
            result: Outcome::Win(Mark::O),
            forfeit: Some(Box::new(forfeit)),
        };
        league.add(record).unwrap();
        page(&league, text)
    };
    let [hostile, plain] = [MARKUP, "name"].map(markup);
    assert_eq!(hostile.matches('<').count(), plain.matches('<').count());
    assert!(plain.contains("title=\"name\"") && !hostile.contains("=\"\">"));
}

#[test]
fn an_unfinished_league_says_so_even_before_its_first_game() {
    let league = League::new(plan("ultimate", &["a", "bb", "ccc"], 2, 1)).unwrap();
    let [before, after] = [&league, &play(league.clone())].map(|it| page(it, "League"));
    assert!(before.contains("Unfinished: 0 of 6 games") && !after.contains("Unfinished"));
    assert!(after.contains("3 programs · 6 games, 2 for each pair · 1 second a move · seed 1"));
    assert!(!before.contains("NaN%"));
}

#[test]
fn a_spreadsheet_gets_names_as_text() {
    let league = play(League::new(plan("3x3", &["=1+1", "a,\"b"], 2, 1)).unwrap());
    let csv = Standings::of(&league).to_csv();
    let lines = Vec::from_iter(csv.lines());
    assert!(lines[0].starts_with("\u{feff}rank,name,points,games,"));
    assert!(lines[1].starts_with("1,'=1+1,1,2,"), "{csv}");
    assert!(lines[2].starts_with("1,\"a,\"\"b\",1,2,"), "{csv}");
}
