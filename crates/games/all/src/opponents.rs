//! Each game's opponent. A program has them all built in. A page fetches the code of
//! each, and its file if it has one, when it is first needed.

use std::sync::{Arc, OnceLock};

use noughts_board::Rules;
use noughts_search::{BadWeights, Level, Opponent, Player};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::Variant;

/// An opponent, as a page fetches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    Classic,
    /// The classic opponent, with the network that Neural needs.
    Neural,
    Ultimate,
    Gomoku,
    Gravity,
}

/// An opponent's code could not be fetched, or its file could not be read.
#[derive(Clone, Copy, Debug)]
pub struct NotLoaded;

type Loaded = Result<Arc<dyn Opponent>, NotLoaded>;

impl Download {
    const COUNT: usize = Download::Gravity as usize + 1;

    /// What a page must fetch before this level can play.
    pub fn needed(rules: Rules, level: Level) -> Download {
        match Variant::of(rules) {
            Variant::Classic | Variant::Extended if level == Level::Neural => Download::Neural,
            Variant::Classic | Variant::Extended => Download::Classic,
            Variant::Ultimate => Download::Ultimate,
            Variant::Gomoku => Download::Gomoku,
            Variant::Gravity => Download::Gravity,
        }
    }

    /// The name of its file in its game's `assets`, if it has one.
    pub fn file(self) -> Option<&'static str> {
        match self {
            Download::Classic => None,
            Download::Neural => Some("network.safetensors"),
            Download::Ultimate => Some("ultimate.safetensors"),
            Download::Gomoku => Some("gomoku.safetensors"),
            Download::Gravity => Some("gravity.safetensors"),
        }
    }

    /// Makes the opponent from the bytes of its file, if any. In a page, that fetches its code.
    pub async fn load(self, file: &[u8]) -> Loaded {
        match self {
            Download::Classic => load_classic().await,
            Download::Neural => load_neural(file).await,
            Download::Ultimate => load_ultimate(file).await,
            Download::Gomoku => load_gomoku(file).await,
            Download::Gravity => load_gravity(file).await,
        }
    }

    fn built_in(self) -> Result<Arc<dyn Opponent>, BadWeights> {
        match self {
            Download::Classic => Ok(noughts_classic::opponent()),
            Download::Neural => noughts_classic::with_network(noughts_classic::WEIGHTS),
            Download::Ultimate => noughts_ultimate::opponent(noughts_ultimate::WEIGHTS),
            Download::Gomoku => noughts_gomoku::opponent(noughts_gomoku::WEIGHTS),
            Download::Gravity => noughts_gravity::opponent(noughts_gravity::FILE),
        }
    }
}

#[wasm_split(classic, fallible)]
fn load_classic() -> Loaded {
    Ok(noughts_classic::opponent())
}

#[wasm_split(neural, fallible)]
fn load_neural(file: &[u8]) -> Loaded {
    noughts_classic::with_network(file).map_err(|_| NotLoaded)
}

#[wasm_split(ultimate, fallible)]
fn load_ultimate(file: &[u8]) -> Loaded {
    noughts_ultimate::opponent(file).map_err(|_| NotLoaded)
}

#[wasm_split(gomoku, fallible)]
fn load_gomoku(file: &[u8]) -> Loaded {
    noughts_gomoku::opponent(file).map_err(|_| NotLoaded)
}

#[wasm_split(gravity, fallible)]
fn load_gravity(file: &[u8]) -> Loaded {
    noughts_gravity::opponent(file).map_err(|_| NotLoaded)
}

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> NotLoaded {
        NotLoaded
    }
}

/// The built-in opponent, which plays every level. A client that called this would carry
/// every game's search and weights in its first download.
pub fn opponent(rules: Rules) -> Arc<dyn Opponent> {
    static MADE: [OnceLock<Arc<dyn Opponent>>; Download::COUNT] = [const { OnceLock::new() }; _];
    let download = Download::needed(rules, Level::Neural);
    let make = || download.built_in().expect("the tests read every file");
    MADE[download as usize].get_or_init(make).clone()
}

/// A level of the built-in [`opponent`].
pub fn player(rules: Rules, level: Level) -> Player {
    Player::new(level, opponent(rules))
}
