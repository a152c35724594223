//! What a result leads to: a trophy, another opponent, a lesson.

use noughts_board::Rules;
use noughts_games::{DEFAULT_RULES, Lesson, Variant};
use noughts_learn::lessons::lesson_for_mistake;
use noughts_search::Level;

use crate::{Feat, GameRecord, Rungs, Statistics, Trophy, Verdict, ladder};

/// So many draws show that there is no more to be had from the smallest board.
const DRAWS_FOR_ANOTHER_GAME: usize = 3;
/// A slip before the loser's last few moves is not what lost the game.
const MOVES_LOOKED_BACK: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sequel {
    pub award: Option<Award>,
    pub offer: Option<Offer>,
    pub lesson: Option<Lesson>,
}

/// A trophy that no earlier game had won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub trophy: Trophy,
    /// Of all trophies, in any game.
    pub is_first: bool,
    /// Its game's ladder with this trophy on it, if it is a win against a rung.
    pub rungs: Option<Rungs>,
}

/// What to play instead of the same again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Harder(Level),
    Easier(Level),
    OtherGame(Rules, Level),
}

impl Sequel {
    /// `all` come in any order, and may include `game`. Only those that ended before it count,
    /// so every tab and every reload finds the same sequel.
    pub fn of(game: &GameRecord, all: &[GameRecord], now: u64) -> Sequel {
        let Some(level) = game.level else {
            return Sequel::default();
        };
        let earlier = || all.iter().filter(|it| order(it, now) < order(game, now));
        let rivalry = || earlier().filter(|it| (it.level, it.rules) == (game.level, game.rules));
        let before = Statistics::of(&mut earlier());
        let is_clean_win = |it: &GameRecord| it.verdict == Verdict::Win && it.aids().is_clean();
        let is_second_loss = [Some(game), rivalry().max_by_key(|it| order(it, now))]
            .iter()
            .all(|it| it.is_some_and(|it| it.verdict == Verdict::Loss));
        let draws = 1 + rivalry().filter(|it| it.verdict == Verdict::Draw).count();
        let is_stale = (level, game.rules, game.verdict)
            == (Level::Master, DEFAULT_RULES, Verdict::Draw)
            && draws >= DRAWS_FOR_ANOTHER_GAME;
        let offer = if is_clean_win(game) && !rivalry().any(is_clean_win) {
            ladder::harder(level, game.rules).map(Offer::Harder)
        } else if is_second_loss {
            ladder::easier(level, game.rules).map(Offer::Easier)
        } else {
            is_stale.then(|| other_game(game.rules, &before)).flatten()
        };
        Sequel {
            award: Trophy::of(game).and_then(|trophy| award(trophy, &before)),
            offer,
            lesson: is_second_loss.then(|| lesson(game)).flatten(),
        }
    }
}

/// A game that is dated after `now` was played before the clock was put back.
fn order(game: &GameRecord, now: u64) -> (bool, u64, &str) {
    (game.at() <= now, game.at(), game.id())
}

fn award(trophy: Trophy, before: &Statistics) -> Option<Award> {
    let covers = |old: &Trophy| {
        (old.level, old.rules) == (trophy.level, trophy.rules) && old.feat >= trophy.feat
    };
    let rungs = || {
        let mut rungs = before.rungs(Variant::of(trophy.rules));
        *rungs.0.get_mut(trophy.level as usize)? = Some(Feat::Beaten);
        (trophy.feat == Feat::Beaten).then_some(rungs)
    };
    (!before.trophies.iter().any(covers)).then(|| Award {
        trophy,
        is_first: before.trophies.is_empty(),
        rungs: rungs(),
    })
}

/// The one that has been played least, at the level that is next in it.
fn other_game(rules: Rules, statistics: &Statistics) -> Option<Offer> {
    let others = Variant::ALL
        .into_iter()
        .filter(|&it| it != Variant::of(rules));
    let variant = others.min_by_key(|&it| statistics.played(it))?;
    let level = statistics.next_level(variant).unwrap_or(Level::Master);
    Some(Offer::OtherGame(variant.usual_rules(), level))
}

/// For the loser's latest move that overlooked something.
fn lesson(record: &GameRecord) -> Option<Lesson> {
    let mut game = record.game();
    (0..2 * MOVES_LOOKED_BACK).find_map(|_| {
        let cell = game
            .undo()
            .filter(|_| game.position().turn() == record.you)?;
        lesson_for_mistake(&game, cell)
    })
}
