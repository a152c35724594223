//! Words for an attempt at a puzzle.

use noughts_puzzles::{Attempt, Fault, Refutation, State};
use noughts_rules::Mark;

use crate::{Detail, Locale, message, names, phrases};

pub fn headline(locale: Locale, attempt: &Attempt) -> String {
    match attempt.state() {
        State::ToPlay | State::Judging => {
            message!(locale, puzzle.task, moves = attempt.moves_left())
        }
        State::Wrong(_) => message!(locale, puzzle.wrong).to_owned(),
        State::Solved => message!(locale, puzzle.solved).to_owned(),
    }
}

pub fn detail(locale: Locale, attempt: &Attempt) -> Detail {
    let game = attempt.game();
    let place = |cell| names::place(locale, game.rules(), cell);
    let news = match attempt.state() {
        State::ToPlay if is_at_start(attempt) => Some(names::line_wins(locale, game.rules())),
        State::ToPlay => Some(phrases::sentences(&[
            Some(message!(locale, puzzle.right).to_owned()),
            phrases::last_mark(locale, game),
        ])),
        State::Judging | State::Solved => phrases::last_move(locale, game, None),
        State::Wrong(Refutation { reply: None, .. }) => {
            Some(message!(locale, status.draw).to_owned())
        }
        State::Wrong(Refutation {
            reply: Some(reply),
            fault,
            ..
        }) => {
            let place = place(reply);
            Some(match fault {
                Fault::Loses if game.outcome().is_none() => {
                    message!(locale, puzzle.will_lose, place)
                }
                Fault::Loses => message!(locale, puzzle.loses, place),
                Fault::LetsWinGo => message!(locale, puzzle.lets_go, place),
                Fault::TooSlow => message!(locale, puzzle.too_slow, place),
                Fault::NotInTime => message!(locale, puzzle.not_in_time, place),
            })
        }
    };
    let vanishing = game
        .position()
        .vanishing(Mark::X)
        .filter(|_| attempt.state() == State::ToPlay);
    Detail {
        news,
        warning: vanishing.map(|cell| message!(locale, status.yours_vanishes, place = place(cell))),
    }
}

/// `board` says where the marks are; it is read out when a puzzle begins.
pub fn announcement(locale: Locale, attempt: &Attempt, board: &str) -> String {
    let Detail { news, warning } = detail(locale, attempt);
    let headline = Some(headline(locale, attempt));
    match attempt.state() {
        State::ToPlay if is_at_start(attempt) => {
            let rules = names::rules(locale, attempt.game().rules());
            phrases::sentences(&[headline, Some(rules), news, Some(board.to_owned())])
        }
        State::Judging => phrases::sentences(&[news]),
        State::Wrong(_) => phrases::sentences(&[headline, news]),
        State::ToPlay | State::Solved => phrases::sentences(&[news, headline, warning]),
    }
}

fn is_at_start(attempt: &Attempt) -> bool {
    attempt.moves_left() == attempt.puzzle().moves()
}
