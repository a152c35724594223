use leptos::prelude::*;
use noughts_board::Cell;

use super::icon::Icon;

/// What a page has to say about one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub cell: Cell,
    pub class: String,
    pub text: String,
    /// All of it, for the cell's name.
    pub spoken: String,
    pub icon: Option<&'static str>,
    /// Stands in for the text in a small cell.
    pub brief: Option<String>,
    /// A word on the cell's edge.
    pub tag: Option<&'static str>,
    /// For `data-value`.
    pub value: Option<&'static str>,
    /// One of too many to draw or to read out. The cell still has its value, and says it.
    pub is_faint: bool,
}

impl Note {
    pub fn new(cell: Cell, class: &'static str, text: String, spoken: String) -> Note {
        Note {
            cell,
            class: class.to_owned(),
            text,
            spoken,
            icon: None,
            brief: None,
            tag: None,
            value: None,
            is_faint: false,
        }
    }
}

#[component]
pub fn CellNote(note: Note) -> impl IntoView {
    view! {
        <span class=format!("note {}", note.class)>
            {note.icon.map(|name| view! { <Icon name /> })}
            <span>{note.text}</span>
            {note.brief.map(|brief| view! { <small>{brief}</small> })}
            {note.tag.map(|tag| view! { <b>{tag}</b> })}
        </span>
    }
}
