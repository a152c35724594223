//! What a league reads back to carry on: its plan, here on the first line, and then its games.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_league::{League, Plan, Report, Standings};

fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Ok(mut league) = Plan::read(lines.next().unwrap_or_default()).and_then(League::new) else {
        return;
    };
    let plan = league.plan().clone();
    let written = serde_json::to_string(&plan).unwrap();
    assert_eq!(Plan::read(&written).as_ref(), Ok(&plan));

    for line in lines {
        let before = league.clone();
        if league.add_line(line).is_err() {
            assert!(league.records().eq(before.records()));
        }
    }
    let mut again = League::new(plan.clone()).unwrap();
    for record in league.records() {
        (again.add_line(&serde_json::to_string(record).unwrap())).unwrap();
    }
    assert!(again.carry_on(plan).unwrap().records().eq(league.records()));

    let standings = Standings::of(&league);
    for row in &standings.rows {
        assert!(row.rating.value.is_finite() && row.rating.margin.is_finite());
    }
    standings.to_csv();
    let report = Report {
        league: &league,
        standings: &standings,
        title: "",
        game: "",
        site: "",
        left_out: &[],
    };
    report.write(&mut std::io::sink()).unwrap();
});
