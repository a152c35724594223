use leptos::prelude::*;
use noughts_board::Mark;
use noughts_play::{Setup, Starts, address::Name};
use noughts_presentation::names;
use noughts_words::{message, use_locale};

use crate::components::{Choice, Field, Icon, MarkIcon, Sheet};

/// The fields of Home's form that most games can do without.
#[component]
pub fn OptionsSheet() -> impl IntoView {
    let (locale, usual) = (use_locale(), Setup::default());
    let mark = move |mark: Mark| {
        view! {
            <Choice name="you" value=mark.name() checked=mark == usual.you>
                <MarkIcon mark /> {names::marks(locale, mark)}
            </Choice>
        }
    };
    let starter = move |starts: Starts| {
        let words = match starts {
            Starts::Them => view! {
                <span class="either">
                    <span class="if-computer">{message!(locale, home.computer)}</span>
                    <span class="if-friend">{message!(locale, home.starts_friend)}</span>
                </span>
            }
            .into_any(),
            _ => names::starts(locale, starts).into_any(),
        };
        view! { <Choice name="starts" value=starts.name() checked=starts == usual.starts>{words}</Choice> }
    };
    let starters = [Starts::You, Starts::Them, Starts::Alternate, Starts::Random];
    let name = |name: &'static str, label: &'static str| {
        view! { <input type="text" name=name aria-label=label placeholder=label maxlength=Name::MAX_LETTERS /> }
    };
    view! {
        <Sheet id="options" title=message!(locale, home.options)>
            <Field class="names" legend=message!(locale, home.names)>
                <div>
                    {name("name1", message!(locale, home.first_name))}
                    {name("name2", message!(locale, home.second_name))}
                </div>
            </Field>
            <Field class="your-mark" legend=message!(locale, home.you_play)>
                <div class="segments">{Mark::BOTH.map(mark).collect_view()}</div>
            </Field>
            <Field class="starter" legend=message!(locale, home.who_starts)>
                <div class="segments">{starters.map(starter).collect_view()}</div>
            </Field>
            <button type="submit" class="button primary" data-closes="">
                <Icon name="play" /> {message!(locale, action.play)}
            </button>
        </Sheet>
    }
}
