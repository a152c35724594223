//! What a `json:` player is sent. It is written by hand because that is several times faster,
//! which counts against quick programs, and nothing in it needs escaping.

use noughts_board::{Cell, Game, Mark};

pub fn json(game: &Game) -> String {
    let (rules, position) = (game.rules(), game.position());
    let marks = Mark::BOTH.map(|side| position.marks(side));
    let mut text = String::with_capacity(1024);
    text += &format!(r#"{{"rules":"{rules}","you":"{}""#, position.turn());
    list(&mut text, "moves", game.moves().iter().copied(), name);
    list(&mut text, "board", 0..rules.rows(), |text, row| {
        let cells = (0..rules.columns()).filter_map(|column| Cell::new(column, row));
        text.extend(cells.map(|cell| match marks.map(|it| it.contains(cell)) {
            [true, _] => 'x',
            [_, true] => 'o',
            _ => '.',
        }));
    });
    list(&mut text, "legal", game.legal_moves().iter(), name);
    text + "}"
}

fn list<T>(
    text: &mut String,
    key: &str,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut String, T),
) {
    text.extend([",\"", key, "\":["]);
    for (index, item) in items.enumerate() {
        text.push_str(if index == 0 { "\"" } else { ",\"" });
        write(text, item);
        text.push('"');
    }
    text.push(']');
}

fn name(text: &mut String, cell: Cell) {
    text.push(cell.column_name());
    text.extend((cell.row_name() > 9).then_some('1'));
    text.push(char::from(b'0' + cell.row_name() % 10));
}

#[test]
fn it_has_the_board_as_it_stands_and_only_the_legal_moves() {
    let asked = |game| json(&noughts_games::game(game).unwrap());
    assert_eq!(
        asked("3x3e a1 a2 b1 b2 c3 a3 c1"),
        r#"{"rules":"3x3k3e","you":"o","moves":["a1","a2","b1","b2","c3","a3","c1"],"board":[".xx","oo.","o.x"],"legal":["a1","c2","b3"]}"#
    );
    assert!(
        asked("gravity dd")
            .ends_with(r#""...o...","...x..."],"legal":["d4","a6","b6","c6","e6","f6","g6"]}"#)
    );
    assert!(asked("ultimate e4").ends_with(r#"["d1","e1","f1","d2","e2","f2","d3","e3","f3"]}"#));

    let empty: serde_json::Value = asked("gomoku").parse().unwrap();
    let cells = noughts_board::CellSet::board(15, 15).iter();
    assert_eq!(
        empty["legal"],
        serde_json::Value::from_iter(cells.map(|it| it.to_string()))
    );
    assert_eq!(empty["moves"], serde_json::json!([]));
}
