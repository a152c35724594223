//! Puts a review into words.

mod coaching;
mod finding;
mod sides;
mod worth;

pub use finding::Finding;
use noughts_board::{Cell, Game, Outcome};
use noughts_learn::coach::{Mode, Note, Review, Tour};
use noughts_words::{Locale, message};
pub use sides::Side;
pub use worth::value_name;

use crate::{names, phrases, regions};

#[derive(Clone, Copy)]
pub struct Reviewer<'a> {
    pub locale: Locale,
    pub tour: &'a Tour,
    /// For the ear, a cell where marks fall is its column and height. The eye has the short name.
    is_aloud: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(locale: Locale, tour: &'a Tour) -> Reviewer<'a> {
        Reviewer {
            locale,
            tour,
            is_aloud: false,
        }
    }

    fn aloud(self) -> Reviewer<'a> {
        Reviewer {
            is_aloud: true,
            ..self
        }
    }

    pub fn review(self) -> &'a Review {
        self.tour.review()
    }

    fn cell(self, cell: Cell) -> String {
        match self.is_aloud {
            true => names::cell(self.locale, self.review().game().rules(), cell),
            false => cell.to_string(),
        }
    }

    /// The name of the side to move in the shown position.
    pub fn mover(self) -> &'static str {
        names::mark(self.locale, self.review().shown().position().turn())
    }

    /// "Move 5 of 8", or only "Move 5" along another line.
    fn move_number(self) -> String {
        let review = self.review();
        let plies = Some(review.plies()).filter(|&plies| plies > 0 && review.tried().is_empty());
        phrases::move_number(self.locale, review.shown().moves().len(), plies)
    }

    /// Where the player is, for the top bar.
    pub fn whereabouts(self) -> String {
        match self.tour.mode() {
            Mode::Browsing => self.move_number(),
            Mode::Why(_) => message!(self.locale, review.ask_why).to_owned(),
            Mode::Retry(retry) => message!(
                self.locale,
                review.slip_of,
                number = retry.index + 1,
                of = retry.count()
            ),
        }
    }

    pub fn turn(self) -> String {
        state(self.locale, self.review().shown())
    }

    /// "X to play. With best play: Win", once the shown position's worth is steady.
    fn outlook(self) -> Option<String> {
        let (locale, review, turn) = (self.locale, self.review(), self.turn());
        let worth = review.worth().filter(|_| review.is_steady())?;
        Some(match worth.is_proven() {
            _ if review.shown().outcome().is_some() => turn,
            true => message!(
                locale,
                review.outlook,
                turn,
                value = value_name(locale, worth.value)
            ),
            false => message!(
                locale,
                review.estimated,
                turn,
                share = self.share(worth.share)
            ),
        })
    }

    /// The shown move and position, or what Why? or Try again has to say.
    pub fn announcement(self) -> String {
        let (locale, review) = (self.locale, self.review());
        let last = review
            .ply()
            .checked_sub(1)
            .filter(|_| review.tried().is_empty());
        let directions = regions::directions(locale, review.shown(), false);
        phrases::sentences(&match self.tour.mode() {
            Mode::Browsing => vec![
                Some(self.move_number()),
                phrases::last_mark(locale, review.shown()),
                last.and_then(|ply| self.note(ply)).map(str::to_owned),
                self.outlook(),
                directions,
            ],
            Mode::Why(why) => vec![
                (why.shown == 1).then(|| self.aloud().finding().spoken()),
                phrases::last_mark(locale, &self.tour.board()),
            ],
            Mode::Retry(retry) if retry.tried.is_none() && retry.lit.is_empty() => {
                vec![
                    Some(self.whereabouts()),
                    Some(self.aloud().finding().spoken()),
                    directions,
                ]
            }
            Mode::Retry(retry) => vec![Some(self.aloud().feedback(retry).spoken())],
        })
    }

    /// What to announce, after its gist. Estimates keep changing, so it is news only if the gist is.
    pub fn news(self) -> (String, String) {
        let review = self.review();
        let gist = match self.tour.mode() {
            Mode::Browsing if self.tour.steps() == 0 && review.plies() > 0 => {
                let finding = self.aloud().finding();
                return (finding.headline.clone(), finding.spoken());
            }
            Mode::Browsing => review
                .worth()
                .filter(|_| review.is_steady())
                .map_or("", |it| it.value.name())
                .to_owned(),
            Mode::Why(why) => why.shown.to_string(),
            Mode::Retry(retry) => self.feedback(retry).headline,
        };
        (gist, self.announcement())
    }

    pub fn note(self, ply: usize) -> Option<&'static str> {
        let locale = self.locale;
        Some(match self.review().note(ply)? {
            Note::Wins => message!(locale, review.note_wins),
            Note::Fork => message!(locale, review.note_fork),
            Note::LosingMove { missed_win: false } => message!(locale, review.note_losing),
            Note::LosingMove { missed_win: true } => message!(locale, review.note_win_to_loss),
            Note::MissedWin => message!(locale, review.note_missed),
            Note::MissedQuickWin => message!(locale, review.note_missed_quick),
            Note::Mistake => message!(locale, review.note_mistake),
            Note::LikelySlip => message!(locale, review.note_slip),
        })
    }

    /// For a link's preview.
    pub fn description(self) -> String {
        let (locale, game) = (self.locale, self.review().game());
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

/// Whose turn it is, or the result.
pub fn state(locale: Locale, game: &Game) -> String {
    let name = |side| names::mark(locale, side);
    match game.outcome() {
        None => message!(locale, review.to_play, mark = name(game.position().turn())),
        Some(Outcome::Draw) => message!(locale, status.draw).to_owned(),
        Some(Outcome::Win(side)) => message!(locale, review.won, mark = name(side)),
    }
}
