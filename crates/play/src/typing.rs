//! Tells the names of cells from shortcuts, as they are typed.

use crate::Picture;

/// How long a letter waits for its digit.
const NAME_MILLISECONDS: u64 = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Shortcut(char),
    /// A cell's name, or the start of a longer one.
    Begun(String),
    /// A whole name. The board need not have such a cell.
    Name(String),
}

/// On paper a column's letter may be a shortcut too, and row 1 begins rows 10 to 15. Those wait
/// for the next key, or for a pause.
#[derive(Default)]
pub struct Typing {
    /// The last key, and when it was typed.
    last: Option<(char, u64)>,
    waiting: Option<Typed>,
}

impl Typing {
    pub const PAUSE_MILLISECONDS: u32 = 1200;
    pub const MUTE: char = 'm';

    /// What to act on now, in order. `now` is in milliseconds.
    pub fn key(&mut self, key: char, now: u64, picture: &Picture) -> Vec<Typed> {
        let is_fresh = |&(_, then): &(char, u64)| now.abs_diff(then) < NAME_MILLISECONDS;
        let before = self.last.replace((key, now)).filter(is_fresh);
        let letter = before.map(|it| it.0).filter(|it| ('a'..='o').contains(it));
        let top = |letter| {
            let mut tops = picture.grid().take(1).flatten();
            tops.find(|it| it.column_name() == letter)
        };
        match (self.waiting.take(), letter, key) {
            (Some(Typed::Name(start)), _, '0'..='9') => vec![Typed::Name(format!("{start}{key}"))],
            (_, Some(letter), '1'..='9') if !picture.falls => {
                let name = String::from_iter([letter, key]);
                if key == '1' && picture.rows > 9 {
                    self.waiting = Some(Typed::Name(name.clone()));
                    return vec![Typed::Begun(name)];
                }
                vec![Typed::Name(name)]
            }
            (earlier, ..) => {
                // While nothing can be played, only the one that would go unnoticed is held back.
                let may_be_column = key == Typing::MUTE || !picture.playable.is_empty();
                let typed = match top(key) {
                    Some(top) if picture.falls => {
                        Some(Typed::Name(picture.target(top).to_string()))
                    }
                    Some(_) if picture.paper && may_be_column => {
                        self.waiting = Some(Typed::Shortcut(key));
                        None
                    }
                    _ => Some(Typed::Shortcut(key)),
                };
                earlier.into_iter().chain(typed).collect()
            }
        }
    }

    /// No key has come for [so long](Typing::PAUSE_MILLISECONDS).
    pub fn pause(&mut self) -> Option<Typed> {
        self.waiting.take()
    }

    /// The player has turned to something else, which gives up a name that was begun.
    pub fn interrupt(&mut self) -> Option<Typed> {
        self.pause().filter(|it| matches!(it, Typed::Shortcut(_)))
    }
}

#[test]
fn names_and_shortcuts_are_told_apart() {
    // A full stop is a pause, and a slash an interruption.
    for (rules, keys, expected) in [
        ("gomoku", "j10", "(j1) j10"),
        ("gomoku", "m12", "(m1) m12"),
        ("gomoku", "n8.", "n8"),
        ("gomoku", "j1.", "(j1) j1"),
        ("gomoku", "j1k2", "(j1) j1 k2"),
        ("gomoku", "j1/.", "(j1)"),
        ("gomoku", "j16", "(j1) j16"),
        ("gomoku", "m", ""),
        ("gomoku", "m.", "m"),
        ("gomoku", "m/", "m"),
        ("gomoku", "nnr", "n n r"),
        ("3x3", "ma1", "m a a1"),
        ("3x3", "d4", "d d4"),
        ("gravity", "d6m", "d6 6 m"),
    ] {
        let game = noughts_games::game(rules).unwrap();
        let (picture, mut typing) = (Picture::of(&game, game.legal_moves()), Typing::default());
        let typed = keys.chars().flat_map(|key| match key {
            '.' => Vec::from_iter(typing.pause()),
            '/' => Vec::from_iter(typing.interrupt()),
            _ => typing.key(key, 0, &picture),
        });
        let told = Vec::from_iter(typed.map(|typed| match typed {
            Typed::Shortcut(key) => key.to_string(),
            Typed::Begun(name) => format!("({name})"),
            Typed::Name(name) => name,
        }));
        assert_eq!(told.join(" "), expected, "{keys}");
    }
}
