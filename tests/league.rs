//! `noughts league`, through the real binary.

use std::{fs, io::Read, os::unix::fs::PermissionsExt, process::Command};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    contest::FIRST_LEGAL,
    process::{Running, finish, make_pipe, noughts, send_signal},
};

/// A teacher's directory, with the programs in `class`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::create_dir(desk.0.path().join("class")).unwrap();
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn enter(&self, name: &str, script: &str) {
        let name = format!("class/{name}");
        self.write(&name, &format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.0.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn league(&self, arguments: &str) -> Command {
        let mut command = noughts(&format!("league --seconds 120 {arguments}"));
        command.current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        finish(&mut self.league(arguments), b"")
    }

    fn games(&self) -> Vec<Value> {
        let games = self.read("out/games.jsonl");
        games.lines().map(|it| it.parse().unwrap()).collect()
    }

    /// Each player's name and forfeits, in the order of the names.
    fn forfeits(&self) -> Vec<String> {
        let csv = self.read("out/standings.csv");
        let rows = csv.lines().skip(1).map(|it| Vec::from_iter(it.split(',')));
        let mut rows = Vec::from_iter(rows.map(|it| format!("{} {}", it[1], it[7])));
        rows.sort();
        rows
    }
}

#[test]
fn a_folder_enters_its_programs_under_their_names() {
    let desk = Desk::new();
    for name in [
        "-it's $me.json.sh",
        "=1+1.json.sh",
        "novice.json.sh",
        "小明.json.a",
        "小明.json.b",
        ".json.sh",
    ] {
        desk.enter(name, FIRST_LEGAL);
    }
    desk.write("class/README.md", "Hand in by Friday");
    let executable = fs::Permissions::from_mode(0o755);
    fs::set_permissions(desk.0.path().join("class/README.md"), executable).unwrap();
    fs::create_dir(desk.0.path().join("class/__pycache__")).unwrap();
    let (status, _, errors) = desk.run("--games 2 --out out class novice easy");
    assert!(
        status == 0
            && errors.contains("left out: README.md.")
            && errors.contains("your own rights"),
        "{errors}"
    );
    assert_eq!(
        desk.forfeits(),
        [
            "'-it's $me 0",
            "'=1+1 0",
            "novice (2) 0",
            "novice 0",
            "novice.json.sh 0",
            "小明.json.a 0",
            "小明.json.b 0"
        ]
    );
    assert_eq!(desk.games().len(), 21 * 2);
    assert!(
        desk.read("out/index.html")
            .contains("<bdi>小明.json.b</bdi>")
    );
}

#[test]
fn files_that_are_named_alike_take_the_names_of_their_folders() {
    let desk = Desk::new();
    for student in ["ada", "bob"] {
        fs::create_dir(desk.0.path().join("class").join(student)).unwrap();
        desk.enter(&format!("{student}/bot.json.sh"), FIRST_LEGAL);
    }
    desk.run("--games 2 --out out class/ada class/bob");
    assert_eq!(desk.forfeits(), ["ada/bot 0", "bob/bot 0"]);
}

#[test]
fn a_program_finds_the_files_beside_it_as_does_the_command_that_repeats_it() {
    let desk = Desk::new();
    fs::create_dir(desk.0.path().join("class/Zoë's work")).unwrap();
    desk.write("class/Zoë's work/book.txt", "z9");
    desk.write(
        "class/Zoë's work/-bot.py",
        "input()\nprint(open('book.txt').read())",
    );
    let mut command = desk.league("--games 1 --out out novice");
    finish(command.arg("class/Zoë's work"), b"");
    let forfeit = &desk.games()[0]["forfeit"];
    assert_eq!(forfeit["answer"], "z9");
    let repeat = ["-c", forfeit["repeat"].as_str().unwrap()];
    let again = Command::new("sh")
        .args(repeat)
        .current_dir(&desk.0)
        .output();
    assert_eq!(again.unwrap().stdout, b"z9\n");
}

#[test]
fn a_league_in_which_no_program_could_be_started_fails() {
    let desk = Desk::new();
    desk.write("class/ada.py", "");
    desk.write("class/bob.py", "");
    let mut command = desk.league("--games 2 --out out class novice beginner");
    let (status, output, errors) = finish(command.env("PATH", "nowhere"), b"");
    assert!(output.contains("python3 is not installed"), "{output}");
    assert!(
        status == 1 && errors.contains("no program played"),
        "{errors}"
    );
}

#[test]
fn a_module_is_no_player_and_none_takes_the_place_of_pythons_own() {
    let desk = Desk::new();
    let program = "import json, random, sys\r\nfrom aid import key\r\nfor line in sys.stdin:\r\n print(random.choice(json.loads(line)[key]))";
    desk.write("class/ada.json (1).py", &format!("\u{feff}{program}"));
    desk.write("class/aid.py", "key = 'legal'");
    desk.write("class/random.py", "import sys\nsys.exit(input())");
    let errors = desk.run("--games 2 --out out class novice").2;
    assert!(errors.contains("left out: aid.py."), "{errors}");
    let can_be_told = Command::new("python3").args(["-P", "-c", ""]).output();
    let is_spared = desk.forfeits()[0] == "ada.json (1) 0";
    assert_eq!(is_spared, can_be_told.unwrap().status.success());
    assert!(desk.forfeits()[2].starts_with("random "));
}

#[test]
fn a_program_that_changes_meanwhile_is_named() {
    let desk = Desk::new();
    desk.enter("a.json.sh", &format!("echo >>$0; {FIRST_LEGAL}"));
    let output = desk.run("--games 1 --out out class novice").1;
    assert!(
        output.contains("a changed while the league ran"),
        "{output}"
    );
}

#[test]
fn a_bad_program_loses_only_its_own_games() {
    let desk = Desk::new();
    desk.enter("good.json.sh", FIRST_LEGAL);
    desk.enter("crashes", "read line; echo oh dear >&2; exit 1");
    desk.enter("floods", "head -c 200000 /dev/zero >&2; yes");
    desk.enter("signals", "kill 0");
    desk.write("class/unready", "#!/bin/sh\n\n");
    let (status, output, _) = desk.run("--games 2 --out out class master");
    assert_eq!(status, 0);
    let forfeits = [
        "crashes 7",
        "floods 7",
        "good 0",
        "master 0",
        "signals 7",
        "unready 7",
    ];
    assert_eq!(desk.forfeits(), forfeits);
    for cause in [
        "crashes ended without answering (exit status: 1): oh dear",
        "floods answered \"y\", which is not a cell",
        "unready could not be started: it is not executable",
        "Print only the cell",
    ] {
        assert!(output.contains(cause), "{output}");
    }

    // It gets its permission, though its file is the same.
    desk.enter("unready", "");
    let output = desk.run("--update --games 2 --out out class master").1;
    let cause = "unready ended without answering (exit status: 0): it must go on reading lines";
    assert!(output.contains(cause), "{output}");
}

#[test]
fn a_league_that_is_stopped_carries_on_to_the_same_end() {
    let desk = Desk::new();
    let pipe = desk.0.path().join("pipe");
    // While the pipe is there, the third program to start says so on it, and hangs.
    let hang =
        "cd ..; echo >>starts; [ -p pipe ] && [ $(wc -l <starts) = 3 ] && echo >pipe && sleep 100";
    desk.enter("a.json.sh", &format!("{hang}\n{FIRST_LEGAL}"));
    let options = "--rules 4x4 --games 10 --jobs 1 class novice beginner";
    desk.run(&format!("--seed 5 --out whole {options}"));

    for signal in ["KILL", "INT"] {
        _ = fs::remove_dir_all(desk.0.path().join("out"));
        desk.write("starts", "");
        make_pipe(&pipe);
        let mut first = Running(
            desk.league(&format!("--seed 5 --out out {options}"))
                .spawn()
                .unwrap(),
        );
        fs::File::open(&pipe).unwrap().read_exact(&mut [0]).unwrap();
        fs::remove_file(&pipe).unwrap();
        let again = format!("--out out {options}");
        assert!(desk.run(&again).2.contains("another league is playing"));
        send_signal(signal, &first.0);
        assert!(!first.0.wait().unwrap().success());

        let played = desk.games().len();
        assert!((1..30).contains(&played));
        assert!(signal == "KILL" || desk.read("out/index.html").contains("Unfinished"));
        desk.write(
            "out/games.jsonl",
            &(desk.read("out/games.jsonl") + "{\"game\":"),
        );
        let (status, _, errors) = desk.run(&again);
        assert!(
            status == 0 && errors.contains(&format!("after {played} games")),
            "{errors}"
        );
        for file in ["games.jsonl", "standings.csv", "index.html"] {
            assert!(
                desk.read(&format!("out/{file}")) == desk.read(&format!("whole/{file}")),
                "{file}"
            );
        }
    }
}

#[test]
fn a_change_is_refused_until_it_is_asked_for_and_then_replays_only_what_it_affects() {
    let desk = Desk::new();
    desk.enter("a.json.sh", &format!("echo >>../starts; {FIRST_LEGAL}"));
    desk.enter("b.json.sh", "exit 1");
    let options = "--games 2 --out out class novice";
    desk.run(options);
    let before = desk.read("out/games.jsonl");

    desk.enter("b.json.sh", FIRST_LEGAL);
    let (status, _, errors) = desk.run(&format!("--opening 0 {options}"));
    assert!(
        status == 1 && errors.contains("--opening 1 is now --opening 0; b has changed"),
        "{errors}"
    );
    assert_eq!(desk.read("out/games.jsonl"), before);

    desk.write("starts", "");
    assert_eq!(desk.run(&format!("--update {options}")).0, 0);
    assert_eq!(desk.forfeits(), ["a 0", "b 0", "novice 0"]);
    assert_eq!((desk.games().len(), &*desk.read("starts")), (6, "\n"));
}

#[test]
fn what_is_wrong_is_named_and_nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("index.html", "mine");
    desk.run("--out out novice beginner");
    let damaged = desk.read("out/games.jsonl").replacen("\n", "\noops\n", 1);
    desk.write("out/games.jsonl", &damaged);
    for (arguments, cause) in [
        ("--out new novice", "this one has 1"),
        ("--out new class novice", "class has no program"),
        ("--out new . novice", "in its folders, give ./*"),
        ("--out new klass/ novice", "no file or folder klass/"),
        ("--out new pbrain:true novice", "cannot play 3x3k3"),
        (
            "--out new --site javascript:x novice easy",
            "expected an address",
        ),
        ("--out . novice beginner", "has index.html in it"),
        (
            "--out index.html novice beginner",
            "could not write to index.html",
        ),
        ("--out out novice beginner", "games.jsonl: line 2"),
    ] {
        let (status, output, errors) = desk.run(arguments);
        assert!(
            status != 0 && output.is_empty() && errors.contains(cause),
            "{errors}"
        );
    }
    desk.run("--out mac novice beginner");
    desk.write(
        "mac/games.jsonl",
        &desk.read("mac/games.jsonl").replace('\n', "\r"),
    );
    assert!(desk.run("--out mac novice beginner").2.contains("line 1"));
    assert!(!desk.0.path().join("new").exists());
    assert_eq!(
        [desk.read("index.html"), desk.read("out/games.jsonl")],
        ["mine", &damaged]
    );
}
