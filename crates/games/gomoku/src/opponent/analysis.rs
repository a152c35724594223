use std::sync::{Arc, Mutex};

use noughts_board::Game;
use noughts_network::SCORE_SCALE;
use noughts_search::{Analysis, Progress, Sliced, Variation};

use super::{
    Engine,
    board::Board,
    pace::{Pace, Paced},
    points::cell,
    ranking::{Ranking, Scored},
    search::Search,
    table::Table,
    tactics::Glance,
};

/// The best lines of a ranking as it deepens.
pub struct Deepening {
    search: Paced<()>,
    lines: Arc<Mutex<Vec<Variation>>>,
}

impl Deepening {
    pub fn new(engine: &Arc<Engine>, game: &Game, wanted: usize, budget: u64) -> Deepening {
        let (pace, wanted) = (Pace::new(u64::MAX), wanted.max(1));
        let mut search = Search::new(Board::new(engine, game), Table::new(budget), pace.clone());
        let lines = Arc::new(Mutex::new(Vec::new()));
        let shared = lines.clone();
        let deepen = async move {
            let mut ranking = Ranking::new(&mut search, wanted, || 0);
            while ranking.deepen(&mut search).await.is_ok() {
                let best = ranking.moves.iter().take(wanted);
                let lines = best
                    .map(|it| variation(&mut search, it, ranking.depth))
                    .collect();
                if let Ok(mut shown) = shared.lock() {
                    *shown = lines;
                }
                if ranking.is_over() {
                    break;
                }
                // Before the first ply no move has a score of its own, so only now may it run out.
                search.pace.limit_to(budget);
            }
        };
        Deepening {
            search: Paced::new(pace, deepen),
            lines,
        }
    }
}

fn variation(search: &mut Search, &Scored { point, score, .. }: &Scored, depth: u8) -> Variation {
    let (board, mut moves) = (&mut search.board, vec![point]);
    let (height, nodes) = (board.height(), board.nodes);

    let mut played = point;
    while moves.len() < depth.into() && !board.makes_five(played) {
        board.play(played);
        played = match board.glance() {
            Glance::Wins(_) => board.quick_win(),
            Glance::MustBlock(block) => block,
            _ => search.table.get(board.now.key).best(),
        };
        if !board.empty.contains(played) {
            break;
        }
        moves.push(played);
    }
    board.undo_to(height);
    board.nodes = nodes;
    let moves = moves.into_iter().filter_map(cell).collect();
    Variation::new(moves, depth, score as f32 / SCORE_SCALE as f32)
}

impl Sliced<()> for Deepening {
    fn step(&mut self, nodes: u32) -> Progress<()> {
        self.search.step(nodes)
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}

impl Analysis for Deepening {
    fn lines(&self) -> Vec<Variation> {
        self.lines.lock().map(|it| it.clone()).unwrap_or_default()
    }
}
