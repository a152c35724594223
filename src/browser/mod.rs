//! Everything that touches the browser. It is compiled for the server too but
//! panics there, so call it only from effects and event handlers.

pub mod chance;
mod effect;
pub mod form;
pub mod page;
pub mod slices;
pub mod storage;
pub mod tasks;
pub mod theme;

pub use effect::effect;
