use noughts_board::{Cell, Game, Mark, Outcome};
use noughts_league::{Entrant, League, Openings, Plan, Record};

pub fn entrant(name: &str) -> Entrant {
    Entrant {
        name: name.to_owned(),
        is_level: false,
        fingerprint: "1".to_owned(),
    }
}

pub fn plan(rules: &str, names: &[&str], games: u32, seed: u64) -> Plan {
    let openings = Openings::usual_in_a_league(noughts_games::rules(rules).unwrap());
    let players = names.iter().copied().map(entrant).collect();
    Plan::new(players, &openings, games, seed, 1000)
}

/// Plays what is due. Each player takes the legal move that the length of its name points to.
pub fn play(mut league: League) -> League {
    let mut records = Vec::new();
    for batch in league.batches(2) {
        let [first, second] = batch.pair.map(|it| &league.plan().players[it].name);
        for fixture in league.fixtures(&batch) {
            let names = match fixture.side {
                Mark::X => [first, second],
                Mark::O => [second, first],
            };
            let mut game = fixture.opening;
            while game.outcome_between_computers().is_none() {
                let (moves, name) = (game.legal_moves(), names[game.position().turn() as usize]);
                let cell = moves.iter().nth(name.len() % moves.len());
                game.play(cell.unwrap()).unwrap();
            }
            records.push(record(fixture.number, names.map(String::as_str), &game));
        }
    }
    records.into_iter().for_each(|it| league.add(it).unwrap());
    league
}

pub fn record(number: u32, [x, o]: [&str; 2], game: &Game) -> Record {
    Record {
        game: number,
        x: x.to_owned(),
        o: o.to_owned(),
        moves: game.moves().to_vec(),
        result: game.outcome_between_computers().unwrap(),
        forfeit: None,
    }
}

/// A record with this result, which is like no other of another number.
pub fn unlike(number: u32, result: Outcome) -> Record {
    let digit = |place: u32| Cell::new((number >> (3 * place) & 7) as u8, 0);
    Record {
        game: number,
        x: String::new(),
        o: String::new(),
        moves: (0..6).filter_map(digit).collect(),
        result,
        forfeit: None,
    }
}
