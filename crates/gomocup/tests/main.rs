//! One binary, as each takes time to link.

mod brain;
mod manager;
