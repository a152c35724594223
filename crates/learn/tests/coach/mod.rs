mod common;
mod hints;
mod lines;
mod review;
mod review_values;
mod tour;
mod ultimate;
