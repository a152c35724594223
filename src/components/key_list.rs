use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::use_locale;

#[derive(Clone, Copy)]
pub enum Key {
    Arrows,
    Enter,
    CellName,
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
                td_string!(locale, keys.arrows),
                td_string!(locale, keys.arrows_about),
            ),
            Key::Enter => (
                td_string!(locale, keys.enter),
                td_string!(locale, keys.enter_about),
            ),
            Key::CellName => ("a1, b2…", td_string!(locale, keys.cell_about)),
            Key::Jump => ("J", td_string!(locale, keys.jump_about)),
            Key::Read => ("R", td_string!(locale, keys.read_about)),
            Key::Undo => ("U", td_string!(locale, action.undo)),
            Key::Hint => ("T", td_string!(locale, action.hint)),
            Key::Steps => ("P, N", td_string!(locale, keys.steps_about)),
            Key::Mute => ("M", td_string!(locale, sound.mute)),
            Key::Speech => ("S", td_string!(locale, speech.title)),
            Key::Escape => (
                td_string!(locale, keys.escape),
                td_string!(locale, action.close),
            ),
            Key::List => ("?", td_string!(locale, keys.list_about)),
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
}
