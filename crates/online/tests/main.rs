mod client;
mod clock;
mod messages;
mod room;
mod strangers;
mod tournament;
