//! Signals over the crates' state machines, the computer's turn, and a result's timing.

mod computer;
mod engine_state;
pub mod online;
mod store;
mod timing;

pub use computer::Computer;
pub use engine_state::{EngineState, Table};
pub use store::{Resumable, Store};
