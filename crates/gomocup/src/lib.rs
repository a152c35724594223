//! [Gomocup's protocol](https://plastovicka.github.io/protocl2en.htm), in which a manager sends
//! lines to an engine, its *brain*. This crate has no clock and no I/O.

pub mod manager;
mod words;
