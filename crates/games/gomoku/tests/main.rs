mod common;
mod levels;
mod proofs;
mod rules;
mod shapes;
