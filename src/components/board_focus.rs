use leptos::{html::Button, prelude::*};
use noughts_board::{Cell, CellSet};

use crate::browser::page;

/// Lets a page put the focus on its board.
#[derive(Clone, Copy)]
pub struct BoardFocus {
    /// The board's one tab stop.
    pub(super) tab_stop: RwSignal<Cell>,
    /// On paper, the cell that a touch has aimed at.
    pub(super) aimed: RwSignal<Option<Cell>>,
    squares: StoredValue<Vec<(Cell, NodeRef<Button>)>>,
}

impl BoardFocus {
    pub fn new() -> BoardFocus {
        BoardFocus {
            tab_stop: RwSignal::new(Cell::A1),
            aimed: RwSignal::new(None),
            squares: StoredValue::default(),
        }
    }

    /// For a board that is about to be drawn.
    pub(super) fn attach(self, cells: impl Iterator<Item = Cell>, tab_stop: Cell) {
        let squares: Vec<_> = cells.map(|cell| (cell, NodeRef::new())).collect();
        self.tab_stop.set(tab_stop);
        self.squares.set_value(squares);
    }

    pub(super) fn square(self, cell: Cell) -> Option<NodeRef<Button>> {
        let squares = self.squares.try_read_value()?;
        squares.iter().find(|(at, _)| *at == cell).map(|it| it.1)
    }

    pub fn aimed(self) -> Option<Cell> {
        self.aimed.get()
    }

    /// Presses the cell that is aimed at, as Enter would.
    pub(super) fn place(self) -> Option<()> {
        let button = self.square(self.aimed.get_untracked()?)?.get_untracked()?;
        _ = button.focus();
        button.click();
        Some(())
    }

    pub fn focus_cell(self, cell: Cell) {
        let button = self.square(cell).and_then(|it| it.try_get_untracked()?);
        button.map(|button| button.focus());
    }

    /// Goes round these cells in reading order. From elsewhere it goes to the first.
    pub fn focus_next(self, cells: CellSet) {
        let from = self.tab_stop.get_untracked();
        let is_there = cells.contains(from)
            && self
                .square(from)
                .and_then(|it| it.get_untracked())
                .is_some_and(|it| page::holds_focus(&it));
        let next = cells.iter().find(|&cell| is_there && cell > from);
        if let Some(cell) = next.or(cells.iter().next()) {
            self.focus_cell(cell);
        }
    }

    pub fn focus(self) {
        if let Some(cell) = self.tab_stop.try_get_untracked() {
            self.focus_cell(cell);
        }
    }

    /// Focuses the board, and scrolls until all of it shows.
    pub fn present(self) -> Option<()> {
        self.focus();
        let square = self
            .square(self.tab_stop.try_get_untracked()?)?
            .get_untracked()?;
        page::reveal(&square.closest(".tray").ok()??);
        Some(())
    }

    /// Call it just before elements are replaced. If one had the focus, the board takes it.
    pub fn rescue(self) {
        if cfg!(feature = "hydrate") && !page::focus_is_lost() {
            queue_microtask(move || _ = page::focus_is_lost().then(|| self.focus()));
        }
    }
}
