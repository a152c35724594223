//! `tree.rs`, for the systems that do not tell of a process's descendants.

use super::Usage;

#[cfg(unix)]
pub fn family(process: u32) -> Vec<u32> {
    vec![process]
}

pub fn usage(_process: u32) -> Option<Usage> {
    None
}

/// The process's group is all that can be killed.
#[cfg(unix)]
pub fn kill(_processes: impl IntoIterator<Item = u32>) {}

pub struct Strays;

impl Strays {
    pub fn adopt() -> Strays {
        Strays
    }
}
