use leptos::prelude::*;
use noughts_address::DailyAddress;
use noughts_puzzles::Date;
use noughts_saves::PuzzleStatistics;

use crate::{
    browser::{clock, effect, page},
    components::{ActionButton, Icon, Sheet},
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

/// A month at a time, with a link for each day whose puzzle is out.
#[component]
pub fn Calendar(shown: RwSignal<Option<Date>>, statistics: RwSignal<PuzzleStatistics>) -> AnyView {
    let today = RwSignal::new(Date::FIRST_DAILY);
    let month = RwSignal::new(None::<Date>);
    effect(move || {
        let now = clock::today().max(Date::FIRST_DAILY);
        today.set(now);
        month.set(shown.get().map(|date| date.min(now).first_of_month()));
        // The page may have been open since yesterday.
        page::on_event("click", move || {
            today.maybe_update(|today| {
                std::mem::replace(today, clock::today().max(Date::FIRST_DAILY)) != *today
            })
        });
    });
    let turner = move |months: i32, icon, label| {
        let next = move || month.get().map(|month| month.add_months(months));
        let enabled = memo(move |_| {
            next().is_some_and(|next| {
                (Date::FIRST_DAILY.first_of_month()..=today.get()).contains(&next)
            })
        });
        let on_press = Callback::new(move |()| month.set(next()));
        html! { <ActionButton class="button quiet wordless" icon label enabled on_press /> }
    };
    let grid = move || {
        let first = month.get()?;
        let weekdays = (0..7).map(|day| {
            let name = clock::date_name(
                locale(),
                Date::FIRST_DAILY.add_days(day),
                r#"{"weekday":"narrow"}"#,
            );
            html! { <small aria-hidden="true">{name}</small> }
        });
        let blanks = (0..first.weekday()).map(|_| html! { <span></span> });
        let days = first.days_of_month().map(|date| {
            day(
                date,
                today.get(),
                shown.get() == Some(date),
                &statistics.read(),
            )
        });
        Some(each(weekdays.chain(blanks).chain(days)))
    };
    html! {
        <Sheet id="days" title=t!(daily.calendar)>
            <div class="month">
                {turner(-1, "left", t!(daily.earlier))}
                <h3>{move || month.get().map(|month| clock::date_name(locale(), month, r#"{"month":"long","year":"numeric"}"#))}</h3>
                {turner(1, "right", t!(daily.later))}
            </div>
            <div class="days">{grid}</div>
        </Sheet>
    }
}

fn day(date: Date, today: Date, is_shown: bool, statistics: &PuzzleStatistics) -> AnyView {
    let number = date.day().to_string();
    if !(Date::FIRST_DAILY..=today).contains(&date) {
        return html! { <span aria-hidden="true">{number}</span> };
    }
    let is_solved = statistics.solved.contains(&date);
    let mut name = clock::date_name(
        locale(),
        date,
        r#"{"weekday":"long","day":"numeric","month":"long"}"#,
    );
    name.extend(is_solved.then(|| [", ", t!(daily.solved)].concat()));
    html! {
        <a
            href=DailyAddress(Some(date)).to_string()
            class=is_solved.then_some("solved")
            aria-label=name
            aria-current=is_shown.then_some("page")
        >
            {number}
            {is_solved.then(|| html! { <Icon name="check" /> })}
        </a>
    }
}
