//! The moves of the position itself, searched ever deeper.

use std::cmp::Reverse;

use super::{
    pace::Spent,
    patterns::Force,
    points::{Point, Points},
    pruning::{PLY, root_reduction},
    search::{INFINITE, Search, WIN, WINNING, win_in},
    tactics::Glance,
};

const DEEPEST: u8 = 60;
/// A move's score is first looked for within this of its last.
const FIRST_MARGIN: i32 = 62;

#[derive(Clone, Copy)]
pub struct Scored {
    pub point: Point,
    /// Only the first few moves have a true one. For the rest it is the most that it can be.
    pub score: i32,
    /// It is added to any score but a win or a loss.
    pub bonus: i32,
}

impl Scored {
    fn liking(&self) -> i32 {
        self.score
            + if self.score.abs() < WINNING {
                self.bonus
            } else {
                0
            }
    }
}

pub struct Ranking {
    /// The best first.
    pub moves: Vec<Scored>,
    /// How many plies all of them have been searched.
    pub depth: u8,
    /// So many get a true score.
    wanted: usize,
    height: usize,
}

impl Ranking {
    /// Takes the moves that are worth a search, and at least the wanted number if there are so many.
    pub fn new(search: &mut Search, wanted: usize, mut bonus: impl FnMut() -> i32) -> Ranking {
        let board = &mut search.board;
        let glance = board.glance();
        let likely = match glance {
            Glance::Wins(_) => Points::from_iter([board.quick_win()]),
            Glance::MustBlock(block) => Points::from_iter([block]),
            Glance::Loses => {
                let (other, threats) = (board.now.turn ^ 1, board.empty.iter());
                threats
                    .filter(|&it| board.shape(it, other).has(Force::Five))
                    .collect()
            }
            Glance::Open | Glance::Full => board.candidates(),
        };
        let by_promise = |points: Points| {
            let mut points = Vec::from_iter(points.iter());
            points.sort_by_key(|&it| Reverse(board.engine.policy.promise(board, it)));
            points
        };
        let mut points = by_promise(likely);
        let others = by_promise(board.empty - likely).into_iter();
        points.extend(others.take(wanted.saturating_sub(points.len())));
        let score = match glance {
            Glance::Wins(moves) => win_in(moves, board.now.marks),
            _ => board.evaluate(),
        };
        let scored = |point| Scored {
            point,
            // The position's own score belongs only to a move that may keep it.
            score: if likely.contains(point) {
                score
            } else {
                1 - WINNING
            },
            bonus: bonus(),
        };
        Ranking {
            moves: points.into_iter().map(scored).collect(),
            depth: 0,
            wanted,
            height: board.height(),
        }
    }

    /// Whether a deeper search could tell nothing new.
    pub fn is_over(&self) -> bool {
        let best = &self.moves[..self.wanted.min(self.moves.len())];
        let end = |it: &Scored| WIN - it.score.abs() - self.height as i32;
        let is_decided =
            |it: &Scored| it.score.abs() >= WINNING && end(it) <= 2 * i32::from(self.depth);
        self.depth >= DEEPEST || best.iter().all(is_decided)
    }

    /// Searches one ply deeper. If the nodes run out, what was finished still counts.
    pub async fn deepen(&mut self, search: &mut Search) -> Result<(), Spent> {
        let searched = self.search_each(search).await;
        search.unwind(self.height);
        self.depth += u8::from(searched.is_ok());
        searched
    }

    async fn search_each(&mut self, search: &mut Search) -> Result<(), Spent> {
        let depth = i32::from(self.depth) * PLY;
        for index in 0..self.moves.len() {
            let Scored {
                point,
                score: before,
                bonus,
            } = self.moves[index];
            let board = &search.board;
            let score = if board.makes_five(point) {
                win_in(1, board.now.marks)
            } else if index < self.wanted {
                let mut margin = if self.depth < 3 || before.abs() >= WINNING {
                    INFINITE
                } else {
                    FIRST_MARGIN
                };
                loop {
                    let (alpha, beta) = (
                        (before - margin).max(-INFINITE),
                        (before + margin).min(INFINITE),
                    );
                    match search.score_of(point, depth, alpha, beta).await? {
                        score if score > alpha && score < beta => break score,
                        _ => margin *= 4,
                    }
                }
            } else {
                let bar = self.moves[self.wanted - 1];
                let alpha = if bar.score.abs() < WINNING {
                    bar.liking() - bonus
                } else {
                    bar.score
                };
                let reduction = root_reduction(depth, index - self.wanted + 1);
                let mut score = search
                    .score_of(point, depth - reduction, alpha, alpha + 1)
                    .await?;
                if score > alpha && reduction > 0 {
                    score = search.score_of(point, depth, alpha, alpha + 1).await?;
                }
                if score <= alpha {
                    self.moves[index].score = score;
                    continue;
                }
                // It is better than the bar, even if the nodes end before it is known by how much.
                self.place(index, score);
                let at = self
                    .moves
                    .iter()
                    .position(|it| it.point == point)
                    .unwrap_or(0);
                let score = search.score_of(point, depth, alpha, INFINITE).await?;
                self.moves[at].score = score;
                self.moves[..=self.wanted].sort_by_key(|it| Reverse(it.liking()));
                continue;
            };
            self.place(index, score);
        }
        Ok(())
    }

    /// Gives a move its score, and moves it ahead of the worse ones among those searched before it.
    fn place(&mut self, index: usize, score: i32) {
        self.moves[index].score = score;
        let liking = self.moves[index].liking();
        let ahead = &self.moves[..index.min(self.wanted)];
        let at = ahead
            .iter()
            .position(|it| it.liking() < liking)
            .unwrap_or(index);
        self.moves[at..=index].rotate_right(1);
    }
}
