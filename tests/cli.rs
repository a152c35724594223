//! The command line, through the real binary.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::Child,
};

use serde_json::{Value, json};

use crate::process::{Running, noughts, run};

fn read_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    line.trim_end().to_owned()
}

#[test]
fn move_answers_a_position_given_as_arguments() {
    assert_eq!(
        run("move 3x3k3 c3 b2 b3 a3 b1", b""),
        (0, "c1\n".into(), String::new())
    );
}

#[test]
fn analyse_gives_the_best_lines_of_each_position() {
    let input = b"3x3 a1 c1 a3 a2\n3x3 a1 a1\n3x3 a1 a2 b1 b2 c1\n";
    let (status, output, _) = run("analyse --lines 2 --seconds 60", input);
    let answers: Vec<Value> = output
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    let [win, draw] = [0, 1].map(|rank| &answers[0]["lines"][rank]);
    assert_eq!(
        (&win["moves"][0], &win["value"], &win["share"]),
        (&json!("c3"), &json!("win"), &json!(1.0))
    );
    assert_eq!(
        (&draw["value"], &draw["share"]),
        (&json!("draw"), &json!(0.5))
    );
    assert_eq!(
        [win, draw].map(|it| it["moves"].as_array().unwrap().len()),
        [3, 5]
    );
    assert!(status == 1 && answers[1]["error"].is_string());
    assert_eq!(answers[2], json!({"rules": "3x3k3", "lines": []}));

    for (arguments, count) in [
        ("ultimate e4", 3),
        ("gravity 445", 3),
        ("--lines 20 gomoku h8", 20),
        ("--lines 99 8x8k5e", 64),
    ] {
        let (status, output, _) = run(&format!("analyse --seconds 0 {arguments}"), b"");
        let answer: Value = serde_json::from_str(&output).unwrap();
        assert_eq!(
            (status, answer["lines"].as_array().unwrap().len()),
            (0, count),
            "{arguments}"
        );
    }
    assert_eq!(run("analyse --lines 0 3x3", b"").0, 2);
}

#[test]
fn a_board_stands_for_its_moves() {
    for command in ["move --seed 1", "solve"] {
        let answer = |position| run(&format!("{command} {position}"), b"");
        for board in [
            "3x3k3 x.o/.x./...",
            "3x3k3 x,b,o,b,x,b,b,b,b",
            "3x3 x-o -x- ---",
        ] {
            assert_eq!(answer(board), answer("3x3 a1 c1 b2"), "{board}");
        }
    }
    assert_eq!(run("move 3x3 -xx/-o-/--- --level master", b"").1, "a1\n");

    let (status, output, _) = run("solve", b"3x3 xxx/oo./...\n3x3 xxx/ooo/...\n");
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, &answers[0]["value"]), (1, &json!("loss")));
    assert_eq!(
        answers[1]["error"],
        "no game reaches this board: both sides have a line"
    );
}

#[test]
fn move_answers_each_line_as_it_comes() {
    let mut running = Running(noughts("move").spawn().unwrap());
    for ending in ["\n", "\r\n", "\r"] {
        for (line, answer) in [("3x3 a1 b2 a2", "a3"), ("3x3 a1 b2 b1", "c1")] {
            write!(running.0.stdin.as_mut().unwrap(), "{line}{ending}").unwrap();
            assert_eq!(read_line(&mut running.0), answer);
        }
    }
}

#[test]
fn the_limit_on_a_line_is_the_same_with_any_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let padded = |length| format!("{:length$}{ending}", "3x3 a1 b2 a2");
        let input = [16_384, 16_385, 2 * 16_385, 0].map(padded).concat();
        let refusal = "error: the position is longer than 16384 bytes";
        let expected = format!("a3\n{refusal}\n{refusal}\na3\n");
        assert_eq!(run("move", input.as_bytes()).1, expected);
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_before_it_ends() {
    let mut running = Running(noughts("move").spawn().unwrap());
    let stdin = running.0.stdin.as_mut().unwrap();
    stdin.write_all(&[b'a'; 20_000]).unwrap();
    assert!(read_line(&mut running.0).contains("longer than"));
}

#[test]
fn bad_lines_are_answered_in_their_place() {
    let long = "a".repeat(100_000);
    let lines =
        format!("\u{feff}3×3 1. A1 b2 2. a2\r\n\r\n3x3 a1 a1\n{long}\n3x3 a1 a2 b1 b2 c1\n");
    let input = [lines.as_bytes(), b"3x3 \xff\n3x3,a1;b2 b1"].concat();
    let (status, output, _) = run("move", &input);
    let expected = [
        "a3",
        "error: move 2, \"a1\", is illegal: that cell is taken",
        "error: the position is longer than 16384 bytes",
        "error: the game is already over",
        "error: move 1, \"\u{fffd}\", is not a cell",
        "c1",
    ];
    assert_eq!((status, output.lines().count()), (1, expected.len()));
    for (line, start) in output.lines().zip(expected) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_file_saved_as_utf_16_is_read() {
    let text = "\u{feff}3×3 a1 b2 a2\r\n".encode_utf16();
    let input: Vec<u8> = text.flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("move", &input).1, "a3\n");
}

#[test]
fn a_seed_repeats_a_run_whose_lines_still_vary() {
    let input = "5x5\n".repeat(12);
    let moves = || run("move --level Easy --seed 7", input.as_bytes()).1;
    assert_eq!(moves(), moves());
    let moves = moves();
    assert!(moves.lines().any(|line| !moves.starts_with(line)));
}

#[test]
fn temperature_loosens_creative_and_neural_and_has_a_default_for_each() {
    let input = "4x4 a1 b2\n5x5 c3 b2 a1\n".repeat(10);
    let moves = |options: &str| {
        let (status, output, _) = run(&format!("move --seed 7 {options}"), input.as_bytes());
        assert_eq!((status, output.lines().count()), (0, 20));
        output
    };
    for (level, usual, other) in [("creative", "1,5", "0"), ("neural", "0", "2e0")] {
        let at = |temperature| moves(&format!("--level {level} --temperature {temperature}"));
        assert_eq!(moves(&format!("--level {level}")), at(usual));
        assert_ne!(at(usual), at(other));
    }
    assert_eq!(moves("--level creative --temperature 0"), moves(""));
    assert_eq!(moves("--temperature 0.123456"), moves(""));
}

#[test]
fn adaptive_plays_at_its_strength_which_is_50_unless_given() {
    let input = "3x3 a1 b2 a2\n".repeat(40);
    let moves = |options: &str| {
        run(
            &format!("move --seed 7 --level adaptive {options}"),
            input.as_bytes(),
        )
        .1
    };
    let blocks = |options| moves(options).matches("a3").count();
    assert_eq!(moves(""), moves("--strength 50"));
    assert_eq!(blocks("--strength 100"), 40);
    assert!(blocks("--strength 0") < 20);
}

#[test]
fn neural_plays_with_the_network_inside_the_binary() {
    let (_, output, _) = run("move --level neural", b"3x3 a1 b2 a2\n3x3 a1\n");
    assert_eq!(output, "a3\nb2\n");
}

#[test]
fn solve_values_every_move() {
    let (status, output, _) = run("solve", b"3x3 a1 a2 b1 b2\n3x3 a1 a2 b1 b2 c1\nnope\n");
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let values = json!({"c1": "win", "c2": "draw", "a3": "loss", "b3": "loss", "c3": "loss"});
    assert_eq!(
        answers[0],
        json!({"rules": "3x3k3", "value": "win", "best": ["c1"], "values": values})
    );
    assert_eq!(
        answers[1],
        json!({"rules": "3x3k3", "value": "loss", "best": [], "values": {}})
    );
    assert!(answers[2]["error"].as_str().unwrap().contains("\"nope\""));
    assert_eq!(status, 1);
}

#[test]
fn solve_claims_nothing_that_it_had_no_time_to_prove() {
    let answer: Value = run("solve --seconds 0 8x8k5", b"").1.parse().unwrap();
    assert_eq!(
        (&answer["value"], &answer["best"]),
        (&json!("unknown"), &json!([]))
    );
    assert_eq!(answer["values"]["d4"], "unknown");
}

#[test]
fn bad_arguments_are_explained_on_standard_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("serve --addr {}", taken.local_addr().unwrap());
    for (arguments, cause) in [
        (busy.as_str(), "already in use"),
        ("serve --addr 3000", "expected HOST:PORT"),
        ("--addr 127.0.0.1:99999", "from 0 to 65535"),
        ("serve --trust-proxy nginx", "invalid IP address"),
        ("serve --trust-proxy 10.0.0.0/33", "10.0.0.0/8"),
        ("serve --request-timeout 0", "1..=3600"),
        ("completions dos", "possible values: bash"),
        ("move 3x3k4", "must be from 3 to 3"),
        ("move 3x3 d4", "not on the board"),
        ("move --level wizard 3x3", "wizard"),
        ("move --strength 101 3x3", "100"),
        ("move --temperature -1 3x3", "from 0 to 2"),
        ("move --temperature 2.5 3x3", "from 0 to 2"),
        ("move --temperature NaN 3x3", "from 0 to 2"),
        ("solve --seconds -1 3x3", "a number of seconds"),
        ("solve --seconds NaN 3x3", "a number of seconds"),
    ] {
        let (status, output, errors) = run(arguments, b"");
        assert!(status != 0 && output.is_empty(), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn it_tells_its_version() {
    let expected = format!("noughts {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run("--version", b""), (0, expected, String::new()));
}

#[test]
fn completions_know_the_commands_and_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let (status, script, _) = run(&format!("completions {shell}"), b"");
        assert_eq!(status, 0);
        assert!(script.contains("backup") && script.contains("trust-proxy"));
    }
}

#[test]
fn with_no_command_it_serves_at_the_address_it_prints() {
    let data = tempfile::tempdir().unwrap();
    let mut running = Running(
        noughts("")
            .env("NOUGHTS_DATA", data.path())
            .env("NOUGHTS_ADDR", "127.0.0.1:0")
            .spawn()
            .unwrap(),
    );
    let url = read_line(&mut running.0);
    for (path, content) in [
        ("/healthz", "ok"),
        ("/api/tictactoe/play?aiMode=4", "finalBoard"),
    ] {
        let mut socket = TcpStream::connect(url.strip_prefix("http://").unwrap()).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.0 200"), "{response}");
        assert!(response.contains(content), "{response}");
    }
}

#[test]
fn move_and_solve_play_ultimate() {
    let position = "ultimate b8 e6 d7 b3 d8 a6 b9 f9 i8 i6 i9 h9 d9 a9 b7 f3";
    assert_eq!(run(&format!("move {position}"), b"").1, "i7\n");
    let solution: Value = run(&format!("solve --seconds 0.2 {position}"), b"")
        .1
        .parse()
        .unwrap();
    assert_eq!(
        (&solution["value"], &solution["values"]["i7"]),
        (&json!("win"), &json!("win"))
    );
    let solution: Value = run("solve --seconds 0.05 ultimate e4", b"")
        .1
        .parse()
        .unwrap();
    assert_eq!(
        (&solution["value"], &solution["best"]),
        (&json!("unknown"), &json!([]))
    );

    let (status, output, _) = run("move", b"ultimate e4 a1\nultimate z1\n3x3 i9\n");
    let causes = ["the board from d1 to f3", "from a1 to i9", "\"i9\""];
    assert_eq!((status, output.lines().count()), (1, 3));
    for (line, cause) in output.lines().zip(causes) {
        assert!(
            line.starts_with("error: ") && line.contains(cause),
            "{line}"
        );
    }
}

#[test]
fn move_and_solve_play_five_in_a_row_and_gravity() {
    for (position, win) in [
        ("15X15K5 k15 j15 l15 a1 m15 c1 n15 e1", "o15"),
        ("gravity 112233", "d6"),
    ] {
        assert_eq!(run(&format!("move {position}"), b"").1.trim_end(), win);
        let solution: Value = run(&format!("solve --seconds 0.2 {position}"), b"")
            .1
            .parse()
            .unwrap();
        assert_eq!(
            (&solution["value"], &solution["values"][win]),
            (&json!("win"), &json!("win"))
        );
    }

    let (status, output, _) = run("move", b"gomoku p1\ngomoku h8 h8\ngravity d1\n");
    let causes = ["from a1 to o15", "taken", "\"d1\", is illegal"];
    assert_eq!((status, output.lines().count()), (1, 3));
    for (line, cause) in output.lines().zip(causes) {
        assert!(
            line.starts_with("error: ") && line.contains(cause),
            "{line}"
        );
    }
}
