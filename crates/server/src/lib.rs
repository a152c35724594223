//! All that the server does besides drawing pages.

pub mod api;
pub mod http;
pub mod request;
pub mod rooms;
