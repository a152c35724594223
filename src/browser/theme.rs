use leptos::prelude::window;
use noughts_saves::{Settings, Theme};

use super::{page, storage::Shelf};

/// Goes to the other theme. Going to the system's own follows the system again.
pub fn switch() {
    let root = page::root();
    let to_glow = root.get_attribute("data-theme").as_deref() != Some("glow");
    let query = window().match_media("(prefers-color-scheme: dark)");
    let system_is_dark = query.ok().flatten().is_some_and(|query| query.matches());
    let (theme, name) = match to_glow {
        true => (Theme::Glow, "glow"),
        false => (Theme::Cream, "cream"),
    };
    _ = root.set_attribute("data-theme", name);
    let theme = if to_glow == system_is_dark {
        Theme::System
    } else {
        theme
    };
    Shelf::Device.save(&Settings { theme });
}
