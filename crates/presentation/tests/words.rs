//! What each reader is told.

use noughts_board::{Cell, Mark, Outcome};
use noughts_games::Variant;
use noughts_online::{Deed, Name, News, Proposal, Role, Room, Snapshot};
use noughts_play::{Picture, Series, address::PlayAddress};
use noughts_presentation::{
    Narration, advice, board, names,
    online::{self, Correspondent},
    reviewer, variants,
};
use noughts_search::Level;
use noughts_words::{Locale, languages, message};

fn act(room: &mut Room, side: Option<Mark>, deed: Deed) {
    let action = room.action(deed);
    room.apply(side, &action, 0).unwrap();
}

fn room(rules: &str, [x, o]: [&str; 2], moves: &str) -> Room {
    let mut room = Room::new(&Proposal {
        rules: noughts_games::rules(rules).unwrap(),
        name: Name::new(x),
        ..Proposal::default()
    });
    act(&mut room, None, Deed::Join(Name::new(o)));
    for cell in moves.split_whitespace() {
        let turn = room.turn();
        act(&mut room, turn, Deed::Move(cell.parse().unwrap()));
    }
    room
}

fn told(
    locale: Locale,
    room: &Room,
    role: Role,
    words: impl Fn(Correspondent) -> String,
) -> String {
    let snapshot = Snapshot {
        code: "CDF234".parse().unwrap(),
        role,
        room: room.clone(),
        time_left: None,
        awaited: [false; 2],
        x_connected: true,
        o_connected: true,
        watchers: 0,
        billing: None,
    };
    words(Correspondent {
        locale,
        snapshot: &snapshot,
        ending: room.ending(),
    })
}

fn narrated(locale: Locale, query: &str, words: impl Fn(Narration) -> String) -> String {
    let PlayAddress { matchup, round } = PlayAddress::parse(query, Mark::X).unwrap();
    let series = Series::new(matchup.setup(), round);
    words(Narration::new(locale, &matchup, &series))
}

#[test]
fn only_the_player_to_move_is_told_that_it_is_their_turn() {
    let room = room("3x3", ["Ana", "Bo"], "b2");
    for (locale, yours, theirs, played) in [
        (Locale::en, "Your turn", "Bo’s turn", "You played b2"),
        (Locale::es, "Te toca", "Turno de Bo", "Jugaste b2"),
        (Locale::fr, "À toi", "À Bo de jouer", "Tu as joué b2"),
        (Locale::de, "Du bist dran", "Bo ist dran", "Du spieltest b2"),
        (Locale::pt, "Sua vez", "Vez de Bo", "Você jogou b2"),
    ] {
        let headlines = [Role::O, Role::X, Role::Watcher]
            .map(|role| told(locale, &room, role, |it| it.headline()));
        assert_eq!(headlines, [yours, theirs, theirs]);
        assert_eq!(
            told(locale, &room, Role::X, |it| it.detail().news.unwrap()),
            played
        );
    }
}

#[test]
fn a_draw_that_one_player_called_is_not_said_to_be_agreed() {
    let reason = |room: &Room| told(Locale::en, room, Role::O, |it| it.detail().news.unwrap());
    let mut called = room(
        "4x4e",
        ["", ""],
        &"a1 b1 c1 a2 c2 a3 b3 c3 d4 d1 ".repeat(3),
    );
    act(&mut called, Some(Mark::X), Deed::CallDraw);
    assert_eq!(reason(&called), "The game was called a draw.");

    let mut agreed = room("3x3", ["", ""], "b2 a1");
    act(&mut agreed, Some(Mark::X), Deed::OfferDraw);
    act(&mut agreed, Some(Mark::O), Deed::AcceptDraw);
    assert_eq!(reason(&agreed), "A draw was agreed.");
}

#[test]
fn the_level_easy_is_not_read_as_easily() {
    let lost = |locale| narrated(locale, "vs=easy", |it| it.result(Outcome::Win(Mark::O)));
    assert_eq!(lost(Locale::es), "Fácil gana");
    assert_eq!(lost(Locale::de), "„Leicht“ gewinnt");
    let won = narrated(Locale::pt, "vs=easy&moves=a1,a2,b1,b2,c1", |it| {
        it.result_reason(Outcome::Win(Mark::X))
    });
    assert_eq!(won, "Você venceu o nível Fácil em 3 jogadas.");
    let game = noughts_games::game("3x3 a1 a2 b1 b2 c1").unwrap();
    assert_eq!(reviewer::state(Locale::de, &game), "X gewinnt");
}

#[test]
fn names_that_could_be_confused_are_told_apart_by_marks() {
    for (locale, [x, o], expected) in [
        (Locale::en, ["Sam", "Bo"], "Sam / Bo"),
        (Locale::en, ["Sam", "sam"], "Sam (X) / sam (O)"),
        (Locale::en, ["ZOË", "Zoë"], "ZOË (X) / Zoë (O)"),
        (Locale::en, ["you", "Bo"], "Player X / Bo"),
        (Locale::en, ["You", "You"], "Player X / Player O"),
        (Locale::pt, ["Ana", "VOCÊ"], "Ana / Jogador O"),
        (Locale::en, ["player o", ""], "Player X / Player O"),
        (Locale::en, ["You", "Player X"], "Player X / Player O"),
        (Locale::en, ["O", "Bo"], "O (X) / Bo"),
    ] {
        for query in [
            format!("vs=friend&name1={x}&name2={o}"),
            format!("vs=friend&you=o&name1={o}&name2={x}"),
        ] {
            let here = narrated(locale, &query, |it| {
                Mark::BOTH.map(|side| it.name(side)).join(" / ")
            });
            assert_eq!(here, expected);
        }
        let watched = told(locale, &room("3x3", [x, o], ""), Role::Watcher, |it| {
            Mark::BOTH.map(|side| it.name(side)).join(" / ")
        });
        assert_eq!(watched, expected);
    }
    let won = room("3x3", ["Sam", "Sam"], "a1 a2 b1 b2 c1");
    assert_eq!(
        told(Locale::en, &won, Role::O, |it| it.headline()),
        "Sam (X) wins!"
    );
    let open = Room::new(&Proposal {
        name: Name::new("You"),
        ..Proposal::default()
    });
    assert_eq!(
        online::invitation(Locale::en, &open),
        "You are invited to play"
    );
}

#[test]
fn a_warning_does_not_ask_for_a_block_on_your_own_mark() {
    for (game, expected) in [
        (
            "3x3e a1 c2 c1 b2 b3 c3",
            "No block: Bo can win at a1 once your mark goes",
        ),
        ("3x3e a1 b2 c1 b1", "Watch out: Bo can win at b3"),
    ] {
        let game = noughts_games::game(game).unwrap();
        let cells = noughts_learn::coach::threats(&game).cells;
        assert_eq!(advice::warning(Locale::en, &game, "Bo", cells), expected);
    }
}

#[test]
fn a_new_round_is_announced_with_the_score() {
    let mut room = room("3x3", ["Ana", "Bo"], "a1 a2 b1 b2 c1");
    for side in Mark::BOTH {
        act(&mut room, Some(side), Deed::Rematch);
    }
    for (role, expected) in [
        (
            Role::X,
            "A new round. Score: You 1, Draws 0, Bo 0. Bo’s turn.",
        ),
        (
            Role::O,
            "A new round. Score: You 0, Draws 0, Ana 1. Your turn.",
        ),
        (
            Role::Watcher,
            "A new round. Score: Ana 1, Draws 0, Bo 0. Bo’s turn.",
        ),
    ] {
        let words = told(Locale::en, &room, role, |it| {
            it.announcement(Some(&[News::RoundBegan]))
        });
        assert_eq!(words, expected);
    }
}

#[test]
fn stats_say_that_warnings_count_as_help() {
    for (locale, word) in [
        (Locale::en, "warning"),
        (Locale::es, "aviso"),
        (Locale::fr, "avertissement"),
        (Locale::de, "Warnung"),
        (Locale::pt, "aviso"),
    ] {
        for words in [
            message!(locale, stats.streak_about),
            message!(locale, stats.clean_about),
            message!(locale, stats.with_hints),
        ] {
            assert!(words.contains(word), "{words}");
        }
    }
}

#[test]
fn in_ultimate_each_announcement_names_the_board_won_and_the_next() {
    let said = |moves: &str| {
        narrated(
            Locale::en,
            &format!("rules=ultimate&vs=master&moves={moves}"),
            |it| it.announcement(),
        )
    };
    assert_eq!(
        said(""),
        "Each square picks the next board. Your turn. Play in any open board."
    );
    assert_eq!(
        said("e4"),
        "You played e4. Master is thinking… Next: the top middle board, d1 to f3."
    );
    assert_eq!(
        said("e4,e2"),
        "Master played e2. Your turn. Play in the centre board, d4 to f6."
    );
    assert_eq!(
        said("e4,e2,e6,e8,e5"),
        "You played e5 and won the centre board. Master is thinking… Next: any open board."
    );
    let room = room("ultimate", ["Ana", "Bo"], "e4");
    let heard = |role| {
        told(Locale::en, &room, role, |it| {
            it.announcement(Some(&[News::Moved(Mark::X)]))
        })
    };
    assert_eq!(
        heard(Role::O),
        "Ana played e4. Your turn. Play in the top middle board, d1 to f3."
    );
    assert_eq!(
        heard(Role::X),
        "You played e4. Bo’s turn. Next: the top middle board, d1 to f3."
    );
}

#[test]
fn in_ultimate_the_board_is_read_by_small_boards_and_explains_a_wrong_one() {
    let game = noughts_games::game("ultimate e4 e2 e6 e8 e5 a1").unwrap();
    let (picture, cell) = (Picture::of(&game, game.legal_moves()), |name: &str| {
        name.parse::<Cell>().unwrap()
    });
    assert_eq!(
        board::read(Locale::en, &picture),
        "In the top left board: O: a1. In the top middle board: O: e2. X has won the centre board. In the bottom middle board: O: e8."
    );
    let refusal = |name| board::refusal(Locale::en, &picture, cell(name)).unwrap();
    assert_eq!(
        refusal("d4"),
        "X has won the centre board, so it is closed."
    );
    assert_eq!(
        refusal("i9"),
        "a1 is the top left square of its board, so the next move goes in the top left board, a1 to c3."
    );
    assert_eq!(refusal("a1"), "a1 is taken.");
    let label = |name| board::cell(Locale::en, cell(name), picture.face(cell(name)), None);
    assert_eq!(label("c3"), "c3, empty, next: the bottom right board");
    assert_eq!(label("b2"), "b2, empty, next: any open board");
    assert_eq!(label("e5"), "e5, X, X has won the centre board");
}

#[test]
fn nothing_in_ultimate_is_called_unbeatable() {
    for &locale in languages::all() {
        let master = variants::opponent(locale, Variant::Ultimate.usual_rules(), Level::Master);
        assert_eq!(master, names::level(locale, Level::Master));
        let about =
            variants::level_description(locale, Variant::Ultimate.usual_rules(), Level::Master);
        assert_ne!(
            about,
            variants::level_description(locale, noughts_games::DEFAULT_RULES, Level::Master)
        );
    }
}
