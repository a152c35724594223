use std::sync::Arc;

use noughts_board::{Cell, Game};
use noughts_search::{Choice, Dice, Level, Memory, Player, Progress, Sliced, Value};

use crate::{
    opponent::{
        board::Board,
        endgame::Endgame,
        judge::Network,
        ranking::Ranking,
        score::{PROVEN, log_odds},
        search::Search,
        style::Style,
    },
    places::Move,
};

/// The ranking that orders an endgame's moves gets one in so many of the nodes.
const ENDGAME_RANKING_SHARE: u64 = 5;
/// Scores are stretched by this for the softmax, so that temperatures feel as on classic boards.
const SHARPNESS: f32 = 3.0;

/// A level's search for one move: a ranking and, near the end, a proof.
pub struct Chooser {
    search: Search,
    board: Board,
    style: Style,
    ranking: Ranking,
    endgame: Option<Endgame>,
    /// The legal moves in random order, if the level has no preference among those that keep the value.
    indifferent: Option<Vec<Move>>,
    dice: Dice,
    memory: Option<Memory>,
}

impl Chooser {
    /// `moves` are the legal moves, in random order.
    pub fn new(
        network: Arc<Network>,
        game: &Game,
        moves: &[Cell],
        player: &Player,
        mut dice: Dice,
    ) -> Chooser {
        let board = Board::new(game.position());
        let style = Style::of(player, &board);
        let moves: Vec<Move> = moves.iter().map(|&cell| cell.into()).collect();
        let mut with_bonus = |&played| (played, dice.below(style.whim.max(1) as u32) as i32);
        let bonuses: Vec<_> = moves.iter().map(&mut with_bonus).collect();

        let memory = player.memory().filter(|_| style.remembers).cloned();
        let mut search = Search::recalled(network, style.nodes, memory.as_ref());

        Chooser {
            ranking: Ranking::new(&mut search, board, &bonuses, style.margin, style.depth),
            indifferent: (player.level() == Level::Minimax).then_some(moves),
            endgame: None,
            memory,
            search,
            board,
            style,
            dice,
        }
    }

    /// Whether the search is over.
    fn run(&mut self, pause: u64) -> bool {
        let Style {
            nodes: budget,
            solves,
            ..
        } = self.style;
        if self.endgame.is_none() {
            let share = if solves {
                budget / ENDGAME_RANKING_SHARE
            } else {
                budget
            };
            self.ranking.run(&mut self.search, pause.min(share));
            if !self.ranking.is_done() && self.search.nodes() < share {
                return false;
            }
            let ranked = self.ranking.moves();
            let is_proven = ranked[0].score >= PROVEN && self.indifferent.is_none();
            if !solves || is_proven {
                return true;
            }
            let in_order = || ranked.iter().map(|it| it.played).collect();
            let moves = self.indifferent.clone().unwrap_or_else(in_order);
            self.endgame = Some(Endgame::new(self.board, moves));
        }
        self.endgame.as_mut().is_none_or(|endgame| {
            endgame.run(&mut self.search, pause.min(budget));
            endgame.value() != Value::Unknown || self.search.nodes() >= budget
        })
    }

    fn choose(&mut self) -> Choice {
        let best = self.ranking.best();
        let mut choice = Choice::from(best.played.cell());
        if best.score >= PROVEN {
            choice.assurance.value = Value::Win;
        }
        if let Some(temperature) = self.style.temperature {
            let ranked = self.ranking.last_whole();
            let cells: Vec<Cell> = ranked.iter().map(|it| it.played.cell()).collect();
            let score = |cell: Cell| {
                let found = ranked.iter().find(|it| it.played == cell.into());
                found.map_or(0.0, |it| SHARPNESS * log_odds(it.score))
            };
            return Choice::drawn(&cells, score, temperature, &mut self.dice);
        }
        // Until it is proven, a move taken at random is no match for the ranking's.
        let is_of_use = |it: &&Endgame| it.value() != Value::Unknown || self.indifferent.is_none();
        if let Some(endgame) = self.endgame.as_ref().filter(is_of_use) {
            choice.cell = endgame.best().map_or(choice.cell, Move::cell);
            choice.assurance.value = endgame.value();
        }
        choice
    }
}

impl Sliced<Choice> for Chooser {
    fn step(&mut self, nodes: u32) -> Progress<Choice> {
        if !self.run(self.search.nodes() + u64::from(nodes)) {
            return Progress::Working;
        }
        if let Some(memory) = self.memory.take() {
            self.search.remember(&memory);
        }
        Progress::Done(self.choose())
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}
