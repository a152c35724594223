//! Words for what a move is worth. A proof is never a percentage.

use noughts_learn::coach::{Line, Worth};
use noughts_search::Value;
use noughts_words::{Locale, message};

use super::Reviewer;
use crate::names;

impl Reviewer<'_> {
    /// "62%".
    pub fn share(self, percent: u8) -> String {
        message!(self.locale, settings.per_cent, number = percent)
    }

    /// "Win in 2", or "62%".
    pub fn worth(self, worth: Worth) -> String {
        let value = value_name(self.locale, worth.value);
        match worth.moves {
            Some(moves) => message!(self.locale, review.value_in, value, moves),
            None if worth.is_proven() => value.to_owned(),
            None => self.share(worth.share),
        }
    }

    /// The ear cannot see that an estimate is dashed.
    pub fn spoken_worth(self, worth: Worth) -> String {
        match worth.is_proven() {
            true => self.worth(worth),
            false => message!(self.locale, review.estimate, share = self.worth(worth)),
        }
    }

    /// "Proven", or "Depth 14".
    pub fn assurance(self, line: &Line) -> String {
        match line.worth.is_proven() {
            true => message!(self.locale, review.proven).to_owned(),
            false => message!(self.locale, review.depth, depth = line.depth),
        }
    }

    /// "After h5, O wins in 4", for a line from the shown position.
    pub(super) fn consequence(self, line: &Line) -> String {
        let (locale, cell, worth) = (self.locale, self.cell(line.cell()), line.worth);
        let mover = self.review().shown().position().turn();
        let mark = names::mark(
            locale,
            if worth.value == Value::Loss {
                mover.other()
            } else {
                mover
            },
        );
        // A win's length counts its own first move, so that is not "after" it.
        match (worth.value, worth.moves) {
            (Value::Unknown, _) => message!(
                locale,
                review.after_share,
                cell,
                mark,
                share = self.share(worth.share)
            ),
            (Value::Draw, _) => message!(locale, review.after_draw, cell),
            (Value::Win, Some(moves @ 2..)) => {
                message!(locale, review.with_wins_in, cell, mark, moves)
            }
            (Value::Loss, Some(moves)) => message!(locale, review.after_wins_in, cell, mark, moves),
            _ => message!(locale, review.after_wins, cell, mark),
        }
    }
}

pub fn value_name(locale: Locale, value: Value) -> &'static str {
    match value {
        Value::Win => message!(locale, review.win),
        Value::Draw => message!(locale, review.draw),
        Value::Loss => message!(locale, review.loss),
        Value::Unknown => message!(locale, review.unknown),
    }
}
