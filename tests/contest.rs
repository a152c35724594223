//! `noughts match`, through the real binary.

use serde_json::{Value, json};

use crate::process::{finish, noughts, run};

fn tally(options: &str, players: [&str; 2]) -> Value {
    let (status, output, errors) = finish(
        noughts(&format!("match --json {options}")).args(players),
        b"",
    );
    assert_eq!(status, 0, "{errors}");
    output.parse().unwrap()
}

#[test]
fn it_counts_for_the_first_player() {
    let mut found = tally("--games 6", ["master", "Unbeatable"]);
    for player in found["players"].as_array_mut().unwrap() {
        assert!(player["cpu_ms_per_move"].take().is_f64());
    }
    let master = json!({"player": "master", "moves": 27, "cpu_ms_per_move": null});
    assert_eq!(
        found,
        json!({"games": 6, "wins": 0, "draws": 6, "losses": 0, "forfeits": [], "players": [master, master]})
    );
    let options = "--rules ultimate --games 4 --seed 1";
    assert_eq!(tally(options, ["advanced", "novice"])["wins"], 4);
    assert_eq!(tally(options, ["novice", "advanced"])["losses"], 4);
}

#[test]
fn the_players_take_turns_to_start() {
    // Whoever starts wins here.
    let found = tally("--rules 4x3k3 --games 5", ["master", "master"]);
    assert_eq!((&found["wins"], &found["losses"]), (&json!(3), &json!(2)));
}

#[test]
fn a_seed_repeats_a_match_and_the_report_has_a_margin() {
    let score = |seed| {
        let (_, output, _) = run(
            &format!("match --rules 4x4e --opening 2 --seed {seed} beginner novice"),
            b"",
        );
        output.lines().next().unwrap().to_owned()
    };
    assert_eq!(score(1), score(1));
    assert_ne!(score(1), score(2));
    assert!(
        score(1).starts_with("beginner against novice on 4x4k4e: ") && score(1).contains("% ± ")
    );
}

#[test]
fn a_program_plays_as_move_does() {
    let program = format!(
        "cmd:'{}' move --level expert --seed 1",
        env!("CARGO_BIN_EXE_noughts")
    );
    let found = tally(
        "--rules ultimate --games 2 --seed 1 --seconds 120",
        [&program, "novice"],
    );
    assert_eq!(
        (&found["wins"], &found["forfeits"]),
        (&json!(2), &json!([]))
    );
}

#[test]
fn a_program_forfeits_each_game_that_it_spoils_and_the_cause_is_named() {
    for (command, seconds, cause) in [
        ("cat >/dev/null", "0.05", "was late"),
        ("exit 3", "120", "without answering"),
        ("no-such-program", "120", "without answering"),
        (
            "yes hello",
            "120",
            "answered \"hello\", which is not a cell",
        ),
        ("yes h8", "120", "answered h8, which is illegal"),
        ("yes b2", "120", "that cell is taken"),
        ("cat /dev/zero", "120", "which is not a cell"),
    ] {
        let player = format!("cmd:{command}");
        let found = tally(
            &format!("--games 2 --seconds {seconds}"),
            ["master", &player],
        );
        assert_eq!(found["wins"], 2, "{command}");
        for (game, forfeit) in [1, 2].map(|game| (game, &found["forfeits"][game - 1])) {
            assert_eq!(
                (&forfeit["game"], &forfeit["player"]),
                (&json!(game), &json!(player))
            );
            assert!(
                forfeit["cause"].as_str().unwrap().contains(cause),
                "{forfeit}"
            );
        }
    }
}

#[test]
fn a_bad_argument_is_named_on_standard_error() {
    for (arguments, word) in [
        ("master wizard", "wizard"),
        ("master cmd:", "needs a command"),
        ("--games 0 master master", "--games"),
        ("--rules 9x9 master master", "9x9"),
        ("--opening 5 master master", "--opening"),
    ] {
        let (status, output, errors) = run(&format!("match {arguments}"), b"");
        assert!(
            status != 0 && output.is_empty() && errors.contains(word),
            "{errors}"
        );
    }
}
