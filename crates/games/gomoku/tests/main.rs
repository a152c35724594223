mod common;
mod levels;
mod proofs;
mod shapes;
