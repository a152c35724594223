//! What things are called.

use noughts_board::{Cell, Mark, Rules};
use noughts_games::sizes;
use noughts_play::Starts;
use noughts_search::Level;
use noughts_words::{Locale, message};

use crate::variants;

pub fn mark(locale: Locale, mark: Mark) -> &'static str {
    match mark {
        Mark::X => message!(locale, side.x),
        Mark::O => message!(locale, side.o),
    }
}

pub fn marks(locale: Locale, mark: Mark) -> &'static str {
    match mark {
        Mark::X => message!(locale, side.crosses),
        Mark::O => message!(locale, side.noughts),
    }
}

/// What a person is called, from the names that both sides gave. It cannot be taken
/// for the other side, or for the reader.
pub fn player<'a>(locale: Locale, side: Mark, given: impl Fn(Mark) -> Option<&'a str>) -> String {
    let unnamed = |side| message!(locale, side.player, mark = mark(locale, side));
    let usable = |side: Mark| {
        given(side).filter(|name| !is_you(locale, name) && !is_same(name, &unnamed(side.other())))
    };
    let Some(name) = usable(side) else {
        return unnamed(side);
    };
    let others = [usable(side.other()), Some(mark(locale, side.other()))];
    if others.iter().flatten().any(|other| is_same(name, other)) {
        with_mark(locale, name, side)
    } else {
        name.to_owned()
    }
}

/// Whether a name would be taken for the reader.
pub fn is_you(locale: Locale, name: &str) -> bool {
    is_same(name, message!(locale, side.you))
}

pub(crate) fn with_mark(locale: Locale, name: &str, side: Mark) -> String {
    format!("{name} ({})", mark(locale, side))
}

/// Ignores the case of our languages' letters only. All of Unicode's would add 3 KB to every visit.
fn is_same(name: &str, other: &str) -> bool {
    let capital = |letter: char| match letter {
        'a'..='z' | 'à'..='þ' | 'а'..='я' => u32::from(letter) - 0x20,
        _ => letter.into(),
    };
    name.chars().map(capital).eq(other.chars().map(capital))
}

pub fn level(locale: Locale, level: Level) -> &'static str {
    match level {
        Level::Novice => message!(locale, level.novice),
        Level::Beginner => message!(locale, level.beginner),
        Level::Intermediate => message!(locale, level.intermediate),
        Level::Proficient => message!(locale, level.proficient),
        Level::Advanced => message!(locale, level.advanced),
        Level::Expert => message!(locale, level.expert),
        Level::Master => message!(locale, level.master),
        Level::Smart => message!(locale, level.smart),
        Level::Minimax => message!(locale, level.minimax),
        Level::Creative => message!(locale, level.creative),
        Level::Neural => message!(locale, level.neural),
        Level::Adaptive => message!(locale, level.adaptive),
    }
}

/// The levels that people are offered, each with its rung if it is on the ladder.
pub fn opponents() -> impl Iterator<Item = (Level, Option<usize>)> {
    let rungs = Level::LADDER.into_iter().zip((1..).map(Some));
    let others = [
        Level::Smart,
        Level::Adaptive,
        Level::Creative,
        Level::Neural,
    ];
    rungs.chain(others.map(|level| (level, None)))
}

pub fn starts(locale: Locale, starts: Starts) -> &'static str {
    match starts {
        Starts::You => message!(locale, home.starts_you),
        Starts::Them => message!(locale, home.starts_them),
        Starts::Random => message!(locale, home.starts_random),
        Starts::Alternate => message!(locale, home.starts_alternate),
    }
}

pub fn board_size(locale: Locale, rules: Rules) -> String {
    let (columns, rows) = (rules.columns(), rules.rows());
    message!(locale, rules.size, columns, rows)
}

pub fn line_wins(locale: Locale, rules: Rules) -> String {
    match rules.mark_limit() {
        None => message!(locale, rules.line_wins, k = rules.k()),
        Some(_) => message!(locale, rules.extended_note, k = rules.k()),
    }
}

/// "4×4 · Classic", and the length of a line where it is not the usual one.
pub fn rules(locale: Locale, rules: Rules) -> String {
    let mode = variants::words(rules).name(locale);
    if !rules.offers().sizes {
        return mode.to_owned();
    }
    let summary = message!(
        locale,
        rules.summary,
        size = board_size(locale, rules),
        mode
    );
    if rules.k() == sizes::usual_k(rules.columns(), rules.rows()) {
        summary
    } else {
        let line = message!(locale, status.in_a_row, k = rules.k());
        [summary, line].join(" · ")
    }
}

pub fn rules_about(locale: Locale, rules: Rules) -> String {
    variants::words(rules).about(locale, rules)
}

/// What a sentence calls a cell: the name that is typed for it or, where marks fall, its
/// column and its height.
pub fn cell(locale: Locale, rules: Rules, cell: Cell) -> String {
    let height = rules.rows().saturating_sub(cell.row());
    cell_at(locale, cell, rules.marks_fall().then_some(height))
}

pub fn cell_at(locale: Locale, cell: Cell, height: Option<u8>) -> String {
    match height {
        Some(height) => message!(locale, column.cell, column = cell.column_name(), height),
        None => cell.to_string(),
    }
}

/// "top left", for a small board.
pub fn place(locale: Locale, cell: Cell) -> String {
    let words = match (cell.row(), cell.column()) {
        (0, 0) => message!(locale, place.a1),
        (0, 1) => message!(locale, place.b1),
        (0, _) => message!(locale, place.c1),
        (1, 0) => message!(locale, place.a2),
        (1, 1) => message!(locale, place.b2),
        (1, _) => message!(locale, place.c2),
        (_, 0) => message!(locale, place.a3),
        (_, 1) => message!(locale, place.b3),
        (_, _) => message!(locale, place.c3),
    };
    words.to_owned()
}
