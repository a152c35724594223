//! What pages have in common: the components that are wired to the services and the router.

mod error;
mod fetched;
mod live_board;
mod page;
mod shortcuts;
mod styles;
mod visit;

pub use error::{ErrorPage, set_status};
pub use fetched::fetched;
pub use live_board::LiveBoard;
pub use page::{Document, Page, use_is_unsaved};
pub use shortcuts::{on_shortcut, on_step_keys};
#[cfg(feature = "ssr")]
pub use styles::StylePaths;
pub use styles::{Styles, use_styles};
pub use visit::{Visit, with_address};
