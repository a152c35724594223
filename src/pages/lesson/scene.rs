//! What a lesson's board shows.

use noughts_catalogue::{Locale, message};
use noughts_coach::threats;
use noughts_game::Picture;
use noughts_lessons::{Claim, Phase, Sitting};
use noughts_rules::Cell;

use crate::components::Note;

pub fn picture(sitting: &Sitting) -> Picture {
    let mut picture = Picture::of(sitting.game(), sitting.playable());
    picture.hint = sitting.hint();
    // Threats are lit where they are being talked about, and never where they are to be found.
    let is_lit = match sitting.phase() {
        Phase::Looking => matches!(sitting.step().claim, Claim::Threat(_) | Claim::Forked(_)),
        Phase::Answering | Phase::Punishing => picture.regions.is_empty(),
        _ => false,
    };
    if is_lit {
        picture.lit = threats(sitting.game()).lines;
    }
    picture
}

pub fn notes(locale: Locale, sitting: &Sitting) -> Vec<Note> {
    let game = sitting.game();
    let is_due = sitting.step().claim == Claim::LineCounts && game.moves().is_empty();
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
