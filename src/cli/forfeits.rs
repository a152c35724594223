//! Forfeits, as a terminal shows them.

use std::{collections::HashSet, iter};

use noughts_board::Rules;
use noughts_league::{Forfeit, Record, counted};

/// So many of a player's different causes are told, and then only one of a new kind.
const MOST_CAUSES: usize = 3;

/// A broken program forfeits every game, but its report should fit one screen.
pub fn describe(records: &[Record], rules: Rules) -> Vec<String> {
    let (mut lines, mut players) = (Vec::new(), HashSet::new());
    for (player, ..) in forfeits(records).filter(|it| players.insert(it.0)) {
        let own = || forfeits(records).filter(|it| it.0 == player);
        let (mut told, mut untold) = (Vec::<&Forfeit>::new(), own().count());
        for (_, record, forfeit) in own() {
            let is_new_kind = told.iter().all(|it| it.kind != forfeit.kind);
            let is_new = told.iter().all(|it| it.cause != forfeit.cause);
            if !(is_new_kind || is_new && told.len() < MOST_CAUSES) {
                continue;
            }
            let alike = own().filter(|it| it.2.cause == forfeit.cause).count();
            let is_advised = told.iter().any(|it| it.advice() == forfeit.advice());
            let advice = forfeit.advice().filter(|_| !is_advised);
            let again = (alike > 1).then(|| format!("in {}", counted(alike - 1, "more game")));
            let (game, cause) = (record.game, &forfeit.cause);
            lines.push(format!("{player} forfeited game {game}: {cause}"));
            let details = [
                ("again", again.as_deref().unwrap_or_default()),
                ("position", &*record.position(rules)),
                ("answer", forfeit.answer.as_deref().unwrap_or_default()),
                ("stderr", &forfeit.stderr),
                ("repeat", &forfeit.repeat),
                ("advice", advice.unwrap_or_default()),
            ];
            for (label, text) in details {
                let labelled = iter::once(label).chain(iter::repeat("")).zip(text.lines());
                lines.extend(labelled.map(|(label, line)| format!("  {label:<9} {line}")));
            }
            untold -= alike;
            told.push(forfeit);
        }
        if untold > 0 {
            let games = counted(untold, "other game");
            lines.push(format!(
                "{player} forfeited {games} too, which --json lists."
            ));
        }
    }
    lines
}

/// Each with the player who made it.
fn forfeits(records: &[Record]) -> impl Iterator<Item = (&str, &Record, &Forfeit)> {
    (records.iter()).filter_map(|it| Some((it.player(it.turn()), it, it.forfeit.as_deref()?)))
}

/// A program's words must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(
        |it: char| it.is_control() && it != '\n' && it != '\t',
        "\u{fffd}",
    )
}
