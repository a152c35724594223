//! A level's move.

use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game};
use noughts_network::SCORE_SCALE;
use noughts_search::{Choice, Dice, Memory, Player, Sliced, Temperature, UNLIMITED, Value};

use super::{
    Engine,
    board::Board,
    pace::{Pace, Paced},
    points::{Point, cell, point},
    policy::POLICY_SCALE,
    proof::Proof,
    ranking::Ranking,
    search::{Search, WINNING},
    style::{Effort, Style},
    table::Table,
    tactics::Glance,
};
use crate::rules::SIDE;

/// Creative draws among so many moves. Their scores are stretched, so that temperatures feel as
/// on classic boards.
const CREATIVE_MOVES: usize = 8;
const SHARPNESS: f32 = 3.0;
/// No further ply is begun once so many tenths of the nodes are spent, as it would seldom end.
const LAST_START: u64 = 7;

pub fn choose(
    engine: &Arc<Engine>,
    game: &Game,
    player: &Player,
    mut dice: Dice,
) -> Box<dyn Sliced<Choice>> {
    match Style::of(player, game.moves().len()) {
        Style::Random => Box::new(Choice::from(dice.shuffled(close_to_a_mark(game))[0])),
        Style::Impulse {
            blocks,
            temperature,
        } => Box::new(on_impulse(
            &Board::new(engine, game),
            game,
            blocks,
            temperature,
            dice,
        )),
        Style::Search(effort) => {
            let pace = Pace::new(effort.nodes);
            // A rung that remembered Master's searches would see further than it should.
            let memory = player.memory().filter(|_| effort.is_master).cloned();
            let search = by_search(Board::new(engine, game), effort, pace.clone(), memory, dice);
            Box::new(Paced::new(pace, search))
        }
    }
}

/// The empty cells within two of a mark, or of the middle if there is none. Failing those, any.
fn close_to_a_mark(game: &Game) -> CellSet {
    let empty = game.legal_moves();
    let middle = Cell::new(SIDE / 2, SIDE / 2).filter(|_| game.moves().is_empty());
    let mut close: CellSet = game.moves().iter().copied().chain(middle).collect();
    for (right, down) in [(1, 0), (0, 1)].repeat(2) {
        close = close | close.nudged(right, down) | close.nudged(-right, -down);
    }
    Some(close & empty)
        .filter(|it| !it.is_empty())
        .unwrap_or(empty)
}

fn on_impulse(
    board: &Board,
    game: &Game,
    blocks: u32,
    temperature: Temperature,
    mut dice: Dice,
) -> Choice {
    let (wins, threats) = (
        game.position().winning_moves(),
        game.position().threats().cells,
    );
    let close = close_to_a_mark(game);
    let moves = [
        Some(wins),
        (dice.below(100) < blocks).then_some(threats),
        Some(close - threats),
    ];
    let moves = moves.into_iter().flatten().find(|it| !it.is_empty());
    let promise = |it| board.engine.policy.promise(board, point(it)) as f32 / POLICY_SCALE as f32;
    Choice::drawn(
        &dice.shuffled(moves.unwrap_or(close)),
        promise,
        temperature,
        &mut dice,
    )
}

async fn by_search(
    board: Board,
    effort: Effort,
    pace: Arc<Pace>,
    memory: Option<Memory>,
    mut dice: Dice,
) -> Choice {
    let table = memory.as_ref().and_then(Memory::take);
    let mut search = Search::new(
        board,
        table.unwrap_or_else(|| Table::new(4 * effort.nodes)),
        pace.clone(),
    );
    search.table.grow_older();
    let wanted = effort.temperature.map_or(1, |_| CREATIVE_MOVES);
    let mut ranking = Ranking::new(&mut search, wanted, || {
        dice.below(effort.whim.max(1) as u32) as i32
    });
    let goes_on = |ranking: &Ranking, nodes: u64| {
        let has_choice = ranking.moves.len() > 1 && !ranking.is_over();
        has_choice && ranking.depth < effort.depth && 10 * nodes < LAST_START * effort.nodes
    };
    while goes_on(&ranking, search.board.nodes) && ranking.deepen(&mut search).await.is_ok() {}
    let Search { board, table, .. } = search;
    pace.report(board.nodes);
    memory.inspect(|memory| memory.keep(table));

    let cell = |point: Point| cell(point).expect("a move is on the board");
    let best = ranking.moves[0];
    if let Some(temperature) = effort.temperature {
        let scored = &ranking.moves[..wanted.min(ranking.moves.len())];
        let score = |it| {
            scored
                .iter()
                .find(|scored| scored.point == point(it))
                .map_or(0, |it| it.score)
        };
        let moves = dice.shuffled(scored.iter().map(|it| cell(it.point)).collect());
        return Choice::drawn(
            &moves,
            |it| SHARPNESS * score(it) as f32 / SCORE_SCALE as f32,
            temperature,
            &mut dice,
        );
    }
    let value = match board.glance() {
        Glance::Wins(_) => Value::Win,
        Glance::Loses => Value::Loss,
        Glance::MustBlock(_) | Glance::Open if effort.is_master && best.score >= WINNING => {
            let mut proof = Proof::new(board, pace);
            proof.board.play(best.point);
            let wins = proof.settle(false, UNLIMITED).await;
            wins.ok().flatten().map_or(Value::Unknown, |_| Value::Win)
        }
        _ => Value::Unknown,
    };
    let mut choice = Choice::from(cell(best.point));
    choice.assurance.value = value;
    choice
}
