//! Who plays whom, of those who are free.
//!
//! Strangers come before those who have met, and then the nearest in points. Two who have met
//! lately first wait for someone else. That keeps a small tournament from becoming a run of
//! rematches, and a spare identity from feeding its owner.

use std::{cmp::Reverse, collections::HashMap};

/// With the time between pairings, it stays under 20 seconds.
const LONGEST_WAIT: u64 = 18_000;
/// A meeting is recent for so long for each player present, up to the next.
const RECENT_FOR_EACH: u64 = 10_000;
const RECENT_AT_MOST: u64 = 300_000;

/// When each two players last began a game. All times are in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Meetings(HashMap<[usize; 2], u64>);

impl Meetings {
    pub fn note(&mut self, [one, other]: [usize; 2], time: u64) {
        self.0.insert([one.min(other), one.max(other)], time);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn last(&self, one: Candidate, other: Candidate) -> Option<u64> {
        let (one, other) = (one.player, other.player);
        self.0.get(&[one.min(other), one.max(other)]).copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub player: usize,
    pub points: u32,
    pub waited: u64,
    pub last_opponent: Option<usize>,
}

pub struct Pool<'a> {
    pub now: u64,
    /// Those who are free, and those who will be after their games.
    pub present: usize,
    /// Where games are long, two who finish at once could meet many times before anyone else is free.
    pub are_games_short: bool,
    pub meetings: &'a Meetings,
}

impl Pool<'_> {
    /// Whoever has waited longest chooses first.
    pub fn pair(&self, mut free: Vec<Candidate>) -> Vec<[usize; 2]> {
        let is_everyone = free.len() >= self.present;
        let may_meet = |one, other| self.may_meet(one, other, is_everyone);
        free.sort_by_key(|it| (Reverse(it.waited), Reverse(it.points)));
        let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
        while !free.is_empty() {
            let one = free.remove(0);
            let choices = (0..free.len()).filter(|&it| may_meet(one, free[it]));
            let cost = |&it: &usize| {
                let other = free[it];
                (
                    self.meetings.last(one, other),
                    one.points.abs_diff(other.points),
                )
            };
            match choices.min_by_key(cost) {
                Some(index) => pairs.push([one, free.remove(index)]),
                None => left_over.push(one),
            }
        }
        // Two who are left over break up the last pair that allows it.
        if let [c, d, ..] = left_over[..] {
            let exchange = |index: usize| {
                let [a, b] = pairs[index];
                let mut ways = [[[a, c], [b, d]], [[a, d], [b, c]]].into_iter();
                Some((
                    index,
                    ways.find(|way| way.iter().all(|it| may_meet(it[0], it[1])))?,
                ))
            };
            if let Some((index, way)) = (0..pairs.len()).rev().find_map(exchange) {
                pairs.splice(index..=index, way);
            }
        }
        let players = |pair: [Candidate; 2]| pair.map(|it| it.player);
        pairs.into_iter().map(players).collect()
    }

    /// `is_everyone` says that nobody else is on their way.
    fn may_meet(&self, one: Candidate, other: Candidate, is_everyone: bool) -> bool {
        let Some(last) = self.meetings.last(one, other) else {
            return true;
        };
        let is_rematch =
            one.last_opponent == Some(other.player) || other.last_opponent == Some(one.player);
        let recent = (self.present as u64 * RECENT_FOR_EACH).min(RECENT_AT_MOST);
        let freshness = recent.saturating_sub(self.now.saturating_sub(last));
        let wait = match is_rematch {
            _ if is_everyone && (self.present == 2 || !is_rematch) => 0,
            _ if freshness > 0 && !self.are_games_short && !is_everyone => return false,
            true => LONGEST_WAIT,
            false => LONGEST_WAIT * freshness / recent,
        };
        one.waited.min(other.waited) >= wait
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::SliceRandom};
    use rand_pcg::Pcg32;

    use super::*;

    fn pair(free: &[Candidate], present: usize) -> Vec<[usize; 2]> {
        let mut meetings = Meetings::default();
        for it in free {
            (it.last_opponent).inspect(|&other| meetings.note([it.player, other], 0));
        }
        let pool = Pool {
            now: 1000,
            present,
            are_games_short: true,
            meetings: &meetings,
        };
        pool.pair(free.to_vec())
    }

    fn candidate(player: usize, points: u32, waited: u64, has_played: bool) -> Candidate {
        Candidate {
            player,
            points,
            waited,
            last_opponent: has_played.then_some(player ^ 1),
        }
    }

    #[test]
    fn all_but_an_odd_one_are_paired_once_and_nobody_with_their_last_opponent() {
        for seed in 0..2000 {
            let mut random = Pcg32::seed_from_u64(seed);
            let mut draw = |most| random.random_range(0..most);
            let mut free: Vec<_> = (0..16)
                .map(|player| candidate(player, draw(12), draw(3000).into(), true))
                .collect();
            free.shuffle(&mut random);
            free.truncate(3 + seed as usize % 14);
            let pairs = pair(&free, free.len());
            assert!(pairs.iter().all(|it| it[0] ^ 1 != it[1]), "{free:?}");
            let mut paired = pairs.concat();
            paired.sort_unstable();
            paired.dedup();
            assert_eq!(paired.len(), free.len() / 2 * 2, "{free:?}");
        }
    }

    #[test]
    fn whoever_has_waited_longest_gets_the_nearest_in_points() {
        let free = [(0, 0), (9, 0), (6, 3000), (5, 0), (1, 0)];
        let free: Vec<_> = (0..)
            .zip(free)
            .map(|(it, (points, waited))| candidate(it, points, waited, false))
            .collect();
        assert_eq!(pair(&free, 9), [[2, 3], [1, 4]]);
    }

    #[test]
    fn two_who_have_just_met_play_again_only_if_nobody_else_comes() {
        let games = |(waited, present)| {
            pair(&[0, 1].map(|it| candidate(it, 0, waited, true)), present).len()
        };
        let cases = [(0, 2), (LONGEST_WAIT - 1, 4), (LONGEST_WAIT, 4)];
        assert_eq!(cases.map(games), [1, 0, 1]);
    }
}
