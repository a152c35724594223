//! Randomness for games, not for secrets. This module works on the server too.

use noughts_rules::Mark;

#[cfg(feature = "ssr")]
pub fn seed() -> u64 {
    rand::random()
}

#[cfg(not(feature = "ssr"))]
pub fn seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

pub fn toss() -> Mark {
    Mark::BOTH[(seed() % 2) as usize]
}

/// Unlike any other on this device, and almost surely on any other.
pub fn id() -> String {
    format!("{:x}-{:x}", super::clock::now(), seed())
}
