//! `noughts match`, through the real binary.

use std::{fs, io::Read, process::Command};

use noughts_board::Outcome;
use serde_json::{Value, json};

use crate::process::{NOUGHTS, Running, finish, make_pipe, noughts, run, send_signal};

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
    let [distinct, records] = ["distinct", "records"].map(|it| found[it].take());
    assert!((2..=6).contains(&distinct.as_u64().unwrap()));
    assert_eq!(records.as_array().unwrap().len(), 6);
    let master = json!({"player": "master", "moves": 27, "cpu_ms_per_move": null});
    assert_eq!(
        found,
        json!({"games": 6, "wins": 0, "draws": 6, "losses": 0, "distinct": null, "records": null, "forfeits": [], "players": [master, master]})
    );
    let options = "--rules ultimate --games 4 --seed 1";
    assert_eq!(tally(options, ["advanced", "novice"])["wins"], 4);
    assert_eq!(tally(options, ["novice", "advanced"])["losses"], 4);
    for rules in ["gomoku", "gravity"] {
        let options = format!("--rules {rules} --games 2 --opening 2 --seed 1");
        assert_eq!(tally(&options, ["expert", "novice"])["wins"], 2);
    }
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
        ("while :; do :; done", "0.05", "was late"),
        ("yes ''", "0.05", "was late"),
        ("read line; sleep 100 & exit 3", "120", "exit status: 3"),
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
fn the_records_replay_to_their_results() {
    let found = tally(
        "--rules gravity --games 4 --opening 2",
        ["beginner", "novice"],
    );
    for (number, record) in (1..).zip(found["records"].as_array().unwrap()) {
        let sides = (&record["x"], &record["o"], &record["game"]);
        let [x, o] = [number, number + 1].map(|it| json!(["novice", "beginner"][it % 2]));
        assert_eq!(sides, (&x, &o, &json!(number)));
        let moves = record["moves"].to_string().replace(['[', ']'], "");
        let game = noughts_games::game(&format!("gravity {moves}")).unwrap();
        let result = match game.outcome().unwrap() {
            Outcome::Win(side) => side.name(),
            Outcome::Draw => "draw",
        };
        assert_eq!(record["result"], result);
    }
}

/// It takes the first legal move, and writes it as JSON.
pub const FIRST_LEGAL: &str = r#"while read line; do line=${line##*[}; echo ${line%%[],]*}; done"#;

#[test]
fn programs_that_never_vary_get_the_margin_of_two_games_and_are_told_why() {
    let player = format!("json:{FIRST_LEGAL}");
    let told = |options| finish(noughts(options).args([&player, &player]), b"").1;
    let report = told("match --games 100");
    for words in [
        "50.0% ± 40.0",
        "2 distinct games among the 100",
        "--opening 2",
    ] {
        assert!(report.contains(words), "{report}");
    }
    assert!(!told("match --games 4 --opening 3 --seed 1").contains("distinct"));
}

#[test]
fn a_forfeit_has_all_that_is_needed_to_repeat_it() {
    let player = r#"cmd:read line; seq 1000 >&2; echo "it's $line" >&2; printf '\033[2J\n'"#;
    let file = b"3x3 b2 a1";
    let output = with_openings(file, "--games 1 --json", [player, "novice"]).1;
    let forfeit = &output.parse::<Value>().unwrap()["forfeits"][0];
    assert_eq!(forfeit["moves"], json!(["b2", "a1"]));
    assert_eq!([&forfeit["position"], &forfeit["sent"]], ["3x3k3 b2 a1"; 2]);
    assert_eq!(
        [&forfeit["kind"], &forfeit["answer"]],
        ["not_a_move", "\x1b[2J"]
    );
    let stderr = forfeit["stderr"].as_str().unwrap();
    assert!(stderr.starts_with("982\n") && stderr.ends_with("1000\nit's 3x3k3 b2 a1"));

    let repeat = forfeit["repeat"].as_str().unwrap();
    let again = Command::new("sh").args(["-c", repeat]).output().unwrap();
    assert!(
        String::from_utf8(again.stderr)
            .unwrap()
            .trim_end()
            .ends_with(stderr)
    );

    let text = with_openings(file, "--games 1", [player, "novice"]).1;
    assert!(text.contains(repeat) && text.contains("it's 3x3k3") && !text.contains('\x1b'));
}

#[test]
fn the_command_repeats_a_fault_that_needs_the_earlier_lines_or_an_open_input() {
    let forfeit = |options, player| tally(options, [player, "master"])["forfeits"][0].take();
    let options = "--games 1 --seconds 120";
    let third = "cmd:read it; echo a1; read it; echo c3; read it && { echo third >&2; exit 1; }";
    let third = forfeit(options, third);
    let repeat = ["-c", third["repeat"].as_str().unwrap()];
    let again = Command::new("sh").args(repeat).output().unwrap();
    assert_eq!(
        (&*again.stdout, &*again.stderr),
        (&b"a1\nc3\n"[..], &b"third\n"[..])
    );

    let once = forfeit(options, "cmd:read it; echo logging >&2; echo a1");
    let cause = once["cause"].as_str().unwrap();
    assert!(cause.ends_with("it must go on reading lines"), "{cause}");

    let patient = forfeit("--games 1 --seconds 0.05", "cmd:tail -n 1");
    assert_eq!(patient["repeat"], "( echo '3x3k3' ; sleep 1 ) | tail -n 1");
}

#[test]
fn the_command_stays_short_however_long_the_program_has_run() {
    let player = format!(
        "json:n=0; {}",
        FIRST_LEGAL.replace("do ", "do [ $((n += 1)) = 40 ] && exit 1; ")
    );
    let found = tally("--games 20 --seconds 120", [&player, "master"]);
    let [sent, repeat] = ["sent", "repeat"].map(|it| found["forfeits"][0][it].as_str().unwrap());
    assert!(repeat.starts_with(&format!("echo '{sent}' |")), "{repeat}");
}

#[test]
fn a_program_that_forfeits_every_game_gets_a_short_report() {
    for (player, rest) in [
        ("cmd:yes hello", "in 19 more games"),
        ("cmd:echo $$", "17 other games too"),
    ] {
        let mut command = noughts("match --games 20 --seconds 120");
        let report = finish(command.args([player, "novice"]), b"").1;
        let count = |words| report.matches(words).count();
        assert!(
            count("\n") < 24 && count("advice") == 1 && count(rest) == 1,
            "{report}"
        );
    }
}

#[test]
fn a_program_that_cannot_be_started_is_an_error() {
    for (player, cause) in [
        ("cmd:./no-such-bot", "no-such-bot"),
        ("json:no-such-command", "exit status: 127"),
        ("cmd:./Cargo.toml", "exit status: 126"),
        ("cmd:sh no-such.sh", "no-such.sh"),
        ("pbrain:./no-such-bot", "no-such-bot"),
    ] {
        let mut command = noughts("match --rules gomoku --json novice");
        let (status, output, errors) = finish(command.arg(player), b"");
        let (_, told) = errors.split_once("could not be started").expect(&errors);
        assert!(
            status == 1 && output.is_empty() && told.contains(cause),
            "{errors}"
        );
    }
}

#[test]
fn it_ends_quietly_if_nobody_reads_the_report() {
    let (_, closed) = std::io::pipe().unwrap();
    let mut command = noughts("match --games 2 novice novice");
    let (status, _, errors) = finish(command.stdout(closed), b"");
    assert_eq!((status, &*errors), (0, ""));
}

#[test]
fn however_it_is_stopped_no_program_or_child_outlives_it() {
    // Under `nohup`, the referee would inherit our deafness to a closing terminal.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    let daemon = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    for (signal, escape) in [("INT", daemon), ("HUP", daemon), ("KILL", "")] {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        make_pipe(&pipe);
        let linger = "sleep 60; echo survived";
        let player = format!("cmd:exec 3>&1 >pipe; ({escape} sh -c 'echo; {linger}' &); {linger}");
        let mut command = noughts("match --seconds 120");
        command.current_dir(&folder).args([&player, "novice"]);
        let referee = Running(command.spawn().unwrap());

        let mut pipe = fs::File::open(pipe).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        send_signal(signal, &referee.0);
        // It ends once all that hold it open have.
        assert_eq!(std::io::read_to_string(pipe).unwrap(), "", "{signal}");
    }
}

/// An engine that starts, and then answers each request for a move by a shell command.
fn engine(answer: &str) -> String {
    format!(
        "pbrain:while read word rest; do case $word in START) echo OK;; BEGIN|TURN|DONE|PLAY) {answer};; esac; done"
    )
}

fn with_openings(file: &[u8], options: &str, players: [&str; 2]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.txt"), file).unwrap();
    let mut command = noughts(&format!("match --openings list.txt {options}"));
    finish(command.current_dir(folder.path()).args(players), b"")
}

#[test]
fn an_engine_plays_by_gomocups_protocol_from_either_side() {
    let engine = format!("pbrain:'{NOUGHTS}' pbrain --seed 1");
    let found = tally(
        "--rules gomoku --games 2 --seed 1 --seconds 120",
        [&engine, "novice"],
    );
    assert_eq!(
        (&found["wins"], &found["forfeits"]),
        (&json!(2), &json!([]))
    );
}

#[test]
fn an_engine_may_remark_and_suggest_before_it_moves() {
    let engine = engine(
        r"[ $word = PLAY ] && echo $rest || printf 'MESSAGE %20000s\r\nDEBUG\rSUGGEST 4,0\r' 1,1",
    );
    let file = b"gomoku a1 a9 b1 c9 c1 e9 d1 g9";
    let (_, output, _) = with_openings(file, "--games 1", [&engine, "novice"]);
    assert!(output.contains("(1 won, 0 drawn, 0 lost)"), "{output}");
}

#[test]
fn an_engine_forfeits_a_game_that_it_spoils_and_the_cause_is_named() {
    for (player, seconds, cause) in [
        (
            "pbrain:echo ERROR too small".to_owned(),
            120,
            "\"ERROR too small\" to START 15",
        ),
        (
            engine("echo UNKNOWN what"),
            120,
            "answered \"UNKNOWN what\"",
        ),
        (engine("echo 0,0"), 120, "answered a1, which is illegal"),
        (engine("echo 15,0"), 120, "\"15,0\", which is not a cell"),
        (engine("exit"), 120, "without answering"),
        (engine("echo MESSAGE soon"), 0, "was late"),
    ] {
        let options = format!("--rules gomoku --games 1 --seed 1 --seconds {seconds}");
        let found = tally(&options, [&player, "novice"]);
        let told = found["forfeits"][0]["cause"].as_str().unwrap();
        assert!(found["losses"] == 1 && told.contains(cause), "{found}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn cpu_time_is_that_of_a_programs_moves_and_includes_its_children() {
    // A child that the system stops after one second of CPU time.
    let burn = "sh -c 'ulimit -t 1; while :; do :; done' 2>/dev/null";
    let engine =
        engine(&format!("{burn}; echo 4,0")).replace("echo OK", &format!("{burn}; echo OK"));
    let file = b"gomoku a1 a9 b1 c9 c1 e9 d1 g9";
    let options = "--games 1 --seconds 120 --json";
    let found: Value = with_openings(file, options, [&engine, "novice"])
        .1
        .parse()
        .unwrap();
    let [engine, novice] = [0, 1].map(|index| &found["players"][index]);
    let seconds = engine["cpu_ms_per_move"].as_f64().unwrap() / 1000.0;
    assert_eq!((&engine["moves"], seconds.round()), (&json!(1), 1.0));
    assert_eq!(
        novice,
        &json!({"player": "novice", "moves": 0, "cpu_ms_per_move": null})
    );
}

#[test]
fn each_opening_is_played_from_both_sides_and_then_the_list_begins_again() {
    // X wins the first at once, and O the second.
    let text = "\u{feff}4x4k3 a1 a4 b1 d3\r\n\r\n4X4K3 a1,d4,b3,c4,d2\r\n";
    let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes().to_vec(), utf_16] {
        for (games, score) in [(3, "1 won, 0 drawn, 2 lost"), (5, "3 won, 0 drawn, 2 lost")] {
            let (_, output, errors) =
                with_openings(&file, &format!("--games {games}"), ["beginner"; 2]);
            assert!(output.contains(score), "{output}{errors}");
            assert_eq!(output.matches("ms of CPU time a move").count(), 2);
        }
    }
}

#[test]
fn a_bad_opening_is_named_by_its_line_before_any_game() {
    for (file, options, cause) in [
        (
            "gomoku h8\r\n\r\ngomoku p1",
            "",
            "list.txt, line 3: move 1, \"p1\"",
        ),
        (
            "3x3\r3x3 a1 a2 b1 b2 c1",
            "",
            "line 2: the game is already over",
        ),
        (
            "gomoku h8\ngravity d",
            "",
            "line 2: the position is of gravity",
        ),
        (
            "gomoku h8",
            "--rules 3x3",
            "line 1: the position is of gomoku",
        ),
        ("\n\n", "", "has no position"),
    ] {
        let options = format!("--games 1 {options}");
        let (status, output, errors) = with_openings(file.as_bytes(), &options, ["novice"; 2]);
        assert!(
            status == 1 && output.is_empty() && errors.contains(cause),
            "{errors}"
        );
    }
}

#[test]
fn a_bad_argument_is_named_on_standard_error() {
    for (arguments, word) in [
        ("master wizard", "wizard"),
        ("master cmd:", "needs a command"),
        ("--games 0 master master", "--games"),
        ("--rules 9x9 master master", "9x9"),
        (
            "--rules connect4 master master",
            "ultimate, gomoku, gravity",
        ),
        ("--opening 5 master master", "--opening"),
        (
            "--opening 1 --openings a master master",
            "cannot be used with",
        ),
        (
            "--openings no-such-file master master",
            "could not read no-such-file",
        ),
        ("master pbrain:", "needs a command"),
        ("master no-such.py", "there is no file or folder no-such.py"),
        ("master README.md", "README.md is no program"),
        ("--rules gravity pbrain:true master", "cannot play gravity"),
    ] {
        let (status, output, errors) = run(&format!("match {arguments}"), b"");
        assert!(
            status != 0 && output.is_empty() && errors.contains(word),
            "{errors}"
        );
    }
}
