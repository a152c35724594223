use noughts_board::{Cell, Game, Mark, Outcome};
use noughts_learn::coach::{CellValue, Defence, Headline, Hint, Note, Review, Slip};
use noughts_search::Value;
use noughts_words::{Locale, message};

use crate::{advice, names, phrases, regions};

/// Puts a review into words.
#[derive(Clone, Copy)]
pub struct Reviewer<'a> {
    pub locale: Locale,
    pub review: &'a Review,
}

/// What decided a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub headline: String,
    pub detail: String,
    /// The index of the move at fault.
    pub ply: Option<usize>,
}

impl Reviewer<'_> {
    pub fn finding(self) -> Finding {
        let locale = self.locale;
        let cell = |ply: usize| self.cell(self.review.game().moves()[ply]);
        let mover = |ply| names::mark(locale, self.review.game().mover(ply));
        let plain = |headline: &str, detail: &str| Finding {
            headline: headline.to_owned(),
            detail: detail.to_owned(),
            ply: None,
        };
        let blame = |headline, ply: usize, better: Option<Hint>| {
            let number = phrases::move_number(locale, ply + 1, None);
            let detail = better.map_or(number.clone(), |better| {
                let reason = advice::reason(locale, better.reason);
                message!(
                    locale,
                    review.better,
                    number,
                    cell = self.cell(better.cell),
                    reason
                )
            });
            let ply = Some(ply);
            Finding {
                headline,
                detail,
                ply,
            }
        };
        match self.review.headline() {
            _ if self.has_strayed() => plain(
                message!(locale, review.other_line),
                &self.outlook().unwrap_or_else(|| self.turn()),
            ),
            // A proof that comes only near the end says less than the estimates before it.
            Headline::LostAfter { .. } | Headline::NotProven
                if let Some(slip) = self.review.worst_slip() =>
            {
                self.slip(slip)
            }
            Headline::Working => plain(message!(locale, review.working), ""),
            Headline::NoMoves => plain(
                message!(locale, review.explore),
                &self.outlook().unwrap_or_default(),
            ),
            Headline::LosingMove { ply, better } => blame(
                message!(
                    locale,
                    review.losing_move_by,
                    mark = mover(ply),
                    cell = cell(ply)
                ),
                ply,
                better,
            ),
            Headline::MissedWin { ply, better } => blame(
                message!(
                    locale,
                    review.missed_win_by,
                    mark = mover(ply),
                    cell = cell(ply)
                ),
                ply,
                better,
            ),
            Headline::LostAfter { ply, other } => blame(
                message!(
                    locale,
                    review.lost_after_by,
                    mark = mover(ply),
                    cell = cell(ply)
                ),
                ply,
                other,
            ),
            Headline::Answer { ply, best } => {
                let (mark, cell) = (mover(ply), self.cell(best.cell));
                let answer = message!(locale, review.answer_for, mark, cell);
                let number = phrases::move_number(locale, ply + 1, None);
                let reason = advice::reason(locale, best.reason);
                let why = message!(locale, review.why, number, cell, reason);
                match self.review.game().moves().get(ply) {
                    None => plain(&answer, &why),
                    Some(&played) if played == best.cell => {
                        plain(&message!(locale, review.right, mark, cell), &why)
                    }
                    Some(_) => blame(answer, ply, Some(best)),
                }
            }
            Headline::WonFromStart(side) => self.won_from_start(side),
            Headline::NoMistake => plain(
                message!(locale, review.no_mistake),
                message!(locale, review.always_drawn),
            ),
            Headline::NotProven => plain(
                message!(locale, review.not_proven),
                message!(locale, review.too_big),
            ),
        }
    }

    fn slip(
        self,
        Slip {
            ply,
            played,
            better,
            ..
        }: Slip,
    ) -> Finding {
        let locale = self.locale;
        let mark = names::mark(locale, self.review.game().mover(ply));
        let number = phrases::move_number(locale, ply + 1, None);
        let (before, after) = (self.share(better.percent), self.share(played.percent));
        Finding {
            headline: message!(locale, review.slip, mark, cell = self.cell(played.cell)),
            detail: message!(
                locale,
                review.slip_about,
                number,
                after,
                cell = self.cell(better.cell),
                before
            ),
            ply: Some(ply),
        }
    }

    /// "62%".
    pub fn share(self, percent: u8) -> String {
        message!(self.locale, settings.per_cent, number = percent)
    }

    fn won_from_start(self, winner: Mark) -> Finding {
        let (locale, game) = (self.locale, self.review.game());
        let always = message!(
            locale,
            review.from_start,
            mark = names::mark(locale, winner)
        );
        let Some(Defence { ply, cell, .. }) = self.review.longer_defence() else {
            let why = (winner == game.first()).then(|| message!(locale, rules.starter_wins));
            return Finding {
                headline: always,
                detail: why.unwrap_or_default().to_owned(),
                ply: None,
            };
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

    fn cell(self, cell: Cell) -> String {
        names::cell(self.locale, self.review.game().rules(), cell)
    }

    /// Whether there is a game, and the board has left it.
    pub fn has_strayed(self) -> bool {
        !self.review.game().moves().is_empty() && !self.review.tried().is_empty()
    }

    /// "Move 5 of 8", or only "Move 5" along another line.
    pub fn move_number(self) -> String {
        let plies = self
            .review
            .tried()
            .is_empty()
            .then(|| self.review.game().moves().len());
        phrases::move_number(
            self.locale,
            self.review.shown().moves().len(),
            plies.filter(|&plies| plies > 0),
        )
    }

    pub fn turn(self) -> String {
        state(self.locale, self.review.shown())
    }

    /// "X to play: Win", once the shown position is valued.
    fn outlook(self) -> Option<String> {
        if self.review.shown().outcome().is_some() {
            return Some(self.turn());
        }
        if let Some(percent) = self.review.estimate() {
            return Some(message!(
                self.locale,
                review.estimated,
                turn = self.turn(),
                share = self.share(percent)
            ));
        }
        let value = value_name(self.locale, self.review.value()?);
        Some(message!(
            self.locale,
            review.outlook,
            turn = self.turn(),
            value
        ))
    }

    /// The shown move and position.
    pub fn announcement(self) -> String {
        let review = self.review;
        let last = review
            .ply()
            .checked_sub(1)
            .filter(|_| review.tried().is_empty());
        phrases::sentences(&[
            Some(self.move_number()),
            phrases::last_mark(self.locale, review.shown()),
            last.and_then(|ply| self.note(ply)).map(str::to_owned),
            self.outlook(),
            regions::directions(self.locale, review.shown(), false),
        ])
    }

    pub fn note(self, ply: usize) -> Option<&'static str> {
        let locale = self.locale;
        let Some(note) = self.review.note(ply) else {
            return self
                .review
                .slip(ply)
                .map(|_| message!(locale, review.note_slip));
        };
        Some(match note {
            Note::Wins => message!(locale, review.note_wins),
            Note::Fork => message!(locale, review.note_fork),
            Note::LosingMove { missed_win: false } => message!(locale, review.note_losing),
            Note::LosingMove { missed_win: true } => message!(locale, review.note_win_to_loss),
            Note::MissedWin => message!(locale, review.note_missed),
            Note::MissedQuickWin => message!(locale, review.note_missed_quick),
            Note::Mistake => message!(locale, review.note_mistake),
        })
    }

    /// "Win in 2".
    pub fn cell_value(self, CellValue { value, moves }: CellValue) -> Option<String> {
        let value = value_name(self.locale, value?);
        Some(match moves {
            Some(moves) => message!(self.locale, review.value_in, value, moves),
            None => value.to_owned(),
        })
    }

    /// For a link's preview.
    pub fn description(self) -> String {
        let (locale, game) = (self.locale, self.review.game());
        let rules = names::rules(locale, game.rules());
        match game.moves().len() {
            0 if !game.rules().offers().sizes => {
                phrases::sentences(&[Some(rules), Some(names::rules_about(locale, game.rules()))])
            }
            0 => message!(locale, review.empty_preview, rules),
            count => message!(
                locale,
                review.preview,
                rules,
                count,
                state = state(locale, game)
            ),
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

/// Whose turn it is, or the result.
pub fn state(locale: Locale, game: &Game) -> String {
    let name = |side| names::mark(locale, side);
    match game.outcome() {
        None => message!(locale, review.to_play, mark = name(game.position().turn())),
        Some(Outcome::Draw) => message!(locale, status.draw).to_owned(),
        Some(Outcome::Win(side)) => message!(locale, review.won, mark = name(side)),
    }
}

#[cfg(test)]
mod tests {
    use noughts_search::Progress;

    use super::*;

    #[test]
    fn the_headline_names_the_move_that_decided_it_and_the_better_one() {
        for (game, headline, detail) in [
            (
                "3x3 a1 c1 a3 a2 b1 c2 b2 c3",
                "X’s b1 was the losing move",
                "Move 5. Instead, c3 makes two ways to win",
            ),
            (
                "3x3 a1 c1 a3 a2 b2 c3 c2 b1 b3",
                "X’s b2 missed a win",
                "Move 5. Instead, c3 makes two ways to win",
            ),
            (
                "5x5k4e a1 e2 b1 a4 c1 c5 d1",
                "O was lost after c5",
                "Move 6. Instead, d1 blocks a line",
            ),
            (
                "3x3 b2 a1",
                "No mistakes",
                "Best play draws after every move.",
            ),
            (
                "3x3",
                "Tap a square to explore",
                "X to play. With best play: Draw",
            ),
        ] {
            let mut review = Review::new(noughts_games::game(game).unwrap());
            while review.step(&noughts_games::opponent(review.game().rules()), 10_000)
                == Progress::Working
            {}
            let (locale, review) = (Locale::en, &review);
            let finding = Reviewer { locale, review }.finding();
            assert_eq!((&*finding.headline, &*finding.detail), (headline, detail));
        }
    }

    fn finding(mut review: Review) -> (String, Option<usize>) {
        while review.step(&noughts_games::opponent(review.game().rules()), 10_000)
            == Progress::Working
        {}
        let (locale, review) = (Locale::en, &review);
        let Finding {
            headline,
            detail,
            ply,
        } = Reviewer { locale, review }.finding();
        (format!("{headline} / {detail}"), ply)
    }

    #[test]
    fn a_side_lost_from_the_start_is_shown_a_longer_defence() {
        let game = Game::from_moves(
            noughts_games::rules("6x6k4").unwrap(),
            Mark::O,
            "c4,e6,e4,b3,d4,b5,f4",
        );
        let words =
            "X could hold out longer / O was always winning. Move 4: d4 lasts longer than b3.";
        assert_eq!(
            finding(Review::new(game.unwrap())),
            (words.to_owned(), Some(3))
        );

        let words = "X was always winning / Whoever starts can force a win here.";
        assert_eq!(
            finding(Review::new(noughts_games::game("4x4k3 b2").unwrap())),
            (words.to_owned(), None)
        );
    }

    #[test]
    fn a_puzzle_is_answered_whether_missed_solved_or_unplayed() {
        for (moves, words, ply) in [
            (
                "b1 c2",
                "The answer for X was c3 / Move 5. Instead, c3 makes two ways to win",
                Some(4),
            ),
            (
                "c3 b2 b3",
                "X’s c3 was right / Move 5: c3 makes two ways to win",
                None,
            ),
            (
                "",
                "The answer for X was c3 / Move 5: c3 makes two ways to win",
                None,
            ),
        ] {
            let mut review =
                Review::new(noughts_games::game(&format!("3x3 a1 c1 a3 a2 {moves}")).unwrap());
            review.answer(4);
            assert_eq!(finding(review), (words.to_owned(), ply));
        }
    }
}
