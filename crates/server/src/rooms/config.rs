use std::{path::PathBuf, time::Duration};

use noughts_online::HEARTBEAT_MILLISECONDS;

use crate::rooms::TrustedProxy;

#[derive(Clone, Debug)]
pub struct Config {
    /// Created if it is missing.
    pub directory: PathBuf,
    /// Peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<TrustedProxy>,
    pub limits: Limits,
    /// A socket that is silent for three of these is closed. A running clock makes them quicker.
    pub heartbeat: Duration,
}

impl Config {
    pub fn new(directory: PathBuf) -> Config {
        Config {
            directory,
            trusted_proxies: Vec::new(),
            limits: Limits::DEFAULT,
            heartbeat: Duration::from_millis(HEARTBEAT_MILLISECONDS.into()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: u32,
    pub connections_per_address: u32,
    /// For each address. An hour's worth may be used at once, and beyond it each costs a toll.
    pub games_per_hour: u32,
    /// Unknown codes, counted like games.
    pub guesses_per_hour: u32,
    /// For each tournament, counted like games.
    pub joins_per_hour: u32,
    /// For each socket. Four seconds' worth may be used at once.
    pub messages_per_second: u32,
    /// For each game.
    pub watchers: u32,
    /// New games are refused once three quarters are used.
    pub database_kibibytes: u32,
}

impl Limits {
    /// Roomy for a school of 200 behind one address, whose dead sockets may linger for half a minute
    /// after everyone has reconnected.
    pub const DEFAULT: Limits = Limits {
        connections: 10_000,
        connections_per_address: 2000,
        games_per_hour: 300,
        guesses_per_hour: 600,
        joins_per_hour: 60,
        messages_per_second: 10,
        watchers: 100,
        database_kibibytes: 4 * 1024 * 1024,
    };
}
