//! Forfeits, as a terminal shows them.

use std::collections::HashSet;

use noughts_board::Rules;
use noughts_league::Record;

/// So many different forfeits of a match are told in full. The rest get a line each.
const MOST_IN_FULL: usize = 5;

pub fn describe(records: &[Record], rules: Rules) -> Vec<String> {
    let (mut lines, mut told) = (Vec::new(), HashSet::new());
    for record in records {
        let Some(forfeit) = &record.forfeit else {
            continue;
        };
        let (player, cause) = (record.player(record.turn()), &forfeit.cause);
        lines.push(format!("{player} forfeited game {}: {cause}", record.game));
        // A player's first is told however many the other has had.
        let is_first = told.iter().all(|&(other, _)| other != player);
        if (is_first || told.len() < MOST_IN_FULL) && told.insert((player, cause)) {
            let details = [
                ("position", &*record.position(rules)),
                ("answer", forfeit.answer.as_deref().unwrap_or_default()),
                ("stderr", &forfeit.stderr),
                ("repeat", &forfeit.repeat),
                ("advice", forfeit.advice().unwrap_or_default()),
            ];
            for (label, text) in details {
                let labels = [label].into_iter().chain(std::iter::repeat(""));
                let labelled = labels.zip(text.lines());
                lines.extend(labelled.map(|(label, line)| format!("  {label:<9} {line}")));
            }
        }
    }
    lines
}

/// A program's words must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(
        |it: char| it.is_control() && it != '\n' && it != '\t',
        "\u{fffd}",
    )
}
