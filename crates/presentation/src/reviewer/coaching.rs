//! The words of Why? and of Try again.

use noughts_learn::coach::{Retry, Verdict, Why};
use noughts_search::Value;
use noughts_words::{list, message};

use super::{Finding, Reviewer};
use crate::phrases;

impl Reviewer<'_> {
    pub(super) fn explanation(self, Why { line, .. }: &Why) -> Finding {
        let locale = self.locale;
        let assurance = match line.worth.value {
            Value::Win | Value::Loss => message!(locale, review.no_defence),
            Value::Draw => message!(locale, review.no_win),
            Value::Unknown => message!(locale, review.no_proof),
        };
        Finding::plain(&self.consequence(line), assurance)
    }

    pub(super) fn question(self) -> Finding {
        let (locale, review) = (self.locale, self.review());
        let played = review.played().map(|cell| {
            message!(
                locale,
                review.played_here,
                mark = self.mover(),
                cell = self.cell(cell)
            )
        });
        let prize = review.worth().and_then(|worth| match worth.value {
            Value::Win => Some(message!(locale, review.there_is_win)),
            Value::Draw => Some(message!(locale, review.there_is_draw)),
            Value::Loss | Value::Unknown => None,
        });
        let detail = phrases::sentences(&[played, prize.map(str::to_owned)]);
        Finding::plain(message!(locale, review.find_better), &detail)
    }

    /// What Try again says of the move that was tried, with any hint.
    pub fn feedback(self, retry: &Retry) -> Finding {
        let (locale, review) = (self.locale, self.review());
        let lit = retry.lit.iter().map(|cell| self.cell(cell));
        let hint = (!retry.lit.is_empty())
            .then(|| message!(locale, review.one_of, cells = list(locale, lit)));
        let Some(tried) = retry.tried else {
            return Finding::plain(
                &self.turn(),
                hint.as_deref().unwrap_or(message!(locale, review.as_good)),
            );
        };
        let (cell, played) = (
            self.cell(tried),
            review.played().map(|it| self.cell(it)).unwrap_or_default(),
        );
        let headline = match retry.verdict {
            None => return Finding::plain(&message!(locale, review.checking, cell), ""),
            Some(Verdict::Right) => message!(locale, review.right, mark = self.mover(), cell),
            Some(Verdict::Shown) => message!(locale, review.answer_for, mark = self.mover(), cell),
            Some(Verdict::Better) => message!(locale, review.better_than, cell, played),
            Some(Verdict::Wrong) if review.played() == Some(tried) => {
                message!(locale, review.played_here, mark = self.mover(), cell)
            }
            Some(Verdict::Wrong) => message!(locale, review.no_better, cell, played),
        };
        let spur = match review.worth().map(|it| it.value) {
            Some(Value::Win) => message!(locale, review.find_win),
            _ => message!(locale, review.find_best),
        };
        let next = Some(hint.unwrap_or(spur.to_owned())).filter(|_| !retry.is_over());
        let consequence = review.line(tried).map(|line| self.consequence(line));
        Finding::plain(&headline, &phrases::sentences(&[consequence, next]))
    }
}
