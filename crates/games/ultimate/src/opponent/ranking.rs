use crate::{
    opponent::{
        board::Board,
        score::{INFINITE, PROVEN},
        search::Search,
    },
    places::Move,
};

/// A move from the root.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub played: Move,
    /// From the deepest search that it has had. It is an upper bound if it falls outside the margin.
    pub score: i32,
    /// Added to an estimate, to vary the play.
    bonus: i32,
}

impl Ranked {
    pub fn is_proven(&self) -> bool {
        self.score.abs() >= PROVEN
    }

    fn merit(&self) -> i32 {
        self.score + if self.is_proven() { 0 } else { self.bonus }
    }
}

/// The window in which the move in hand is being searched.
#[derive(Clone, Copy)]
struct Asked {
    floor: i32,
    ceiling: i32,
}

/// Puts a position's moves in order, by ever deeper searches.
pub struct Ranking {
    board: Board,
    /// The best so far comes first.
    moves: Vec<Ranked>,
    /// The moves as they stood when all had last been searched equally deep.
    last_whole: Vec<Ranked>,
    /// Moves that are more than this behind the best get only a bound.
    margin: i32,
    /// In plies, the root's move included.
    depth: u8,
    deepest: u8,
    next: usize,
    asked: Option<Asked>,
}

impl Ranking {
    /// Each move comes with its bonus, and their order breaks ties.
    pub fn new(
        search: &mut Search,
        board: Board,
        moves: &[(Move, i32)],
        margin: i32,
        deepest: u8,
    ) -> Ranking {
        let rank = |&(played, bonus): &(Move, i32)| {
            let score = search.glance(&board, played);
            Ranked {
                played,
                score,
                bonus,
            }
        };
        let mut ranking = Ranking {
            board,
            moves: moves.iter().map(rank).collect(),
            last_whole: Vec::new(),
            margin,
            depth: 1,
            // Reductions hide some of the depth, so it may usefully pass the game's end.
            deepest: deepest.min(3 * board.open_cells() as u8),
            next: 0,
            asked: None,
        };
        ranking.deepen();
        ranking
    }

    pub fn moves(&self) -> &[Ranked] {
        &self.moves
    }

    /// The best move so far. That may be the one in hand, if all that is left is to find by how much.
    pub fn best(&self) -> Ranked {
        let is_rising = self
            .asked
            .is_some_and(|it| it.ceiling == INFINITE && it.floor > -INFINITE);
        self.moves[if is_rising && self.margin == 0 {
            self.next
        } else {
            0
        }]
    }

    /// The order after the last depth that every move reached, whose scores can be compared.
    pub fn last_whole(&self) -> &[Ranked] {
        &self.last_whole
    }

    /// That depth, in plies.
    pub fn whole_depth(&self) -> u8 {
        self.depth - 1
    }

    /// Whether a deeper search is not allowed, or could change nothing.
    pub fn is_done(&self) -> bool {
        self.depth > self.deepest
    }

    /// Works until it is done or the search's nodes reach `pause`.
    pub fn run(&mut self, search: &mut Search, pause: u64) {
        while !self.is_done() && search.nodes() < pause {
            let Some(Asked { floor, ceiling }) = self.asked else {
                self.begin(search);
                continue;
            };
            let Some(score) = search.run(pause).map(|score| -score) else {
                return;
            };
            let needed = self.needed();
            if score >= ceiling {
                self.moves[self.next].score = score;
                self.ask(search, self.depth - 1, floor, INFINITE);
            } else if score <= floor && floor > needed {
                self.ask(search, self.depth - 1, needed, ceiling);
            } else {
                self.record(score, needed);
            }
        }
    }

    /// The score that the move in hand has to beat, to be of interest.
    fn needed(&self) -> i32 {
        let (best, own) = (self.moves[0], self.moves[self.next]);
        let needed = match self.next {
            0 => -INFINITE,
            _ if best.is_proven() => best.score - self.margin,
            _ => best.merit() - own.bonus - self.margin,
        };
        needed.max(-INFINITE)
    }

    /// Most moves turn out much as they did a ply less deep, which a narrow window shows quickly.
    fn begin(&mut self, search: &mut Search) {
        let (own, needed, depth) = (self.moves[self.next], self.needed(), self.depth - 1);
        if self.next > 0 && self.margin == 0 {
            let is_late = self.next > 2 && depth > 3;
            self.ask(search, depth - u8::from(is_late), needed, needed + 1);
        } else if own.is_proven() || depth < 3 {
            self.ask(search, depth, needed, INFINITE);
        } else {
            let window = search.pruning.window.max(1) + own.score.abs() / 8;
            let floor = needed.max(own.score - window);
            self.ask(search, depth, floor, floor + 2 * window);
        }
    }

    fn ask(&mut self, search: &mut Search, depth: u8, floor: i32, ceiling: i32) {
        let board = self.board.after(self.moves[self.next].played);
        search.start(board, depth, -ceiling, -floor);
        self.asked = Some(Asked { floor, ceiling });
    }

    fn record(&mut self, score: i32, floor: i32) {
        self.asked = None;
        self.moves[self.next].score = score;
        if score > floor && self.moves[self.next].merit() > self.moves[0].merit() {
            self.moves[..=self.next].rotate_right(1);
        }
        self.next += 1;
        if self.next == self.moves.len() {
            self.deepen();
        }
    }

    fn deepen(&mut self) {
        for unsorted in 1..self.moves.len() {
            let merit = self.moves[unsorted].merit();
            let place = self.moves[..unsorted].partition_point(|it| it.merit() >= merit);
            self.moves[place..=unsorted].rotate_right(1);
        }
        self.last_whole.clone_from(&self.moves);
        let plies_to_end =
            |it: &Ranked| INFINITE - it.score.abs() - i32::from(self.board.frame.plies);
        let is_settled = |it: &Ranked| plies_to_end(it) <= i32::from(self.depth) + 1;
        let wanted = if self.margin == 0 {
            &self.moves[..1]
        } else {
            &self.moves[..]
        };
        if wanted.iter().all(is_settled) {
            self.deepest = self.depth;
        }
        (self.depth, self.next) = (self.depth + 1, 0);
    }
}
