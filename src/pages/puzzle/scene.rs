use noughts_board::{Cell, CellSet, Game};
use noughts_learn::{
    coach::Hint,
    puzzles::{Attempt, State},
};
use noughts_play::Picture;
use noughts_presentation::{Detail, board, names, phrases, puzzles};
use noughts_words::{Locale, list, message};

/// What a puzzle page shows and says at one moment.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub game: Option<Game>,
    pub picture: Picture,
    pub headline: String,
    pub detail: Detail,
    pub announcement: String,
}

impl Scene {
    pub fn of(locale: Locale, attempt: &Attempt) -> Scene {
        let game = attempt.game();
        let playable = (attempt.state() == State::ToPlay).then(|| game.legal_moves());
        let picture = Picture::of(game, playable.unwrap_or_default());
        Scene {
            game: Some(game.clone()),
            headline: puzzles::headline(locale, attempt),
            detail: puzzles::detail(locale, attempt),
            announcement: puzzles::announcement(locale, attempt, &board::read(locale, &picture)),
            picture,
        }
    }

    /// The computer plays both sides. The moves are announced together, at the end.
    pub fn of_answer(locale: Locale, attempt: &Attempt) -> Scene {
        let game = attempt.game();
        let first = game.moves().len() - attempt.moves().len();
        let named = |(ply, cell): (usize, &Cell)| {
            let mark = names::mark(locale, game.mover(ply));
            match game.rules().marks_fall() {
                true => format!("{mark} {}", cell.column_name()),
                false => format!("{mark} {cell}"),
            }
        };
        let moves: Vec<_> = (first..).zip(attempt.moves()).map(named).collect();
        let answer = (attempt.state() == State::Solved)
            .then(|| message!(locale, daily.answer_was, moves = list(locale, moves)));
        Scene {
            game: Some(game.clone()),
            picture: Picture::of(game, CellSet::EMPTY),
            ..Scene::without_puzzle(message!(locale, daily.answer), answer.as_deref())
        }
    }

    pub fn with_hint(mut self, hint: Hint, words: String) -> Scene {
        (self.picture.hint, self.picture.lit) = (Some(hint.cell), hint.lines);
        (self.detail.news, self.announcement) = (Some(words.clone()), words);
        self
    }

    pub fn with_remark(mut self, remark: &str) -> Scene {
        let add = |words| phrases::sentences(&[words, Some(remark.to_owned())]);
        self.detail.news = Some(add(self.detail.news));
        self.announcement = add(Some(self.announcement));
        self
    }

    pub fn without_puzzle(headline: &str, detail: Option<&str>) -> Scene {
        let (headline, news, warning) = (headline.to_owned(), detail.map(str::to_owned), None);
        Scene {
            game: None,
            picture: Picture::of(&noughts_games::default_game(), CellSet::EMPTY),
            announcement: phrases::sentences(&[Some(headline.clone()), news.clone()]),
            headline,
            detail: Detail { news, warning },
        }
    }

    pub fn loading(locale: Locale, has_failed: bool) -> Scene {
        let failure = has_failed.then_some(message!(locale, puzzle.no_file));
        Scene::without_puzzle(message!(locale, app.loading), failure)
    }
}
