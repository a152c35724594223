//! What pages have in common: the components that are wired to the services and the router.

mod error;
mod learn_styles;
mod live_board;
mod page;
mod shortcuts;
mod visit;

pub use error::{ErrorPage, set_status};
#[cfg(feature = "ssr")]
pub use learn_styles::LearnStylesPath;
pub use learn_styles::use_learn_styles;
pub use live_board::LiveBoard;
pub use page::{Document, Page, use_is_unsaved};
pub use shortcuts::{on_shortcut, on_step_keys};
pub use visit::{Visit, use_go, with_address};
