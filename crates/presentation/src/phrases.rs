//! Words for a game, wherever it is shown.

use std::ops::RangeInclusive;

use noughts_board::{Game, Outcome};
use noughts_play::Score;
use noughts_words::{Locale, message};

use crate::{names, regions, variants};

/// The last move, and what vanished or closed. Without a name, the mover is "you".
pub fn last_move(locale: Locale, game: &Game, name: Option<&str>) -> Option<String> {
    let last = names::cell(locale, game.rules(), *game.moves().last()?);
    let played = match name {
        Some(name) => message!(locale, status.they_played, name, place = last),
        None => message!(locale, status.you_played, place = last),
    };
    Some(match game.vanished() {
        Some(place) => message!(locale, status.and_vanished, played, place),
        None => regions::with_closing(locale, game, played),
    })
}

/// The same, with the mover called by its mark.
pub fn last_mark(locale: Locale, game: &Game) -> Option<String> {
    let mover = names::mark(locale, game.position().turn().other());
    last_move(locale, game, Some(mover))
}

/// For a game that was played to its end.
pub fn how_it_ended(locale: Locale, game: &Game, outcome: Outcome) -> String {
    let plies = game.moves().len();
    match outcome {
        Outcome::Win(_) => message!(locale, result.won_in, count = plies.div_ceil(2)),
        Outcome::Draw => variants::words(game.rules()).draw(locale, game),
    }
}

/// "Move 3", and "of 9" if the length is known.
pub fn move_number(locale: Locale, number: usize, of: Option<usize>) -> String {
    match of {
        Some(of) => message!(locale, steps.number_of, number, of),
        None => message!(locale, steps.number, number),
    }
}

/// The scoreboard, for the ear.
pub fn score(locale: Locale, your_name: &str, their_name: &str, score: Score) -> String {
    message!(
        locale,
        play.score_told,
        you = your_name,
        yours = score.you,
        draws = score.draws,
        them = their_name,
        theirs = score.them
    )
}

/// Ends it, if need be, with the full stop of the script that most of it is in.
pub fn sentence(mut text: String) -> String {
    if !text.ends_with(['.', '!', '?', '…', '؟', '।', '。', '！', '？']) {
        let stops = [
            ('。', '\u{3040}'..='\u{9fff}'),
            ('।', '\u{900}'..='\u{97f}'),
            ('.', 'A'..='\u{7ff}'),
        ];
        // Cells are named in Latin letters in every language.
        let letters =
            |script: &RangeInclusive<char>| text.chars().filter(|it| script.contains(it)).count();
        let stop = stops
            .iter()
            .max_by_key(|(stop, script)| letters(script) * if *stop == '.' { 1 } else { 2 });
        text.push(stop.map_or('.', |it| it.0));
    }
    text
}

/// One announcement, from the parts that there are.
pub fn sentences(parts: &[Option<String>]) -> String {
    let parts = parts.iter().flatten().cloned();
    parts.map(sentence).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_sentence_ends_once_and_in_its_own_script() {
    let texts = [
        "X 下在 a1",
        "आपकी बारी",
        "आपकी बारी।",
        "Your turn against 小明",
        "دورك؟",
        "Твой ход",
        "7",
    ];
    let ended = [
        "X 下在 a1。",
        "आपकी बारी।",
        "आपकी बारी।",
        "Your turn against 小明.",
        "دورك؟",
        "Твой ход.",
        "7.",
    ];
    assert_eq!(texts.map(|text| sentence(text.to_owned())), ended);
}
