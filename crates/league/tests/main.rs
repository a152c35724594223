mod ratings;
mod report;
mod schedule;
mod stored;
mod support;
mod tally;
