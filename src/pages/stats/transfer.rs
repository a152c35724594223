use leptos::{ev::Event, prelude::*, task::spawn_local};
use noughts_catalogue::{Locale, errors, message};
use noughts_saves::{Export, Format, ImportError};
use web_sys::{File, HtmlInputElement};

use crate::{
    announcer::Announcer,
    browser::{clock, files, page, slices},
    components::{ActionButton, Card, Icon, Sheet},
    history::{History, Records, StorageFull},
    html::html,
    reactive::memo,
    text::{locale, t},
};

#[component]
pub fn Transfer(records: RwSignal<Records>) -> AnyView {
    let history = expect_context::<History>();
    let announcer = expect_context::<Announcer>();
    let locale = locale();
    let has_records =
        memo(move |_| records.with(|records| records.games.len() + records.puzzles.len() > 0));
    // Stays on screen, unlike a notice, so that a fault can be read at leisure.
    let outcome = RwSignal::new(String::new());
    let report = move |words: String| {
        if outcome.try_set(words.clone()).is_none() {
            announcer.say(words);
            // Once the figures above it have been drawn again.
            request_animation_frame(|| page::reveal(".outcome"));
        }
    };

    let export = Callback::new(move |()| {
        let records = records.read_untracked();
        let text = Export::new(&records.games)
            .with_puzzles(&records.puzzles)
            .write();
        let name = format!("noughts-{}.json", clock::today());
        if files::save(&name, &text).is_ok() {
            report(t!(data.exported, name));
        }
    });
    let on_pick = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                report(import(locale, history, &file).await);
                // Or picking the same file again would go unnoticed.
                input.set_value("");
            });
        }
    };
    let erase = move |_| {
        history.erase();
        // The sheet is still open, and hides the live region.
        spawn_local(async move {
            slices::sleep(0).await;
            report(message!(locale, data.erased).to_owned());
        });
    };

    html! {
        <Card title=t!(data.title)>
            <p>{t!(data.about)}</p>
            <div class="button-row">
                <ActionButton class="button quiet" icon="download" label=t!(data.export) enabled=has_records on_press=export />
                <label class="button quiet choice">
                    <input type="file" accept=".json,application/json" on:change=on_pick />
                    <Icon name="upload" />
                    {t!(data.import_file)}
                </label>
                <button type="button" class="button quiet" data-opens="confirm-erase" aria-haspopup="dialog">
                    <Icon name="erase" />
                    {t!(data.erase)}
                </button>
            </div>
            <p class="outcome" hidden=move || outcome.read().is_empty()>{move || outcome.get()}</p>
            <Sheet id="confirm-erase" title=t!(data.erase_question)>
                <p>{t!(data.erase_about)}</p>
                {move || (records.read().unreadable > 0).then(|| html! { <p>{t!(data.erase_unreadable)}</p> })}
                <div class="button-row">
                    <button type="button" class="button quiet" data-closes="">{t!(data.keep)}</button>
                    <button type="button" class="button quiet danger" data-closes="" on:click=erase>
                        {t!(data.erase_all)}
                    </button>
                </div>
            </Sheet>
        </Card>
    }
}

/// Says what came of it.
async fn import(locale: Locale, history: History, file: &File) -> String {
    let records = if file.size() > Export::MAX_BYTES as f64 {
        Err(ImportError::TooLarge)
    } else if let Some(text) = files::read(file).await {
        Export::import(&text)
    } else {
        return message!(
            locale,
            data.refused,
            cause = message!(locale, data.cannot_read)
        );
    };
    match records.map(|records| history.import(&records)) {
        Ok(Ok(0)) => message!(locale, data.nothing_new).to_owned(),
        Ok(Ok(count)) => message!(locale, data.imported, count),
        Ok(Err(StorageFull)) => message!(
            locale,
            data.refused,
            cause = message!(locale, data.storage_full)
        ),
        Err(error) => message!(locale, data.refused, cause = errors::import(locale, &error)),
    }
}
