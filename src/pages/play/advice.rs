use leptos::prelude::*;
use noughts_board::{Cell, CellSet};
use noughts_learn::coach::{can_win, menace, threats};
use noughts_play::Event;
use noughts_presentation::advice;
use noughts_search::Progress;
use noughts_words::{Locale, message};

use super::state::{PlayState, PlayStore};

/// A hint that was asked for, else a warning if those are on, else nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Advice {
    pub hint: Option<Cell>,
    pub lit: CellSet,
    pub words: Option<String>,
    pub is_asked: bool,
}

pub fn follow(state: PlayStore) -> Memo<Advice> {
    let (locale, preferences) = (state.locale, state.services.settings.follow());
    let advice = state.derive(move |model| match model.hint {
        Progress::Done(None) if preferences.read().warnings => {
            warning(locale, model).unwrap_or_default()
        }
        Progress::Done(None) => Advice::default(),
        Progress::Done(Some(hint)) => Advice {
            hint: Some(hint.cell),
            lit: hint.lines,
            words: Some(advice::hint(locale, model.matchup.rules, hint)),
            is_asked: true,
        },
        Progress::Working => Advice {
            words: Some(message!(locale, hint.looking).to_owned()),
            is_asked: true,
            ..Advice::default()
        },
    });
    // A warning is help too, as far as the statistics go.
    let is_unnoted = state.derive(move |model| !model.series.aids().hints && model.is_started);
    Effect::new(move |_| {
        if !advice.read().lit.is_empty() && is_unnoted.get() {
            state.dispatch(Event::Advised);
        }
    });
    advice
}

fn warning(locale: Locale, model: &PlayState) -> Option<Advice> {
    let game = model.series.game();
    // It would draw the eye away from a win.
    if model.series.playable().is_empty() || can_win(game) {
        return None;
    }
    let name = model.narration(locale).name(game.position().turn().other());
    let threats = threats(game);
    if let Some(shape) = menace(game) {
        return Some(Advice {
            lit: shape.marks | threats.lines,
            words: Some(advice::shape_warning(locale, &name, &shape)),
            ..Advice::default()
        });
    }
    (!threats.cells.is_empty()).then(|| Advice {
        lit: threats.lines,
        words: Some(advice::warning(locale, game, &name, threats.cells)),
        ..Advice::default()
    })
}
