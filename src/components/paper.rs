//! Playing on squared paper, whose cells are smaller than a fingertip.

use leptos::{ev::PointerEvent, html::Div, prelude::*};
use noughts_board::Cell;
use noughts_play::Picture;
use noughts_words::{Locale, message, use_locale};

use super::{board_focus::BoardFocus, buttons::aria_disabled, icon::Icon, tray::cell_under};

/// A finger can hit a cell of this size.
const TARGET_PIXELS: i32 = 44;
/// A finger that moves further is dragging.
const SLIP_PIXELS: i32 = 8;
/// A touch that comes sooner after the last is half of a double tap, and has not seen the aim.
const LOOK_MILLISECONDS: f64 = 300.0;

#[derive(Clone, Copy)]
enum Touch {
    /// It is still where it came down, and plays on lifting if it confirms the aim.
    Still {
        at: [i32; 2],
        confirms: bool,
    },
    Dragging,
}

#[derive(Default)]
struct Finger {
    touch: Option<Touch>,
    /// Whether the last press was one that aims, so that its click is no move.
    is_aiming: bool,
    lifted_at: Option<f64>,
}

/// A touch aims, dragging or another tap moves the aim, and a tap on the aim plays.
#[derive(Clone, Copy)]
pub struct TouchAim {
    at: RwSignal<Option<Cell>>,
    area: NodeRef<Div>,
    picture: Memo<Picture>,
    finger: StoredValue<Finger>,
}

impl TouchAim {
    pub fn new(picture: Memo<Picture>, area: NodeRef<Div>, focus: BoardFocus) -> TouchAim {
        let (at, finger) = (focus.aimed, StoredValue::default());
        let aim = TouchAim {
            at,
            area,
            picture,
            finger,
        };
        // An aim lasts only as long as the position that it was taken in.
        let position = Memo::new(move |_| picture.with(|it| (it.crosses, it.playable)));
        Effect::new(move |_| {
            position.with(|_| ());
            aim.cancel();
            aim.point_at(None);
        });
        aim
    }

    pub fn is_aiming(self) -> bool {
        self.finger.read_value().is_aiming
    }

    pub fn press(self, event: &PointerEvent) {
        let is_aiming = event.pointer_type() != "mouse" && self.is_fine();
        let mut finger = self.finger.write_value();
        (finger.is_aiming, finger.touch) = (is_aiming, None);
        // A second finger makes it a pinch.
        if is_aiming && event.is_primary() {
            let cell = self.free_cell_under(event);
            let is_repeat = |then| event.time_stamp() - then < LOOK_MILLISECONDS;
            finger.touch = Some(Touch::Still {
                at: [event.client_x(), event.client_y()],
                confirms: cell == self.at.get_untracked()
                    && !finger.lifted_at.is_some_and(is_repeat),
            });
            self.point_at(cell);
        }
    }

    pub fn slide(self, event: &PointerEvent) {
        let mut finger = self.finger.write_value();
        let moved = |[x, y]: [i32; 2]| (event.client_x() - x).abs() + (event.client_y() - y).abs();
        match finger.touch {
            None => {}
            Some(Touch::Still { at, .. }) if moved(at) <= SLIP_PIXELS => {}
            Some(_) => {
                finger.touch = Some(Touch::Dragging);
                self.point_at(self.free_cell_under(event).or(self.at.get_untracked()));
            }
        }
    }

    /// The cell to play, if this was a tap on the aim.
    pub fn release(self, event: &PointerEvent) -> Option<Cell> {
        self.slide(event);
        let mut finger = self.finger.write_value();
        let touch = finger.touch.take()?;
        finger.lifted_at = Some(event.time_stamp());
        (self.at.get_untracked()).filter(|_| matches!(touch, Touch::Still { confirms: true, .. }))
    }

    pub fn cancel(self) {
        self.finger.write_value().touch = None;
    }

    pub fn point_at(self, cell: Option<Cell>) {
        if self.at.get_untracked() != cell {
            self.at.set(cell);
        }
    }

    fn is_fine(self) -> bool {
        let picture = self.picture.read_untracked();
        let area = self.area.get_untracked().filter(|_| picture.paper);
        area.is_some_and(|it| it.client_width() < TARGET_PIXELS * i32::from(picture.columns))
    }

    fn free_cell_under(self, event: &PointerEvent) -> Option<Cell> {
        let picture = self.picture.read_untracked();
        cell_under(event, self.area, &picture).filter(|&it| picture.playable.contains(it))
    }
}

/// What a finger should do next, while there is a move to make.
pub fn aim_prompt(locale: Locale, picture: &Picture, focus: BoardFocus) -> Option<&'static str> {
    (picture.paper && !picture.playable.is_empty()).then(|| match focus.aimed() {
        Some(_) => message!(locale, paper.confirm),
        None => message!(locale, paper.aim),
    })
}

/// Plays the cell that is aimed at. The stylesheet shows it only where there is a touch screen.
#[component]
pub fn PlaceButton(focus: BoardFocus) -> impl IntoView {
    let cell = move || focus.aimed().map(|cell| format!(" {cell}"));
    let is_aimed = Signal::derive(move || focus.aimed().is_some());
    view! {
        <button type="button" class="button primary place" aria-disabled=aria_disabled(is_aimed) on:click=move |_| _ = focus.place()>
            <Icon name="check" />
            <span>{message!(use_locale(), paper.place)} <span aria-hidden="true">{cell}</span></span>
        </button>
    }
    .into_any()
}
