use noughts_engine::Level;
use noughts_game::Score;
use noughts_rules::{Outcome, Rules};

use crate::{GameRecord, Verdict};

/// Clean wins in a row against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// The best clean result against a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Held,
    Beaten,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Score,
    /// In the order of the levels, with friends last.
    pub by_level: Vec<(Option<Level>, Score)>,
    /// In the order of the variants, and small before large.
    pub by_rules: Vec<(Rules, Score)>,
    pub streak: Streak,
    clean_by_level: Vec<(Option<Level>, Score)>,
}

impl Statistics {
    /// `records` come oldest first.
    pub fn of(records: &mut dyn Iterator<Item = &GameRecord>) -> Statistics {
        let mut statistics = Statistics::default();
        for record in records {
            record.count_in(&mut statistics.total);
            record.count_in(row(&mut statistics.by_level, record.level, level_order));
            record.count_in(row(&mut statistics.by_rules, record.rules, rules_order));
            if record.aids().is_clean() {
                record.count_in(row(
                    &mut statistics.clean_by_level,
                    record.level,
                    level_order,
                ));
            }
            statistics.streak.follow(record);
        }
        statistics
    }

    pub fn feat(&self, level: Level) -> Option<Feat> {
        let mut rows = self.clean_by_level.iter();
        match rows.find(|(each, _)| *each == Some(level))?.1 {
            Score { you: 1.., .. } => Some(Feat::Beaten),
            Score { draws: 1.., .. } => Some(Feat::Held),
            _ => None,
        }
    }
}

impl GameRecord {
    pub fn count_in(&self, score: &mut Score) {
        let outcome = match self.verdict {
            Verdict::Win => Outcome::Win(self.you),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Win(self.you.other()),
        };
        *score = score.with(Some(outcome), self.you);
    }
}

impl Streak {
    /// Undo ends a streak, or any loss could be taken back. Someone else's position does not.
    fn follow(&mut self, record: &GameRecord) {
        if record.level.is_some() && !record.aids().shared {
            let goes_on = record.verdict == Verdict::Win && record.aids().is_clean();
            self.current = if goes_on { self.current + 1 } else { 0 };
            self.best = self.best.max(self.current);
        }
    }
}

/// Finds a key's row, or makes it in its place.
fn row<K: Copy>(rows: &mut Vec<(K, Score)>, key: K, order: fn(K) -> u64) -> &mut Score {
    let found = rows.binary_search_by_key(&order(key), |&(each, _)| order(each));
    let index = found.unwrap_or_else(|index| {
        rows.insert(index, (key, Score::default()));
        index
    });
    &mut rows[index].1
}

fn level_order(level: Option<Level>) -> u64 {
    level.map_or(u64::MAX, |level| level as u64)
}

fn rules_order(rules: Rules) -> u64 {
    let (columns, rows) = (rules.columns(), rules.rows());
    let marks = rules.mark_limit().unwrap_or(0);
    u64::from_be_bytes([
        0,
        0,
        0,
        rules.variant() as u8,
        columns * rows,
        columns,
        rules.k(),
        marks,
    ])
}
