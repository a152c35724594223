//! What may be done for nothing each hour, and the toll beyond that.
//!
//! A refusal would let one visitor lock out all who share their address. A toll keeps the way open,
//! and only what is paid for can raise it.

use std::{
    hash::Hash,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use lru::LruCache;
use noughts_online::Refusal;

use crate::rooms::request::Network;

const HOUR: Duration = Duration::from_secs(3600);
/// Beyond this many, the one that was heard from longest ago is forgotten.
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();
/// A browser pays the least in a few hundredths of a second, and the most in some seconds.
pub const LEAST_BITS: u8 = 14;
const MOST_BITS: u8 = 21;
const USES_TO_A_DOUBLING: u32 = 40;

/// Who asks, and the bits of the toll that they have paid for this one request.
#[derive(Clone, Copy)]
pub struct Caller {
    pub network: Network,
    pub paid: u8,
}

/// A refusal, which a toll of so many bits may lift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barrier {
    pub refusal: Refusal,
    pub toll: Option<u8>,
}

impl From<Refusal> for Barrier {
    fn from(refusal: Refusal) -> Barrier {
        let toll = None;
        Barrier { refusal, toll }
    }
}

pub struct Allowance<Key> {
    per_hour: u32,
    refusal: Refusal,
    /// When all that each has used will have come back.
    whole_at: LruCache<Key, Instant>,
}

impl<Key: Hash + Eq> Allowance<Key> {
    /// With none an hour, nothing is allowed at any price.
    pub fn new(per_hour: u32, refusal: Refusal) -> Allowance<Key> {
        Allowance {
            per_hour,
            refusal,
            whole_at: LruCache::new(REMEMBERED),
        }
    }

    pub fn check(&mut self, key: Key, paid: u8, now: Instant) -> Result<(), Barrier> {
        if self.per_hour == 0 {
            return Err(self.refusal.into());
        }
        let owed = (self.whole_at.get(&key)).map_or(Duration::ZERO, |&it| it - now);
        let used = owed.div_duration_f64(self.interval()).ceil() as u32;
        let toll = used.checked_sub(self.per_hour).map(|beyond| {
            let doublings = (beyond / USES_TO_A_DOUBLING).min((MOST_BITS - LEAST_BITS).into());
            LEAST_BITS + doublings as u8
        });
        match toll > Some(paid) {
            true => Err(Barrier {
                toll,
                ..self.refusal.into()
            }),
            false => Ok(()),
        }
    }

    pub fn take(&mut self, key: Key, now: Instant) {
        let interval = self.interval();
        // Once a flood is over, the toll must soon begin to fall.
        let steps = USES_TO_A_DOUBLING * u32::from(MOST_BITS - LEAST_BITS + 1);
        let whole_at = self.whole_at.get_or_insert_mut(key, || now);
        *whole_at = (now.max(*whole_at) + interval).min(now + HOUR + interval * steps);
    }

    /// Undoes a `take`.
    pub fn give_back(&mut self, key: Key) {
        let interval = self.interval();
        if let Some(whole_at) = self.whole_at.get_mut(&key) {
            *whole_at -= interval;
        }
    }

    fn interval(&self) -> Duration {
        HOUR / self.per_hour.max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_toll_doubles_up_to_its_most_and_falls_with_time() {
        let (mut allowance, start) = (Allowance::new(600, Refusal::TooManyGuesses), Instant::now());
        let mut toll_after = |uses, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..uses).for_each(|_| allowance.take(1, now));
            assert_eq!(allowance.check(2, 0, now), Ok(()));
            assert_eq!(allowance.check(1, MOST_BITS, now), Ok(()));
            allowance.check(1, 0, now).err().and_then(|it| it.toll)
        };
        let tolls = [599, 1, 39, 1, 40, 9999].map(|uses| toll_after(uses, 0));
        assert_eq!(
            tolls,
            [None, Some(14), Some(14), Some(15), Some(16), Some(21)]
        );
        assert_eq!([600, 2200].map(|it| toll_after(0, it)), [Some(19), None]);
    }

    #[test]
    fn no_toll_lifts_a_limit_of_none() {
        let mut allowance = Allowance::new(0, Refusal::TooManyGames);
        let refused = Err(Refusal::TooManyGames.into());
        assert_eq!(allowance.check(1, MOST_BITS, Instant::now()), refused);
    }

    #[test]
    fn memory_is_bounded() {
        let mut allowance = Allowance::new(1, Refusal::TooManyGames);
        (0..60_000).for_each(|key| allowance.take(key, Instant::now()));
        assert_eq!(allowance.whole_at.len(), REMEMBERED.get());
    }
}
