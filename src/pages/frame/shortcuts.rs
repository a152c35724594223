use leptos::prelude::*;
use noughts_play::{Picture, Step, Typed, Typing};

use crate::{
    browser::{clock, events, slices, tasks::Tasks},
    services::use_services,
};

const TYPING: &str = "select, textarea, input[type=text], dialog";

/// Reads a page's keys, unless they are turned off or meant for something else, and passes them
/// on as shortcuts and as the names of its board's cells.
pub fn read_keys(picture: Option<Memo<Picture>>) {
    let (settings, pause) = (use_services().settings, Tasks::new());
    let typing = StoredValue::new(Typing::default());
    let pass_on = |typed| match typed {
        Typed::Shortcut(key) => events::send_detail("shortcut", &key.to_string()),
        Typed::Begun(name) => events::send_detail("name-begun", &name),
        Typed::Name(name) => events::send_detail("name", &name),
    };
    let end = move |how: fn(&mut Typing) -> Option<Typed>| {
        typing.try_update_value(how).flatten().map(pass_on);
    };
    events::on("pointerdown", move |_| end(Typing::interrupt));
    events::on_key(move |event| {
        let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
        let is_ours = !is_chord && !events::is_within(event, TYPING) && settings.peek().shortcuts;
        let key = noughts_play::latin_key(&event.key(), &event.code());
        match key.filter(|&key| is_ours && key != ' ') {
            _ if event.repeat() || event.key() == "Shift" => {}
            None => end(Typing::interrupt),
            Some(key) => {
                let picture = picture.map(|it| it.get_untracked()).unwrap_or_default();
                let typed = typing.write_value().key(key, clock::now(), &picture);
                pause.cancel_all();
                pause.spawn(async move {
                    slices::sleep(Typing::PAUSE_MILLISECONDS).await;
                    end(Typing::pause);
                });
                typed.into_iter().for_each(pass_on);
            }
        }
    });
}

/// Hears single keys, in lower case.
pub fn on_shortcut(handler: impl Fn(char) + 'static) {
    events::on_detail("shortcut", move |key| key.chars().for_each(&handler));
}

/// Hears a cell's name, and whether it is whole: `j1` may yet become `j10`.
pub fn on_cell_name(handler: impl Fn(String, bool) + Copy + 'static) {
    events::on_detail("name-begun", move |name| handler(name, false));
    events::on_detail("name", move |name| handler(name, true));
}

pub fn on_step_keys(can_go_back: Memo<bool>, can_go_on: Memo<bool>, on_step: Callback<Step>) {
    on_shortcut(move |key| match key {
        'p' if can_go_back.get_untracked() => on_step.run(Step::Back),
        'n' if can_go_on.get_untracked() => on_step.run(Step::Forward),
        _ => {}
    });
}
