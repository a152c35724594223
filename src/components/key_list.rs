use leptos::prelude::*;
use noughts_words::{message, use_locale};

#[derive(Clone, Copy)]
pub enum Key {
    Arrows,
    Enter,
    CellName,
    Sideways,
    ColumnName,
    Jump,
    Read,
    Undo,
    Hint,
    Steps,
    Mute,
    Speech,
    Escape,
    List,
    /// One page's own, with its name and what it does.
    Other(&'static str, &'static str),
}

#[component]
pub fn KeyList(#[prop(into)] keys: Vec<Key>) -> impl IntoView {
    let locale = use_locale();
    let row = |key| {
        let (name, about) = match key {
            Key::Arrows => (
                message!(locale, keys.arrows),
                message!(locale, keys.arrows_about),
            ),
            Key::Enter => (
                message!(locale, keys.enter),
                message!(locale, keys.enter_about),
            ),
            Key::CellName => ("a1, b2…", message!(locale, keys.cell_about)),
            Key::Sideways => ("← →", message!(locale, keys.sideways_about)),
            Key::ColumnName => ("a, b…", message!(locale, keys.column_about)),
            Key::Jump => ("J", message!(locale, keys.jump_about)),
            Key::Read => ("R", message!(locale, keys.read_about)),
            Key::Undo => ("U", message!(locale, action.undo)),
            Key::Hint => ("T", message!(locale, action.hint)),
            Key::Steps => ("P, N", message!(locale, keys.steps_about)),
            Key::Mute => ("M", message!(locale, sound.mute)),
            Key::Speech => ("S", message!(locale, speech.title)),
            Key::Escape => (
                message!(locale, keys.escape),
                message!(locale, action.close),
            ),
            Key::List => ("?", message!(locale, keys.list_about)),
            Key::Other(name, about) => (name, about),
        };
        view! { <li><kbd>{name}</kbd> " " {about}</li> }
    };
    view! { <ul class="keys">{keys.into_iter().map(row).collect_view()}</ul> }
}

impl Key {
    pub const PLAYING: [Key; 4] = [Key::Arrows, Key::Enter, Key::CellName, Key::Read];
    pub const WATCHING: [Key; 2] = [Key::Arrows, Key::Read];
    pub const EVERYWHERE: [Key; 4] = [Key::Mute, Key::Speech, Key::Escape, Key::List];

    /// The key that does this one's work on a board whose marks may fall.
    pub fn on_board(self, falls: bool) -> Key {
        match self {
            Key::Arrows if falls => Key::Sideways,
            Key::CellName if falls => Key::ColumnName,
            same => same,
        }
    }
}
