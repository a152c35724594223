//! What a league has stored must open in every later release.

use noughts_league::{Fault, League, Plan, Standings};

const PLAN: &str = include_str!("fixtures/league-1.json");
const GAMES: &str = include_str!("fixtures/games-1.jsonl");

fn begun() -> League {
    League::new(Plan::read(PLAN).unwrap()).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let mut league = begun();
    GAMES.lines().for_each(|it| league.add_line(it).unwrap());
    let written = league
        .records()
        .map(|it| serde_json::to_string(it).unwrap());
    assert!(written.eq(GAMES.lines()));
    let plan = serde_json::to_string_pretty(league.plan()).unwrap();
    assert_eq!(plan, PLAN.trim_end());

    let forfeits = league.records().filter_map(|it| it.forfeit.as_ref());
    assert!(forfeits.map(|it| it.kind).eq([Fault::Crashed; 4]));
    let standings = Standings::of(&league);
    let rows = standings
        .rows
        .iter()
        .map(|it| (&*it.player.name, it.games, it.forfeits));
    assert!(rows.eq([("master", 4, 0), ("first", 4, 0), ("broken", 4, 4)]));
}

#[test]
fn a_league_keeps_its_openings_though_the_seed_now_gives_others() {
    let stored: serde_json::Value = PLAN.parse().unwrap();
    let mut redrawn = stored.clone();
    redrawn["openings"] = serde_json::json!(["a1 b1 c1"]);
    let redrawn = Plan::read(&redrawn.to_string()).unwrap();
    assert!(redrawn.changes_since(begun().plan()).is_empty());
    assert_eq!(begun().carry_on(redrawn).unwrap().plan(), begun().plan());
}

#[test]
fn a_plan_that_is_newer_or_damaged_is_refused() {
    for (was, is, cause) in [
        ("\"version\": 1", "\"version\": 2", "newer release"),
        ("\"3x3k3\"", "\"chess\"", "damaged"),
        ("\"games\": 2", "\"games\": 0", "would have 0"),
        ("\"broken\"", "\"zebra\"", "out of order"),
        ("\"openings\": [", "\"openings\": [\"z9\",", "is no opening"),
    ] {
        let refusal = Plan::read(&PLAN.replace(was, is)).and_then(League::new);
        assert!(refusal.unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_game_that_cannot_have_been_played_is_refused() {
    let line =
        r#"{"game":1,"x":"first","o":"master","moves":["a1","a2","b1","b2","c1"],"result":"x"}"#;
    assert_eq!(begun().add_line(&format!("\u{feff}{line}\r")), Ok(()));
    for (was, is, cause) in [
        (
            r#""result":"x""#,
            r#""result":"o""#,
            "do not lead to the result",
        ),
        (r#","c1""#, "", "do not lead to the result"),
        ("b2", "a1", "a1 is illegal"),
        ("first", "second", "\"second\" is not in this league"),
        ("first", "master", "nobody plays themselves"),
        (":1,", ":0,", "count from 1"),
        ("}", "", "no record"),
    ] {
        let refusal = begun().add_line(&line.replace(was, is));
        assert!(refusal.unwrap_err().contains(cause), "{cause}");
    }
}
