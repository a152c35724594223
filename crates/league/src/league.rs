//! A league's schedule, and the games played so far.
//!
//! Games are numbered from 1, one pair of players after another. So what is left of a number,
//! after the games of the pairs before, says which of its pair's games it is: its *round*.

use std::collections::BTreeMap;

use noughts_board::{Game, Mark, excerpt, trim};
use noughts_search::mix;

use crate::{Plan, Record};

/// A program is started afresh after so many games. Its start then costs little, while the
/// work is still shared out evenly and the time left is soon known.
const LARGEST_BATCH: usize = 10;
/// A small league is cut into so many batches for each worker, so that none is long idle.
const BATCHES_EACH: usize = 4;

#[derive(Clone, Debug)]
pub struct League {
    plan: Plan,
    openings: Vec<Game>,
    records: BTreeMap<u32, Record>,
}

/// Games between two players, to be played one after another.
#[derive(Debug)]
pub struct Batch {
    /// Places in the plan's list of players.
    pub pair: [usize; 2],
    rounds: Vec<u32>,
}

/// A game that is to be played.
pub struct Fixture {
    pub number: u32,
    /// The side of the first of the pair.
    pub side: Mark,
    pub opening: Game,
    /// For the levels' choices.
    pub seed: u64,
}

impl League {
    pub fn new(plan: Plan) -> Result<League, String> {
        Ok(League {
            openings: plan.checked_openings()?,
            plan,
            records: BTreeMap::new(),
        })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// In the order of their numbers.
    pub fn records(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.records.values()
    }

    /// How many games there are, played or not.
    pub fn size(&self) -> usize {
        self.pairs().count() * self.plan.games as usize
    }

    pub fn is_finished(&self) -> bool {
        self.records.len() == self.size()
    }

    /// Adds a game of this league, under the number that its players and its round have here.
    pub fn add(&mut self, mut record: Record) -> Result<(), String> {
        let [x, o] = self.places(&record)?;
        let round = self.round(record.game).ok_or("games count from 1")?;
        record.game = self.number([x.min(o), x.max(o)], round);
        self.records.insert(record.game, record);
        Ok(())
    }

    /// Adds a stored game, once its moves have been checked.
    pub fn add_line(&mut self, line: &str) -> Result<(), String> {
        let record: Record = serde_json::from_str(trim(line))
            .map_err(|error| format!("it is no record of a game (column {})", error.column()))?;
        record.check(self.plan.rules)?;
        self.add(record)
    }

    /// Drops the games that another plan does not share, because a setting or a player differs.
    pub fn keep_only_games_of(&mut self, plan: &Plan) {
        let is_alike = plan.changed_settings(&self.plan).is_empty();
        let stays = |name: &str| {
            let places = self.plan.place_of(name).zip(plan.place_of(name));
            places.is_some_and(|(was, is)| self.plan.players[was] == plan.players[is])
        };
        (self.records).retain(|_, it| is_alike && stays(&it.x) && stays(&it.o));
    }

    /// Drops the games of a program that could not be started. The fault may have been mended
    /// outside its file, as by installing what runs it.
    pub fn drop_unstarted_games(&mut self) {
        self.records.retain(|_, it| !it.is_unstarted());
    }

    /// Goes on under a plan that may differ, with the games that it shares.
    pub fn carry_on(mut self, mut plan: Plan) -> Result<League, String> {
        self.keep_only_games_of(&plan);
        if plan.changed_settings(&self.plan).is_empty() {
            plan.keep_openings_of(&self.plan);
        }
        let mut league = League::new(plan)?;
        (self.records.into_values()).try_for_each(|record| league.add(record))?;
        Ok(league)
    }

    /// The games still to be played. Every pair has its turn before any has another, in a mixed
    /// order, so that a slow player's games are spread out and the time left can be told.
    pub fn batches(&self, workers: usize) -> Vec<Batch> {
        let share = (self.size() - self.records.len()) / (workers * BATCHES_EACH);
        let length = share.next_multiple_of(2).clamp(2, LARGEST_BATCH);
        let mut batches = Vec::new();
        for pair in self.pairs() {
            let is_due = |&round: &u32| !self.records.contains_key(&self.number(pair, round));
            let due = Vec::from_iter((0..self.plan.games).filter(is_due));
            batches.extend(due.chunks(length).map(|rounds| Batch {
                pair,
                rounds: rounds.to_vec(),
            }));
        }
        batches.sort_by_key(|it| (it.rounds[0], mix(1, self.number(it.pair, 0).into())));
        batches
    }

    /// Every pair plays the same openings, each from both sides.
    pub fn fixtures(&self, batch: &Batch) -> impl Iterator<Item = Fixture> {
        let [first, second] = batch.pair;
        let names = batch.pair.map(|it| self.plan.players[it].name.bytes());
        let letters = names.into_iter().flatten().map(u64::from);
        let seed = letters.fold(mix(1, self.plan.seed), mix);
        batch.rounds.iter().map(move |&round| {
            // With an odd number of games, the players take turns to have the extra start.
            let is_extra = round % 2 == 0 && round + 1 == self.plan.games;
            let side = if is_extra {
                first + second
            } else {
                round as usize
            };
            Fixture {
                number: self.number(batch.pair, round),
                side: Mark::BOTH[side % 2],
                opening: self.opening(round).clone(),
                seed: mix(seed, round.into()),
            }
        })
    }

    pub(crate) fn opening(&self, round: u32) -> &Game {
        &self.openings[round as usize / 2 % self.openings.len()]
    }

    /// Counts from 0.
    pub(crate) fn round(&self, number: u32) -> Option<u32> {
        Some(number.checked_sub(1)? % self.plan.games)
    }

    /// X's and O's places in the plan's list of players.
    pub(crate) fn places(&self, record: &Record) -> Result<[usize; 2], String> {
        let place = |name| {
            let unknown = || format!("\"{}\" is not in this league", excerpt(name));
            self.plan.place_of(name).ok_or_else(unknown)
        };
        match [place(&record.x)?, place(&record.o)?] {
            [x, o] if x == o => Err("nobody plays themselves".to_owned()),
            places => Ok(places),
        }
    }

    /// The games of two players, in either order.
    pub(crate) fn records_of(&self, [a, b]: [usize; 2]) -> impl Iterator<Item = &Record> {
        let first = self.number([a.min(b), a.max(b)], 0);
        (self.records.range(first..first + self.plan.games)).map(|(_, record)| record)
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let places = 0..self.plan.players.len();
        places.flat_map(|second| (0..second).map(move |first| [first, second]))
    }

    fn number(&self, [first, second]: [usize; 2], round: u32) -> u32 {
        (second * (second - 1) / 2 + first) as u32 * self.plan.games + round + 1
    }
}
