use noughts_board::{Cell, CellSet, Game, Outcome};

use crate::{
    Findings, Hunt, MoveValue, Opponent, Progress, UNLIMITED, Value,
    findings::others_lose_within,
    root_search::{Bounds, Candidate, RootSearch, Side, Task},
};

/// Values come before distances, but some are never proven. So after this many
/// nodes, the distances of wins within `SHORT` moves stop waiting.
const PATIENCE: u64 = 300_000;
const SHORT: u8 = 3;
/// Until a win is found, a hunt gets so many times the nodes of the questions, so many at a time.
const HUNT_SHARE: u64 = 3;
const HUNT_TURN: u64 = 4096;

/// What an [`Inquiry`] sets out to prove. Lengths count the winner's moves after the move in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The position's value, which takes far less than that of every move.
    Value,
    /// The value of every move.
    Values,
    /// The distances, up to a length, of those of these moves that are known to win or lose.
    Distances(CellSet, u8),
    /// Which of these moves win within a length, and how soon.
    Wins(CellSet, u8),
    /// Which moves lose within a length, and how soon.
    Losses(u8),
    /// In a lost position, the moves that no other outlasts.
    LongestDefence,
    /// One move that wins as soon as any.
    SoonestWin,
    /// One move after which the opponent cannot win.
    Safety,
    /// The value of every move, and then the distances. On a large board it may never be reached.
    Everything,
}

/// Proves just what is asked about a position, one goal after another, each within a budget.
pub struct Inquiry {
    search: RootSearch,
    outcome: Option<Outcome>,
    goal: Goal,
    /// The node count at which the goal is given up.
    deadline: u64,
    hunt: Option<Hunt>,
    /// The hunt's nodes so far, and those at which its turn ends.
    hunted: (u64, u64),
}

impl Inquiry {
    /// Until it is given another goal, it pursues [`Goal::Everything`] for as long as it is stepped.
    pub fn new(game: &Game, opponent: &dyn Opponent) -> Inquiry {
        let moves: Vec<Cell> = game.legal_moves().iter().collect();
        Inquiry {
            search: RootSearch::new(game, &moves, opponent.prover(game)),
            outcome: game.outcome(),
            goal: Goal::Everything,
            deadline: u64::MAX,
            hunt: game
                .outcome()
                .is_none()
                .then(|| opponent.hunt(game))
                .flatten(),
            hunted: (0, 0),
        }
    }

    /// Carries on from the findings of an earlier inquiry into the same game.
    #[must_use]
    pub fn knowing(mut self, findings: &Findings) -> Inquiry {
        self.search.candidates = findings.candidates.clone();
        self
    }

    /// Takes on trust a move's value that was proven elsewhere.
    pub fn learn(&mut self, cell: Cell, value: Value) {
        self.learn_within(cell, value, UNLIMITED);
    }

    /// A winner needs at most so many moves after this one.
    fn learn_within(&mut self, cell: Cell, value: Value, moves: u8) {
        let mut candidates = self.search.candidates.iter_mut();
        let Some(candidate) = candidates.find(|c| c.twins.contains(cell)) else {
            return;
        };
        let (winner, loser) = match value {
            Value::Unknown => return,
            Value::Loss => candidate.prospects_mut(Side::Them),
            Value::Win | Value::Draw => candidate.prospects_mut(Side::Us),
        };
        loser.bounds = Bounds::NEVER;
        match value {
            Value::Draw => winner.bounds = Bounds::NEVER,
            _ => winner.bounds.learn(moves, true),
        }
    }

    /// Sets the next goal, to be given up after so many more nodes.
    pub fn pursue(&mut self, goal: Goal, budget: u64) {
        (self.goal, self.deadline) = (goal, self.nodes().saturating_add(budget));
    }

    /// Searches about so many nodes. It is done when the goal is reached or given up.
    pub fn step(&mut self, nodes: u32) -> Progress<()> {
        let pause = self.nodes() + u64::from(nodes.max(1));
        while self.nodes() < pause {
            if !self.search.is_busy() {
                let left = self.deadline.saturating_sub(self.nodes());
                if left > 0 && self.hunt_on(left.min(pause - self.nodes())) {
                    continue;
                }
                let Some(task) = self.next_task().filter(|_| left > 0) else {
                    return Progress::Done(());
                };
                let max_nodes = task.max_nodes.min(left);
                self.search.start(Task { max_nodes, ..task });
            }
            self.search.run(pause - self.hunted.0);
        }
        Progress::Working
    }

    /// Gives the hunt up to so many nodes, if it is its turn.
    fn hunt_on(&mut self, nodes: u64) -> bool {
        let is_wanted = matches!(self.goal, Goal::Value | Goal::Values | Goal::Everything);
        let is_open = is_wanted && self.search.value() == Value::Unknown;
        let Some(hunt) = self.hunt.as_mut().filter(|_| is_open) else {
            return false;
        };
        let (spent, turn_end) = &mut self.hunted;
        if *spent >= *turn_end {
            if *spent > HUNT_SHARE * self.search.nodes() {
                return false;
            }
            *turn_end = *spent + HUNT_TURN;
        }
        let progress = hunt.step(nodes.min(*turn_end - *spent) as u32);
        *spent = hunt.nodes();
        if let Progress::Done(win) = progress {
            self.hunt = None;
            if let Some((cell, moves)) = win {
                self.learn_within(cell, Value::Win, moves);
            }
        }
        true
    }

    fn next_task(&self) -> Option<Task> {
        let search = &self.search;
        let all = &search.candidates;
        let among = |cells: CellSet, candidate: &Candidate| !(candidate.twins & cells).is_empty();
        let outlasts_all = |c: &Candidate| others_lose_within(c.them.bounds.too_few, c, all);
        let distances = |cells: Option<CellSet>, length| {
            let won = |side| {
                let wanted =
                    |c: &Candidate| c.prospect(side).wins() && cells.is_none_or(|it| among(it, c));
                search.shallowest(side, length, &wanted)
            };
            let both = [Side::Us, Side::Them].into_iter().filter_map(won);
            both.min_by_key(|task| task.within)
        };
        let values = || search.cheapest(&[Side::Them, Side::Us], &|_| true);
        match self.goal {
            Goal::Everything => ((self.nodes() > PATIENCE)
                .then(|| distances(None, SHORT))
                .flatten())
            .or_else(values)
            .or_else(|| distances(None, UNLIMITED)),
            Goal::Value if search.value() != Value::Unknown => None,
            Goal::Value if all.iter().any(|c| c.them.never_wins()) => {
                search.cheapest(&[Side::Us], &|_| true)
            }
            Goal::Value => search.cheapest(&[Side::Us, Side::Them], &|_| true),
            Goal::Values => values(),
            Goal::Distances(cells, length) => distances(Some(cells), length),
            Goal::Wins(cells, length) => search.shallowest(Side::Us, length, &|c| among(cells, c)),
            Goal::Losses(length) => search.shallowest(Side::Them, length, &|_| true),
            Goal::SoonestWin => (search.shallowest(Side::Us, UNLIMITED, &|_| true))
                .filter(|task| all.iter().all(|c| c.us.bounds.enough > task.within)),
            Goal::Safety if all.iter().any(|c| c.them.never_wins()) => None,
            Goal::Safety => search.cheapest(&[Side::Them], &|_| true),
            Goal::LongestDefence if all.iter().any(outlasts_all) => None,
            Goal::LongestDefence => search.shallowest(Side::Them, UNLIMITED, &|_| true),
        }
    }

    /// How many nodes have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.search.nodes() + self.hunted.0
    }

    /// What is proven so far. It can be read between slices.
    pub fn findings(&self) -> Findings {
        Findings {
            candidates: self.search.candidates.clone(),
            outcome: self.outcome,
            blocks: self.search.blocks(),
        }
    }

    /// The position's value for the side to move, as far as it is proven.
    pub fn value(&self) -> Value {
        self.findings().value()
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = MoveValue> + use<> {
        let findings = self.findings();
        findings.moves().iter().map(move |cell| findings.of(cell))
    }

    /// Whether every move has its value, though perhaps not yet its distance.
    pub fn values_known(&self) -> bool {
        let mut candidates = self.search.candidates.iter();
        candidates.all(|candidate| candidate.value() != Value::Unknown)
    }
}
