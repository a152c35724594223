mod reviewer;
mod words;
