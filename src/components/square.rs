use leptos::{
    attr::{any_attribute::IntoAnyAttribute, custom::custom_attribute},
    html::Button,
    prelude::*,
};
use noughts_board::{Cell, Mark};
use noughts_play::Face;
use noughts_presentation::board;
use noughts_words::Locale;

use super::{
    icon::Icon,
    note::{CellNote, Note},
};

/// What one square shows.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub face: Face,
    pub note: Option<Note>,
    pub is_open: bool,
    pub is_tab_stop: bool,
}

/// A mark, whether it is about to vanish, whether it has won, and a note.
type Content = (Option<(Mark, bool, bool)>, Option<Note>);

/// A cell's button. Its board tells it each new [`Look`], and it sets the attributes that differ.
/// An effect for each attribute would make thousands on a large board, which take long to set up.
pub struct Square {
    pub cell: Cell,
    locale: Locale,
    button: NodeRef<Button>,
    look: Look,
    label: String,
    content: ArcRwSignal<Content>,
}

impl Square {
    pub fn new(locale: Locale, cell: Cell, button: NodeRef<Button>, look: Look) -> Square {
        Square {
            cell,
            locale,
            button,
            label: look.label(locale, cell),
            content: ArcRwSignal::new(look.content()),
            look,
        }
    }

    pub fn view(&self) -> impl IntoView + use<> {
        let own = [
            ("data-cell", self.cell.to_string()),
            ("aria-label", self.label.clone()),
        ];
        let states =
            (self.look.attributes().into_iter()).filter_map(|(name, it)| Some((name, it?)));
        let attributes: Vec<_> = (own.into_iter().chain(states))
            .map(|(name, value)| custom_attribute(name, value).into_any_attr())
            .collect();
        let content = self.content.clone();
        let content = move || {
            let (piece, note) = Some(content.get()).filter(|it| *it != (None, None))?;
            let piece =
                piece.map(|(mark, vanishing, winning)| view! { <Piece mark vanishing winning /> });
            Some((piece, note.map(|note| view! { <CellNote note /> })).into_any())
        };
        view! {
            <div class="slot" role="gridcell">
                <button type="button" node_ref=self.button {..attributes}>{content}</button>
            </div>
        }
    }

    pub fn show(&mut self, look: Look) -> Option<()> {
        let button = (look != self.look).then(|| self.button.get_untracked())??;
        for (old, (name, value)) in self.look.attributes().into_iter().zip(look.attributes()) {
            _ = match value {
                _ if value == old.1 => continue,
                Some(value) => button.set_attribute(name, &value),
                None => button.remove_attribute(name),
            };
        }
        if (look.face, look.spoken()) != (self.look.face, self.look.spoken()) {
            let old = std::mem::replace(&mut self.label, look.label(self.locale, self.cell));
            (old != self.label).then(|| button.set_attribute("aria-label", &self.label));
        }
        if look.content() != self.look.content() {
            self.content.set(look.content());
        }
        self.look = look;
        Some(())
    }
}

impl Look {
    fn attributes(&self) -> [(&'static str, Option<String>); 9] {
        let (face, flag) = (self.face, |is_set: bool| is_set.then_some(""));
        let class = class(face);
        [
            ("class", Some(class.as_str())),
            ("tabindex", Some(if self.is_tab_stop { "0" } else { "-1" })),
            ("aria-disabled", (!self.is_open).then_some("true")),
            ("data-mark", face.mark.map(Mark::name)),
            ("data-vanishing", flag(face.vanishing)),
            ("data-winning", flag(face.winning)),
            ("data-hint", flag(face.hint)),
            ("data-legal", flag(face.legal)),
            ("data-value", self.note.as_ref().and_then(|note| note.value)),
        ]
        .map(|(name, value)| (name, value.map(str::to_owned)))
    }

    fn spoken(&self) -> Option<&str> {
        Some(self.note.as_ref()?.spoken.as_str()).filter(|it| !it.is_empty())
    }

    fn label(&self, locale: Locale, cell: Cell) -> String {
        board::cell(locale, cell, self.face, self.spoken())
    }

    fn content(&self) -> Content {
        let mark = self.face.mark.or(self.face.vanished);
        let note = self.note.as_ref().filter(|note| !note.is_faint);
        (
            mark.map(|mark| (mark, self.face.vanishing, self.face.winning)),
            note.cloned(),
        )
    }
}

/// A square only to be looked at.
#[component]
pub fn SquareArt(face: Face) -> impl IntoView {
    let piece = face
        .mark
        .map(|mark| view! { <Piece mark vanishing=face.vanishing winning=face.winning /> });
    view! { <span class=class(face)>{piece}</span> }
}

/// A mark as it stands on a square.
#[component]
fn Piece(mark: Mark, vanishing: bool, winning: bool) -> impl IntoView {
    let casing = winning.then(|| view! { <use class="casing" href=format!("#{mark}") /> });
    view! {
        <svg class=format!("mark {mark}") aria-hidden="true">
            {casing}
            <use href=format!("#{mark}") />
        </svg>
        {vanishing.then(|| view! { <Icon name="hourglass" /> })}
    }
}

fn class(face: Face) -> String {
    let classes = [
        Some("square"),
        face.mark.map(Mark::name),
        face.vanished.map(|_| "vanished"),
        face.last.then_some("last"),
        face.vanishing.then_some("vanishing"),
        face.winning.then_some("winning"),
        face.lit.then_some("lit"),
        face.legal.then_some("legal"),
        face.aimed.then_some("aimed"),
        face.hovered.then_some("hovered"),
        face.closed.map(|_| "closed"),
    ];
    classes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
