//! One page for each route.

mod error;
mod home;
mod play;
mod start;

pub use error::NotFoundPage;
pub use home::HomePage;
pub use play::PlayPage;
pub use start::StartPage;
