//! Rate limits.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use lru::LruCache;

use crate::request::Network;

/// A token bucket that holds `count` tokens, and refills from empty in `period`.
#[derive(Clone, Copy)]
pub struct Allowance {
    count: u32,
    period: Duration,
    full_at: Instant,
}

impl Allowance {
    pub fn new(count: u32, period: Duration, now: Instant) -> Allowance {
        Allowance {
            count,
            period,
            full_at: now,
        }
    }

    /// Takes a token, and says whether there was one.
    pub fn take(&mut self, now: Instant) -> bool {
        let Some(refill) = self.period.checked_div(self.count) else {
            return false;
        };
        let full_at = self.full_at.max(now) + refill;
        let is_allowed = full_at <= now + self.period;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}

/// Beyond this many, the network that was heard from longest ago is forgotten.
const NETWORKS: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

/// An hourly allowance for each network.
pub struct Allowances {
    unused: Allowance,
    used: LruCache<Network, Allowance>,
}

impl Allowances {
    pub fn hourly(count: u32) -> Allowances {
        Allowances {
            unused: Allowance::new(count, Duration::from_secs(3600), Instant::now()),
            used: LruCache::new(NETWORKS),
        }
    }

    pub fn has_some(&mut self, network: Network) -> bool {
        let mut trial = *self.used.get(&network).unwrap_or(&self.unused);
        trial.take(Instant::now())
    }

    pub fn take(&mut self, network: Network) -> bool {
        let allowance = self.used.get_or_insert_mut(network, || self.unused);
        allowance.take(Instant::now())
    }

    /// Undoes a successful `take`.
    pub fn give_back(&mut self, network: Network) {
        if let Some(allowance) = self.used.get_mut(&network) {
            allowance.full_at -= allowance.period / allowance.count;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn tokens_come_back_steadily_and_never_pile_up() {
        let start = Instant::now();
        let mut allowance = Allowance::new(4, Duration::from_secs(4), start);
        let mut taken_at = |second| {
            let now = start + Duration::from_secs(second);
            (0..9).filter(|_| allowance.take(now)).count()
        };
        assert_eq!([0, 0, 1, 3, 999].map(&mut taken_at), [4, 0, 1, 2, 4]);
    }

    #[test]
    fn memory_is_bounded() {
        let mut allowances = Allowances::hourly(1);
        for number in 0..60_000 {
            assert!(allowances.take(Network::of(Ipv4Addr::from_bits(number).into())));
        }
        assert_eq!(allowances.used.len(), NETWORKS.get());
    }
}
