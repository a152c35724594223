//! What a lesson's board shows.

use noughts_board::Cell;
use noughts_learn::{
    coach::threats,
    lessons::{Claim, LessonRun, Phase},
};
use noughts_play::Picture;
use noughts_presentation::names;
use noughts_words::{Locale, list, message};

use crate::components::Note;

pub fn picture(run: &LessonRun) -> Picture {
    let mut picture = Picture::of(run.game(), run.playable());
    picture.hint = run.hint();
    // Threats are lit where they are being talked about, and never where they are to be found.
    let is_lit = match run.phase() {
        Phase::Looking => matches!(run.step().claim, Claim::Threat(_) | Claim::Forked(_)),
        Phase::Answering | Phase::Punishing => picture.regions.is_empty(),
        _ => false,
    };
    if is_lit {
        picture.lit = threats(run.game()).lines;
    }
    picture
}

pub fn notes(locale: Locale, run: &LessonRun) -> Vec<Note> {
    let game = run.game();
    let is_due = run.step().claim == Claim::LineCounts && game.moves().is_empty();
    let note = |(cell, number): (Cell, u8)| {
        Note::new(
            cell,
            "count",
            number.to_string(),
            message!(locale, tutor.lines, number),
        )
    };
    let counts = game.legal_moves().iter().zip(Claim::LINE_COUNTS);
    counts.filter(|_| is_due).map(note).collect()
}

/// What the picture's numbers or lit lines show, for whoever cannot see them.
pub fn pointed_out(locale: Locale, run: &LessonRun) -> Option<String> {
    let game = run.game();
    if !picture(run).lit.is_empty() {
        let cells: Vec<_> = threats(game)
            .cells
            .iter()
            .map(|cell| names::cell(locale, game.rules(), cell))
            .collect();
        let mark = names::mark(locale, game.position().turn().other());
        return Some(message!(
            locale,
            tutor.wins_at,
            mark,
            cells = list(locale, cells)
        ));
    }
    let counts: Vec<_> = notes(locale, run)
        .iter()
        .map(|note| format!("{}: {}", note.cell, note.text))
        .collect();
    (!counts.is_empty()).then(|| list(locale, counts))
}
