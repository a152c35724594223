//! Words for an attempt at a puzzle.

use noughts_board::Mark;
use noughts_learn::puzzles::{Attempt, Date, Ending, Fault, Refutation, Rush, State};
use noughts_words::{Locale, message};

use crate::{Detail, names, phrases, regions};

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
    let directions = regions::directions(locale, game, true);
    let news = match attempt.state() {
        State::ToPlay if is_at_start(attempt) => {
            directions.or_else(|| Some(names::line_wins(locale, game.rules())))
        }
        State::ToPlay => Some(phrases::sentences(&[
            Some(message!(locale, puzzle.right).to_owned()),
            phrases::last_mark(locale, game),
            directions,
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
            let place = names::cell(locale, game.rules(), reply);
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
        warning: vanishing.map(|place| message!(locale, status.yours_vanishes, place)),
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

/// Tells how a daily puzzle went the first time, and nothing of the moves.
pub fn share(
    locale: Locale,
    date: Date,
    rules: &str,
    mistakes: u32,
    streak: u32,
) -> Option<String> {
    let (number, tries) = (
        date.daily_number()?,
        "🟪".repeat(mistakes.min(9) as usize) + "🟨",
    );
    let lines = [
        message!(locale, daily.share, number, rules),
        message!(locale, daily.share_tries, tries, streak),
    ];
    Some(lines.join("\n"))
}

/// A title; and the score, after the refutation of a last mistake. `None` while it runs.
pub fn rush_result(locale: Locale, run: &Rush) -> Option<(String, String)> {
    let title = match run.ending()? {
        Ending::TimeUp => message!(locale, rush.time_up),
        Ending::ThreeMistakes => message!(locale, rush.three_mistakes),
        Ending::Cleared => message!(locale, rush.cleared),
        Ending::Stopped => message!(locale, rush.stopped),
    };
    let is_wrong = matches!(run.attempt().state(), State::Wrong(_));
    let refutation = detail(locale, run.attempt()).news.filter(|_| is_wrong);
    let score = message!(locale, rush.solved, count = run.score());
    Some((
        title.to_owned(),
        phrases::sentences(&[refutation, Some(score)]),
    ))
}

fn is_at_start(attempt: &Attempt) -> bool {
    attempt.moves_left() == attempt.puzzle().moves()
}
