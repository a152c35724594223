use leptos::prelude::*;
use noughts_rules::Cell;

use super::Icon;
use crate::html::html;

/// What a page has to say about one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub cell: Cell,
    pub class: &'static str,
    pub icon: Option<&'static str>,
    pub text: String,
    /// Stands in for the text in a small cell.
    pub brief: Option<String>,
    /// A word on the cell's edge.
    pub tag: Option<&'static str>,
    /// All of it, for the cell's name.
    pub spoken: String,
    /// For `data-value`.
    pub value: Option<&'static str>,
}

impl Note {
    pub fn view(self) -> AnyView {
        html! {
            <span class=["note ", self.class].concat()>
                {self.icon.map(|name| html! { <Icon name /> })}
                <span>{self.text}</span>
                {self.brief.map(|brief| html! { <small>{brief}</small> })}
                {self.tag.map(|tag| html! { <b>{tag}</b> })}
            </span>
        }
    }
}
