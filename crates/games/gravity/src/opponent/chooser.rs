use noughts_board::Game;
use noughts_search::{
    Assurance, Choice, Dice, Player, Progress, Sliced, UNLIMITED, Value,
    root_search::{Candidate, RootSearch, Side, Task},
};

use super::{
    Engine,
    bits::bit,
    board::Board,
    features::{SURE, opinion},
    prover::{TABLE_BYTES, WinProver},
    style::{Care, Style},
    traps::Traps,
};

/// Enough for the levels that look only a few moves ahead.
const SMALL_TABLE_BYTES: usize = 1 << 16;
/// The nodes for a shorter win or a longer defence, and then for traps.
const LENGTH_NODES: u64 = 60_000;
const TRAP_NODES: u64 = 240_000;
/// No one question gets more than one in so many of a stage's nodes.
const SHARES: u64 = 4;
/// Each move that a lost game lasts longer is worth this chance of a mistake.
const WORTH_OF_A_MOVE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The wins and losses that are near.
    Glance,
    /// One move that keeps the value. This has no budget but the player's own.
    Value,
    /// A shorter win, the other moves that draw, or how long each defence lasts.
    Alternatives,
    Traps,
    Done,
}

/// A level's search for one move.
pub struct Chooser {
    engine: Engine,
    game: Game,
    style: Style,
    /// Its candidates are in the order of the level's liking.
    search: RootSearch,
    stage: Stage,
    /// The node count at which the stage is given up, and at which the whole search is.
    deadline: u64,
    limit: u64,
    traps: Option<Traps>,
    sees_short_endings: bool,
    dice: Dice,
}

impl Chooser {
    /// The player gives only its memory and its limit on nodes.
    pub fn new(
        engine: &Engine,
        game: &Game,
        style: Style,
        player: &Player,
        mut dice: Dice,
    ) -> Chooser {
        let (board, mut moves) = (
            Board::new(game.position()),
            dice.shuffled(game.legal_moves()),
        );
        if let Some(whim) = style.whim {
            let mut liking = |cell| {
                let bonus = whim * dice.below(1000) as f32 / 1000.0;
                opinion(&engine.network, &board, bit(cell)) + bonus
            };
            let mut liked: Vec<_> = moves.iter().map(|&it| (liking(it), it)).collect();
            liked.sort_by(|a, b| b.0.total_cmp(&a.0));
            moves = liked.into_iter().map(|(_, cell)| cell).collect();
        }
        let prover = match style.care {
            Care::Glance | Care::Sample(_) => {
                WinProver::new(engine, board, SMALL_TABLE_BYTES, None)
            }
            Care::Prove | Care::Press => {
                WinProver::new(engine, board, TABLE_BYTES, player.memory().cloned())
            }
        };
        Chooser {
            search: RootSearch::new(game, &moves, Box::new(prover)),
            engine: engine.clone(),
            game: game.clone(),
            style,
            stage: Stage::Glance,
            deadline: player.node_limit(),
            limit: player.node_limit(),
            traps: None,
            sees_short_endings: false,
            dice,
        }
    }

    fn next_task(&mut self) -> Option<Task> {
        while self.stage != Stage::Done {
            let left = self.deadline.saturating_sub(self.search.nodes());
            match self.task_of_stage() {
                Some(task) if left > 0 => {
                    let max_nodes = task.max_nodes.min(left);
                    return Some(Task { max_nodes, ..task });
                }
                task => self.sees_short_endings |= self.stage == Stage::Glance && task.is_none(),
            }
            self.begin_next_stage();
        }
        None
    }

    fn task_of_stage(&self) -> Option<Task> {
        let (search, value) = (&self.search, self.search.value());
        let soonest = search.candidates.iter().map(|it| it.us.bounds.enough).min();
        let shorter_win = |most: u8| {
            let most = most.min(soonest?.checked_sub(1)?);
            search.shallowest(Side::Us, most, &|_| true)
        };
        let losses = |most| search.shallowest(Side::Them, most, &|_| true);
        let first_open = |side| {
            let mut candidates = search.candidates.iter();
            Some(Task {
                candidate: candidates.position(|it| it.prospect(side).is_open())?,
                reply: None,
                side,
                within: UNLIMITED,
                max_nodes: u64::MAX,
            })
        };
        match (self.stage, value) {
            (Stage::Glance, Value::Win) => None,
            (Stage::Glance, _) => {
                let both = [
                    self.style.wins.and_then(shorter_win),
                    losses(self.style.losses),
                ];
                both.into_iter().flatten().min_by_key(|task| task.within)
            }
            (Stage::Value, Value::Unknown) => first_open(Side::Us).or(first_open(Side::Them)),
            (Stage::Alternatives, Value::Win) => shorter_win(UNLIMITED),
            (Stage::Alternatives, Value::Loss) => losses(UNLIMITED),
            (Stage::Alternatives, _) => first_open(Side::Them),
            (Stage::Traps, _) => self.traps.as_ref()?.next_task(TRAP_NODES / SHARES),
            (Stage::Value | Stage::Done, _) => None,
        }
    }

    fn begin_next_stage(&mut self) {
        let (care, value) = (self.style.care, self.search.value());
        let (stage, nodes) = match self.stage {
            Stage::Glance if matches!(care, Care::Prove | Care::Press) => (Stage::Value, u64::MAX),
            Stage::Value if care == Care::Press && value == Value::Draw => {
                (Stage::Alternatives, TRAP_NODES)
            }
            Stage::Value if care == Care::Press => (Stage::Alternatives, LENGTH_NODES),
            Stage::Alternatives if value != Value::Win && self.best().count() > 1 => {
                let best = self.best().filter(|(_, it)| it.them.bounds.too_few > 0);
                let is_lost = value == Value::Loss;
                self.traps = Some(Traps::new(&self.engine.network, &self.game, best, is_lost));
                (Stage::Traps, TRAP_NODES)
            }
            _ => (Stage::Done, 0),
        };
        self.stage = stage;
        self.deadline = self.limit.min(self.search.nodes().saturating_add(nodes));
    }

    /// The candidates that nothing proven tells apart, but for long defences.
    fn best(&self) -> impl Iterator<Item = (usize, &Candidate)> {
        let is_drawn = self.search.value() == Value::Draw;
        let standing = move |Candidate { us, them, .. }: &Candidate| {
            let lasts = them.bounds.enough.min(self.style.losses + 1);
            let holds = (!them.wins(), is_drawn && them.never_wins());
            (u8::MAX - us.bounds.enough, holds, lasts)
        };
        let top = self.search.candidates.iter().map(standing).max();
        let candidates = self.search.candidates.iter().enumerate();
        candidates.filter(move |(_, it)| Some(standing(it)) == top)
    }

    fn choice(&mut self) -> Choice {
        if let Care::Sample(temperature) = self.style.care {
            let (board, candidates) = (Board::new(self.game.position()), &self.search.candidates);
            let value = |cell| {
                Some(
                    candidates
                        .iter()
                        .find(|it| it.twins.contains(cell))?
                        .value(),
                )
            };
            let score = |cell| match value(cell) {
                Some(Value::Win) => SURE,
                Some(Value::Loss) => -SURE,
                _ => opinion(&self.engine.network, &board, bit(cell)),
            };
            let moves = self.dice.shuffled(self.game.legal_moves());
            return Choice::drawn(&moves, score, temperature, &mut self.dice);
        }
        let value = self.search.value();
        let hope = |&(index, candidate): &(usize, &Candidate)| {
            let moves = if value == Value::Loss {
                candidate.them.bounds.too_few
            } else {
                0
            };
            let mistake = self.traps.as_ref().map_or(0.0, |it| it.chance(index));
            mistake + WORTH_OF_A_MOVE * f32::from(moves)
        };
        // Of equals, the first is the least.
        let best = self.best().min_by(|a, b| hope(b).total_cmp(&hope(a)));
        let (_, best) = best.expect("an unfinished game has a move");
        Choice {
            assurance: Assurance {
                value,
                sees_short_endings: self.sees_short_endings,
            },
            ..best.cell.into()
        }
    }
}

impl Sliced<Choice> for Chooser {
    fn step(&mut self, nodes: u32) -> Progress<Choice> {
        let pause = self.search.nodes() + u64::from(nodes);
        while self.search.nodes() < pause {
            if !self.search.is_busy() {
                let Some(task) = self.next_task() else {
                    return Progress::Done(self.choice());
                };
                self.search.start(task);
            }
            if let (Progress::Done(answer), Some(traps)) = (self.search.run(pause), &mut self.traps)
            {
                traps.record(answer);
            }
        }
        Progress::Working
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}
