//! The columns of a board whose marks fall, and the pointer that aims at them.

use leptos::{
    ev::{MouseEvent, PointerEvent},
    html::Div,
    prelude::*,
};
use noughts_board::Cell;
use noughts_play::Picture;

use super::tray::cell_under;
use crate::browser::events;

/// A touch that is shorter and stiller than this is a tap, for which every browser sends a click.
const TAP_MILLISECONDS: f64 = 250.0;
const TAP_PIXELS: i32 = 6;
/// A second tap on a column within this is a double tap.
const REPEAT_MILLISECONDS: f64 = 400.0;

/// Drawn behind the squares.
#[component]
pub fn Columns(count: u8, #[prop(optional, into)] aimed: Signal<Option<Cell>>) -> impl IntoView {
    let column = |column| {
        let is_aimed = move || aimed.get().is_some_and(|it| it.column() == column);
        view! { <div class=move || if is_aimed() { "column aimed" } else { "column" } /> }
    };
    view! { <div class="columns">{(0..count).map(column).collect_view()}</div> }
}

#[derive(Clone, Copy)]
struct Press {
    square: Option<Cell>,
    at: [i32; 2],
    time: f64,
}

#[derive(Clone, Copy, Default)]
struct Pointer {
    press: Option<Press>,
    is_mouse: bool,
    /// When a hold or a slide last ended. A click may follow it, and must not play again.
    released_at: Option<f64>,
    /// The column that was last played, and when.
    played: Option<(u8, f64)>,
}

/// Pressing or hovering aims at a column, sliding changes it, and releasing plays it.
/// Releasing off the board plays nothing.
#[derive(Clone, Copy)]
pub struct Aim {
    /// Some cell of the column.
    pub at: RwSignal<Option<Cell>>,
    /// The element that holds the squares, and hears the pointer.
    pub area: NodeRef<Div>,
    picture: Memo<Picture>,
    pointer: StoredValue<Pointer>,
}

impl Aim {
    pub fn new(picture: Memo<Picture>) -> Aim {
        Aim {
            at: RwSignal::new(None),
            area: NodeRef::new(),
            picture,
            pointer: StoredValue::default(),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        let press = Press {
            square: self.square_under(event),
            at: [event.client_x(), event.client_y()],
            time: event.time_stamp(),
        };
        let mut pointer = self.pointer.write_value();
        // A second finger makes it a pinch.
        pointer.press = (event.is_primary() && event.button() == 0).then_some(press);
        (pointer.is_mouse, pointer.released_at) = (event.pointer_type() == "mouse", None);
        self.slide(event);
    }

    pub fn slide(self, event: &PointerEvent) {
        self.point_at(self.cell_under(event));
    }

    pub fn cancel(self) {
        self.pointer.write_value().press = None;
        self.point_at(None);
    }

    /// The cell whose column to play, unless that is left to the click that follows a tap.
    pub fn release(self, event: &PointerEvent) -> Option<Cell> {
        let Press { square, at, time } = self.pointer.write_value().press.take()?;
        let moved = (event.client_x() - at[0]).abs() + (event.client_y() - at[1]).abs();
        let is_brief = moved < TAP_PIXELS && event.time_stamp() - time < TAP_MILLISECONDS;
        let is_tap = is_brief || self.pointer.read_value().is_mouse;
        if is_tap && square.is_some() && square == self.square_under(event) {
            return None;
        }
        let played = self.cell_under(event).filter(|&it| self.accepts(it, event));
        self.pointer.write_value().released_at = Some(event.time_stamp());
        played
    }

    /// Whether a click or a release on this cell is a move of its own.
    pub fn accepts(self, cell: Cell, event: &MouseEvent) -> bool {
        let (mut pointer, now) = (self.pointer.write_value(), event.time_stamp());
        let is_recent = |then: f64| now - then < REPEAT_MILLISECONDS;
        // Only a mouse's clicks are counted by every browser.
        let is_repeat = pointer
            .played
            .is_some_and(|(column, then)| match event.detail() {
                _ if column != cell.column() => false,
                clicks @ 1.. if pointer.is_mouse => clicks > 1,
                _ => is_recent(then),
            });
        let is_move = !is_repeat && !pointer.released_at.is_some_and(is_recent);
        if is_move {
            pointer.played = Some((cell.column(), now));
        }
        is_move
    }

    pub fn point_at(self, cell: Option<Cell>) {
        // A board that is being removed loses the focus after its signals have gone.
        if self.at.try_get_untracked().is_some_and(|at| at != cell) {
            self.at.set(cell);
        }
    }

    /// `None` between the squares and above them, where no button would get a click.
    fn square_under(self, event: &PointerEvent) -> Option<Cell> {
        self.cell_under(event)
            .filter(|_| events::is_within(event, "button"))
    }

    fn cell_under(self, event: &PointerEvent) -> Option<Cell> {
        let picture = self.picture.read_untracked();
        (picture.falls).then(|| cell_under(event, self.area, &picture))?
    }
}
