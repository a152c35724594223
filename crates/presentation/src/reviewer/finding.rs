//! The headline: what decided the game, or what is wrong with the move at hand.

use noughts_board::Mark;
use noughts_learn::coach::{Defence, Headline, Hint, Mode, Note, Reason, Slip, Worth};
use noughts_play::address::Players;
use noughts_search::Value;
use noughts_words::message;

use super::Reviewer;
use crate::{advice, names, phrases};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub headline: String,
    pub detail: String,
    /// The index of the move at fault.
    pub ply: Option<usize>,
}

impl Finding {
    pub(super) fn plain(headline: &str, detail: &str) -> Finding {
        Finding {
            headline: headline.to_owned(),
            detail: detail.to_owned(),
            ply: None,
        }
    }

    pub(super) fn spoken(self) -> String {
        phrases::sentences(&[
            Some(self.headline),
            Some(self.detail).filter(|it| !it.is_empty()),
        ])
    }
}

impl Reviewer<'_> {
    pub fn finding(self) -> Finding {
        let (locale, plain) = (self.locale, Finding::plain);
        let outlook = || self.outlook().unwrap_or_else(|| self.turn());
        match (self.tour.mode(), self.review().headline()) {
            (Mode::Why(why), _) => self.explanation(why),
            (Mode::Retry(_), _) => self.question(),
            _ if self.tour.has_strayed() => plain(message!(locale, review.other_line), &outlook()),
            (_, Headline::Answer(ply)) => self.answer(ply),
            _ if let Some(slip) = self.tour.slip_at_hand() => self.blame(slip),
            (_, Headline::Blame(slip)) => self.blame(slip),
            (_, Headline::Working) => plain(message!(locale, review.working), ""),
            (_, Headline::NoMoves) => plain(message!(locale, review.explore), &outlook()),
            (_, Headline::WonFromStart(side)) => self.won_from_start(side),
            (_, Headline::NoMistake) => plain(
                message!(locale, review.no_mistake),
                message!(locale, review.always_drawn),
            ),
            (_, Headline::NotProven) => plain(
                message!(locale, review.not_proven),
                message!(locale, review.too_big),
            ),
        }
    }

    fn blame(
        self,
        Slip {
            ply,
            cell,
            before,
            after,
        }: Slip,
    ) -> Finding {
        let (locale, review) = (self.locale, self.review());
        let (mark, cell) = (self.mover_at(ply), self.cell(cell));
        let headline = match review.note(ply) {
            Some(Note::LosingMove { .. }) => message!(locale, review.losing_move_by, mark, cell),
            Some(Note::MissedWin) => message!(locale, review.missed_win_by, mark, cell),
            Some(Note::Mistake) => message!(locale, review.mistake_by, mark, cell),
            _ if after.value == Value::Loss => message!(locale, review.lost_after_by, mark, cell),
            _ => message!(locale, review.slip, mark, cell),
        };
        let number = phrases::move_number(locale, ply + 1, None);
        let detail = match review.advice(ply) {
            None => number,
            Some((better, worth)) if !before.is_proven() && after.value != Value::Loss => {
                let (cell, before, after) =
                    (self.cell(better.cell), self.worth(worth), self.worth(after));
                message!(locale, review.slip_about, number, after, cell, before)
            }
            Some(advice) => self.instead(number, advice),
        };
        Finding {
            headline,
            detail,
            ply: Some(ply),
        }
    }

    fn instead(self, number: String, (better, worth): (Hint, Worth)) -> String {
        let reason = match better.reason {
            Reason::Favourite => {
                message!(self.locale, review.keeps, share = self.share(worth.share))
            }
            reason => advice::reason(self.locale, reason),
        };
        message!(
            self.locale,
            review.better,
            number,
            cell = self.cell(better.cell),
            reason
        )
    }

    fn answer(self, ply: usize) -> Finding {
        let (locale, review) = (self.locale, self.review());
        let Some(advice @ (best, _)) = review.advice(ply) else {
            return Finding::plain(message!(locale, review.working), "");
        };
        let (mark, cell) = (self.mover_at(ply), self.cell(best.cell));
        let answer = message!(locale, review.answer_for, mark, cell);
        let (number, reason) = (
            phrases::move_number(locale, ply + 1, None),
            advice::reason(locale, best.reason),
        );
        let why = message!(locale, review.why, number, cell, reason);
        match review.game().moves().get(ply) {
            None => Finding::plain(&answer, &why),
            Some(&played) if played == best.cell => {
                Finding::plain(&message!(locale, review.right, mark, cell), &why)
            }
            Some(_) => Finding {
                headline: answer,
                detail: self.instead(number, advice),
                ply: Some(ply),
            },
        }
    }

    fn won_from_start(self, winner: Mark) -> Finding {
        let (locale, game) = (self.locale, self.review().game());
        let always = message!(
            locale,
            review.from_start,
            mark = names::mark(locale, winner)
        );
        let Some(Defence { ply, cell, .. }) = self.review().longer_defence() else {
            // It would spoil the next round between two people.
            let is_told = winner == game.first()
                && matches!(self.tour.players, Players::Unknown | Players::Computer(_));
            return Finding::plain(
                &always,
                if is_told {
                    message!(locale, rules.starter_wins)
                } else {
                    ""
                },
            );
        };
        let (number, played) = (
            phrases::move_number(locale, ply + 1, None),
            self.cell(game.moves()[ply]),
        );
        let longer = message!(
            locale,
            review.outlasts,
            number,
            cell = self.cell(cell),
            played
        );
        Finding {
            headline: message!(
                locale,
                review.too_soon,
                mark = names::mark(locale, winner.other())
            ),
            detail: phrases::sentences(&[Some(always), Some(longer)]),
            ply: Some(ply),
        }
    }

    fn mover_at(self, ply: usize) -> &'static str {
        names::mark(self.locale, self.review().game().mover(ply))
    }
}
