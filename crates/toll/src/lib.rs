//! A whole school shares one address, so a server cannot refuse an address that asks too much.
//! It asks for work instead, which one pupil hardly notices and a flood cannot afford.
//!
//! ```
//! use noughts_toll::Toll;
//!
//! let toll = Toll { salt: 7, bits: 10 };
//! let coin = toll.search(0..u64::MAX).unwrap();
//! assert!(toll.is_paid_by(coin));
//! assert!(!Toll { salt: 8, ..toll }.is_paid_by(coin));
//! ```

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It is paid by a coin: a number whose SHA-256, after the salt's, begins with so many zero bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toll {
    /// Drawn afresh each time, so that no coin can be found in advance or spent twice.
    pub salt: u64,
    /// Each doubles the work.
    pub bits: u8,
}

impl Toll {
    pub fn is_paid_by(self, coin: u64) -> bool {
        let hash = Sha256::digest([self.salt, coin].map(u64::to_be_bytes).as_flattened());
        let start = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
        start.leading_zeros() >= self.bits.into()
    }

    pub fn search(self, mut coins: Range<u64>) -> Option<u64> {
        coins.find(|&coin| self.is_paid_by(coin))
    }
}
