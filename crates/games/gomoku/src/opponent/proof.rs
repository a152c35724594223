//! The search for a forced win. The attacker's moves are chosen by their promise, but every
//! defence is tried, so what it finds is proven.

use std::sync::Arc;

use noughts_search::{UNLIMITED, root_search::Bounds};

use super::{
    board::Board,
    pace::{Deeper, Pace, Spent},
    patterns::Force,
    points::{POINTS, Point, Points},
    policy::MoveStack,
    search::FOURS_NODES,
    tactics::Glance,
};

const ENTRIES: usize = 1 << 18;
/// Each round has so much more effort, and each kind of move costs so much of it.
const MORE_EFFORT: i32 = 12;
const FOUR_COST: i32 = 6;
const THREE_COST: i32 = 10;
const QUIET_COST: i32 = 60;
/// A threat that won against another defence.
const WINNER_COST: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker needs at most so many more moves.
    Wins(u8),
    Cannot,
    /// Some of the attacker's moves were left out.
    Unsure,
}

/// What is known of a position in which the attacker is to move.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    bounds: Bounds,
    best: u16,
    /// The most effort that found nothing, and within how many moves.
    effort: i16,
    within: u8,
}

impl Entry {
    const fn new(key: u64) -> Entry {
        Entry {
            key,
            bounds: Bounds::UNKNOWN,
            best: 0,
            effort: -1,
            within: 0,
        }
    }
}

pub struct Proof {
    pub board: Board,
    pub pace: Arc<Pace>,
    entries: Vec<Entry>,
    moves: MoveStack,
    /// For each number of marks, the move that last won there. Most defences change nothing.
    winners: Box<[Point; POINTS]>,
}

impl Proof {
    pub fn new(board: Board, pace: Arc<Pace>) -> Proof {
        Proof {
            board,
            pace,
            entries: vec![Entry::new(0); ENTRIES],
            moves: MoveStack::default(),
            winners: Box::new([0; POINTS]),
        }
    }

    /// Whether the attacker wins within so many moves, and in how many. It tries ever harder until
    /// it knows, which with no limit on the moves it hardly ever does unless there is a win.
    pub async fn settle(&mut self, is_attacking: bool, within: u8) -> Result<Option<u8>, Spent> {
        self.moves.cut_to(0);
        let mut effort = 0;
        loop {
            self.board.nodes += 1;
            let verdict = match is_attacking {
                true => self.attack(within, effort).await?,
                false => self.defend(within, effort).await?,
            };
            self.pace.report(self.board.nodes);
            match verdict {
                Verdict::Wins(moves) => return Ok(Some(moves)),
                Verdict::Cannot => return Ok(None),
                Verdict::Unsure => effort = (effort + MORE_EFFORT).min(i16::MAX.into()),
            }
        }
    }

    /// The first move of the win that the side to move has just been found to have.
    pub fn winning_move(&self) -> Point {
        match self.board.glance() {
            Glance::Wins(_) => self.board.quick_win(),
            Glance::MustBlock(block) => block,
            _ => self.entry().best.into(),
        }
    }

    fn entry(&self) -> Entry {
        let key = self.board.now.key;
        let entry = self.entries[key as usize % ENTRIES];
        if entry.key == key {
            entry
        } else {
            Entry::new(key)
        }
    }

    /// The attacker is to move. Each move costs some of the effort, and the unlikely ones more.
    fn attack(&mut self, within: u8, effort: i32) -> Deeper<'_, Verdict> {
        Box::pin(async move {
            self.pace.rest(self.board.nodes).await?;
            let later = if within == UNLIMITED {
                within
            } else {
                within.saturating_sub(1)
            };
            match self.board.glance() {
                Glance::Wins(moves) if moves <= within => return Ok(Verdict::Wins(moves)),
                Glance::MustBlock(block) if within > 1 => {
                    return self.try_move(block, later, effort).await;
                }
                Glance::Open if within > 2 => {}
                _ => return Ok(Verdict::Cannot),
            }
            let mut entry = self.entry();
            match entry.bounds.wins_within(within) {
                Some(true) => return Ok(Verdict::Wins(entry.bounds.enough)),
                Some(false) => return Ok(Verdict::Cannot),
                None if entry.within == within && i32::from(entry.effort) >= effort => {
                    return Ok(Verdict::Unsure);
                }
                None => {}
            }
            let by_fours = (entry.effort < 0)
                .then(|| self.board.win_by_fours(self.board.nodes + FOURS_NODES))
                .flatten();
            let (best, verdict) = match by_fours {
                Some((first, moves)) if moves <= within => (first, Verdict::Wins(moves)),
                _ => self.try_each(later, effort).await?,
            };
            match verdict {
                Verdict::Wins(moves) => {
                    entry.bounds.learn(moves, true);
                    entry.best = best as u16;
                    self.winners[self.board.height() % POINTS] = best;
                }
                Verdict::Cannot => entry.bounds.learn(within, false),
                Verdict::Unsure => (entry.effort, entry.within) = (effort as i16, within),
            }
            self.entries[entry.key as usize % ENTRIES] = entry;
            Ok(verdict)
        })
    }

    async fn try_each(&mut self, later: u8, effort: i32) -> Result<(Point, Verdict), Spent> {
        let board = &self.board;
        let (side, winner) = (board.now.turn, self.winners[board.height() % POINTS]);
        let is_threat = |it: Point| board.shape(it, side).has(Force::Three);
        // A win in two more moves has to be threatened by this one.
        let only_threats = later <= 2 || effort < QUIET_COST;
        let all = board
            .defences()
            .filter(|_| board.is_threatened())
            .unwrap_or(board.empty);
        let moves: Points = all
            .iter()
            .filter(|&it| !only_threats || is_threat(it))
            .collect();

        let height = self.moves.height();
        let top = self
            .moves
            .add(board, moves, |it| if it == winner { 1000 } else { 0 });
        let mut verdict = if only_threats && later > 2 {
            Verdict::Unsure
        } else {
            Verdict::Cannot
        };
        let mut best = 0;
        while let Some(ranked) = self.moves.take_best(height) {
            let shape = self.board.shape(ranked.point(), side);
            let unlikely = (top - ranked.promise()).max(0) / 2;
            let cost = match ranked.point() {
                it if it == winner && shape.has(Force::Three) => WINNER_COST,
                _ if shape.has(Force::BareFour) => FOUR_COST + unlikely,
                _ if shape.has(Force::Three) => THREE_COST + unlikely,
                _ => QUIET_COST + 2 * unlikely,
            };

            if cost > effort {
                verdict = Verdict::Unsure;
                if unlikely + FOUR_COST > effort {
                    break;
                }
                continue;
            }
            match self.try_move(ranked.point(), later, effort - cost).await? {
                Verdict::Cannot => {}
                Verdict::Unsure => verdict = Verdict::Unsure,
                wins => {
                    (best, verdict) = (ranked.point(), wins);
                    break;
                }
            }
        }
        self.moves.cut_to(height);
        Ok((best, verdict))
    }

    async fn try_move(&mut self, played: Point, later: u8, effort: i32) -> Result<Verdict, Spent> {
        self.board.play(played);
        let verdict = self.defend(later, effort).await?;
        self.board.undo();
        Ok(match verdict {
            Verdict::Wins(moves) => Verdict::Wins(moves + 1),
            other => other,
        })
    }

    /// The defender is to move.
    async fn defend(&mut self, within: u8, effort: i32) -> Result<Verdict, Spent> {
        self.pace.rest(self.board.nodes).await?;
        // A defence that is left out loses to an open four or to a four and three.
        let (mut longest, moves) = match self.board.glance() {
            Glance::Wins(_) | Glance::Full => return Ok(Verdict::Cannot),
            _ if within == 0 => return Ok(Verdict::Cannot),
            Glance::Loses => return Ok(Verdict::Wins(1)),
            Glance::MustBlock(block) => (1, Points::from_iter([block])),
            Glance::Open => match self.board.defences() {
                Some(defences) if self.board.is_threatened() && within >= 2 => (2, defences),
                Some(defences) if within >= 3 => (3, defences),
                _ => {
                    // A further mark never hurts, so what a pass holds, any move does.
                    self.board.pass();
                    let verdict = self.attack(within, effort).await?;
                    self.board.undo();
                    let Verdict::Wins(_) = verdict else {
                        return Ok(verdict);
                    };
                    (1, self.board.empty)
                }
            },
        };
        let height = self.moves.height();
        self.moves.add(&self.board, moves, |_| 0);
        while let Some(ranked) = self.moves.take_best(height) {
            self.board.play(ranked.point());
            let verdict = self.attack(within, effort).await?;
            self.board.undo();
            match verdict {
                Verdict::Wins(moves) => longest = longest.max(moves),
                held => {
                    self.moves.cut_to(height);
                    return Ok(held);
                }
            }
        }
        Ok(Verdict::Wins(longest))
    }
}
