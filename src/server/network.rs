//! Neural's network, for the server and the command line. The client fetches its own.

use std::sync::Arc;

use noughts_engine::Network;

static WEIGHTS: &[u8] = include_bytes!("../../public/network.safetensors");

pub fn load() -> Arc<Network> {
    Arc::new(Network::from_safetensors(WEIGHTS).expect("the engine's tests read the same file"))
}
