use noughts_board::Rules;
use noughts_games::Variant;
use noughts_play::Score;
use noughts_search::Level;

use crate::{Feat, GameRecord, Rungs, Trophy, Verdict, ladder};

/// Clean wins in a row against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Score,
    /// By ladder, and then in the order of the levels, with friends last.
    pub by_level: Vec<(Variant, Option<Level>, Score)>,
    /// In the order of the variants, and small before large.
    pub by_rules: Vec<(Rules, Score)>,
    pub streak: Streak,
    /// The best for each level and board, in the order of the boards.
    pub(crate) trophies: Vec<Trophy>,
}

impl Statistics {
    /// `records` come oldest first.
    pub fn of(records: &mut dyn Iterator<Item = &GameRecord>) -> Statistics {
        let mut statistics = Statistics::default();
        let (mut opponents, mut boards, mut pairings) = (Vec::new(), Vec::new(), Vec::new());
        for record in records {
            let (level, rules, none) = (record.level, record.rules, Score::default());
            let variant = Variant::of(rules);
            let (ladder, board) = (variant.ladder(), board_order(variant, rules));
            let rung: u64 = level.map_or(u8::MAX, |level| level as u8).into();
            let Statistics {
                total,
                by_level,
                by_rules,
                streak,
                trophies,
            } = &mut statistics;
            record.count_in(total);
            let opponent = (ladder as u64) << 8 | rung;
            record.count_in(&mut row(&mut opponents, opponent, by_level, (ladder, level, none)).2);
            record.count_in(&mut row(&mut boards, board, by_rules, (rules, none)).1);
            if let Some(trophy) = Trophy::of(record) {
                let best = row(&mut pairings, board << 8 | rung, trophies, trophy);
                best.feat = best.feat.max(trophy.feat);
            }
            streak.follow(record);
        }
        statistics
    }

    /// The boards of one game on which this is the best that was done against a level.
    pub fn boards(
        &self,
        variant: Variant,
        level: Level,
        feat: Feat,
    ) -> impl Iterator<Item = Rules> {
        let is_wanted = move |it: &&Trophy| {
            (it.level, it.feat) == (level, feat) && Variant::of(it.rules) == variant
        };
        self.trophies.iter().filter(is_wanted).map(|it| it.rules)
    }

    /// The best on any of the game's boards.
    pub fn feat(&self, variant: Variant, level: Level) -> Option<Feat> {
        let is_done = |&feat: &Feat| self.boards(variant, level, feat).next().is_some();
        [Feat::Beaten, Feat::Held].into_iter().find(is_done)
    }

    pub fn rungs(&self, variant: Variant) -> Rungs {
        Rungs(Level::LADDER.map(|level| self.feat(variant, level)))
    }

    /// The rung above the highest that has been beaten in a game. `None` once the top has.
    pub fn next_level(&self, variant: Variant) -> Option<Level> {
        let is_beaten = |&level: &Level| self.feat(variant, level) == Some(Feat::Beaten);
        match Level::LADDER.into_iter().rfind(is_beaten) {
            Some(level) => ladder::harder(level, variant.usual_rules()),
            None => Some(Level::Novice),
        }
    }

    /// How many times a game has been played, on any board.
    pub fn played(&self, variant: Variant) -> u32 {
        let boards = self
            .by_rules
            .iter()
            .filter(|row| Variant::of(row.0) == variant);
        boards.map(|(_, it)| it.you + it.draws + it.them).sum()
    }
}

impl GameRecord {
    pub fn count_in(&self, score: &mut Score) {
        *score = score.with(Some(self.outcome()), self.you);
    }

    /// Undo ends a streak, or any loss could be taken back.
    pub fn ends_streak(&self) -> bool {
        self.bears_on_streak() && !(self.verdict == Verdict::Win && self.aids().is_clean())
    }

    /// A friend does not, nor someone else's position.
    fn bears_on_streak(&self) -> bool {
        self.level.is_some() && !self.aids().shared
    }
}

impl Streak {
    fn follow(&mut self, record: &GameRecord) {
        if record.bears_on_streak() {
            self.current = if record.ends_streak() {
                0
            } else {
                self.current + 1
            };
            self.best = self.best.max(self.current);
        }
    }
}

/// The row with this key, which is `new` if there was none. `keys` has those of `rows`, in order.
/// A `BTreeMap` would do, but adds to the page's download.
fn row<'a, T>(keys: &mut Vec<u64>, key: u64, rows: &'a mut Vec<T>, new: T) -> &'a mut T {
    let index = keys.binary_search(&key).unwrap_or_else(|index| {
        keys.insert(index, key);
        rows.insert(index, new);
        index
    });
    &mut rows[index]
}

fn board_order(variant: Variant, rules: Rules) -> u64 {
    let (columns, rows) = (rules.columns(), rules.rows());
    let marks = rules.mark_limit().unwrap_or(0);
    u64::from_be_bytes([
        0,
        0,
        0,
        variant as u8,
        columns * rows,
        columns,
        rules.k(),
        marks,
    ])
}
