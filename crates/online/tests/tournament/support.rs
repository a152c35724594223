use std::collections::BTreeMap;

use noughts_online::{
    Attendance, CallOff, Code, Deed, Denial, Effect, Entrant, Fixture, Head, Minutes, MoveTime,
    Name, Objection, Order, Played, Regulations, Snapshot, Standings, Tournament,
};

/// Holds only what the tournament has said to save.
#[derive(Default)]
pub struct Disk {
    head: Option<Head>,
    players: BTreeMap<usize, Entrant>,
    pub games: BTreeMap<u32, Fixture>,
    history: Vec<Played>,
}

impl Disk {
    pub fn save(&mut self, tournament: &mut Tournament) {
        let changes = tournament.take_changes();
        if changes.head {
            self.head = Some(tournament.head().clone());
        }
        for player in changes.players {
            let entrant = Entrant {
                attendance: Attendance::default(),
                free_since: None,
                away_since: None,
                ..tournament.players()[player].clone()
            };
            self.players.insert(player, entrant);
        }
        if let Some(first) = changes.history {
            self.history.truncate(first);
            self.history
                .extend_from_slice(&tournament.history()[first..]);
        }
        for number in changes.games {
            self.games.remove(&number);
            self.games.extend(tournament.game(number).map(|game| {
                (
                    number,
                    Fixture {
                        timer: None,
                        ..game.clone()
                    },
                )
            }));
        }
    }

    pub fn load(&self) -> Tournament {
        Tournament::restore(
            self.head.clone().unwrap(),
            self.players.values().cloned().collect(),
            self.games.clone(),
            self.history.clone(),
        )
    }
}

pub fn quick() -> Regulations {
    Regulations {
        clock: Some(MoveTime::ALL[0]),
        minutes: Minutes::try_from(5).unwrap(),
        ..Regulations::default()
    }
}

pub fn tournament(regulations: Regulations, names: &[&str]) -> Tournament {
    let mut tournament = Tournament::new(regulations);
    for name in names {
        join(&mut tournament, name).unwrap();
    }
    tournament
}

pub fn join(tournament: &mut Tournament, name: &str) -> Result<usize, Denial> {
    let order = Order::Join(Name::new(name));
    Ok(tournament
        .obey(tournament.place(false, None), &order)?
        .unwrap())
}

pub fn order(tournament: &mut Tournament, order: Order) {
    tournament
        .obey(tournament.place(true, None), &order)
        .unwrap();
}

pub fn standings(tournament: &Tournament) -> Standings {
    tournament.standings(Code::from_random(1))
}

pub fn game(tournament: &Tournament, player: usize) -> Option<Snapshot> {
    tournament.snapshot(Code::from_random(1), player)
}

pub fn attend(tournament: &mut Tournament, player: usize, is_here: bool) {
    let mut attendance = Attendance::default();
    let latest = game(tournament, player)
        .map_or(0, |it| it.room.round - u32::from(it.room.turn().is_some()));
    (attendance.is_connected, attendance.ready_after) = (is_here, is_here.then_some(latest));
    tournament.attend(player, attendance);
    if is_here {
        tournament.look(player, tournament.players()[player].game);
    }
}

pub fn wait(tournament: &mut Tournament, milliseconds: u64) {
    tournament.advance(milliseconds);
    tournament.tick(1);
}

pub fn started(regulations: Regulations, names: &[&str]) -> Tournament {
    let mut tournament = tournament(regulations, names);
    (0..names.len()).for_each(|player| attend(&mut tournament, player, true));
    order(&mut tournament, Order::Start);
    wait(&mut tournament, 0);
    tournament
}

pub fn names(tournament: &Tournament) -> Vec<String> {
    standings(tournament)
        .rows
        .iter()
        .map(|row| row.name.as_str().to_owned())
        .collect()
}

/// Wins, draws and losses, by player.
pub fn results(tournament: &Tournament) -> BTreeMap<usize, [u32; 3]> {
    standings(tournament)
        .rows
        .iter()
        .map(|row| (row.player, [row.wins, row.draws, row.losses]))
        .collect()
}

pub fn act(tournament: &mut Tournament, player: usize, deed: Deed) -> Result<Effect, Objection> {
    let action = game(tournament, player).unwrap().room.action(deed);
    tournament.act(Some(player), &action, 1)
}

/// In the first game, of players 0 and 1.
pub fn play(tournament: &mut Tournament, cells: &str) {
    for cell in cells.split(' ') {
        let mover = game(tournament, 0).unwrap().room.turn().unwrap() as usize;
        act(tournament, mover, Deed::Move(cell.parse().unwrap())).unwrap();
    }
}

/// As a server does when it starts again.
pub fn restarted(tournament: &mut Tournament) -> Tournament {
    let mut disk = Disk::default();
    disk.save(tournament);
    disk.load()
}

pub fn call_off(tournament: &Tournament, player: usize) -> Option<CallOff> {
    let seen = game(tournament, player)?;
    seen.billing?.call_off.filter(|_| seen.room.is_closed())
}
