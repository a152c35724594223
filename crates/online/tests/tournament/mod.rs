mod clocks;
mod fairness;
mod orders;
mod restarts;
mod support;
