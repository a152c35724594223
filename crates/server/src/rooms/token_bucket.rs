use std::time::{Duration, Instant};

/// A token bucket that holds `count` tokens, and refills from empty in `period`.
#[derive(Clone, Copy)]
pub struct TokenBucket {
    count: u32,
    period: Duration,
    full_at: Instant,
}

impl TokenBucket {
    pub fn new(count: u32, period: Duration, now: Instant) -> TokenBucket {
        TokenBucket {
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

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn tokens_come_back_steadily_and_never_pile_up() {
        let start = Instant::now();
        let mut bucket = TokenBucket::new(4, Duration::from_secs(4), start);
        let mut taken_at = |second| {
            let now = start + Duration::from_secs(second);
            (0..9).filter(|_| bucket.take(now)).count()
        };
        assert_eq!([0, 0, 1, 3, 999].map(&mut taken_at), [4, 0, 1, 2, 4]);
    }
}
