//! What is certain without a search, and the search of fours alone. Nothing here guesses.

use super::{
    board::{Board, Side},
    patterns::{CLOSED_THREE, FOUR, Force, OPEN_THREE},
    points::{POINTS, Point, Points, along, point},
};
use crate::rules::{RULES, SIDE};

pub const CELLS: i32 = SIDE as i32 * SIDE as i32;

pub enum Glance {
    /// The side to move wins, with so many moves of its own.
    Wins(u8),
    /// The other side has two cells that make five.
    Loses,
    Full,
    /// The other side would make five there.
    MustBlock(Point),
    Open,
}

impl Board {
    #[inline(always)]
    pub fn glance(&self) -> Glance {
        let (own, other) = (self.now.turn, self.now.turn ^ 1);
        if self.count(own, Force::Five) > 0 {
            return Glance::Wins(1);
        }
        match self.count(other, Force::Five) {
            0 => {}
            1 => return Glance::MustBlock(self.first(other, Force::Five)),
            _ => return Glance::Loses,
        }
        if self.count(own, Force::OpenFour) > 0 {
            return Glance::Wins(2);
        }
        // Only a four of its own could save the other side from two threats at once.
        let doubles = self.count(own, Force::FourAndThree) | self.count(own, Force::TwoThrees);
        if doubles > 0 && self.now.fours[other].is_empty() {
            return Glance::Wins(3);
        }
        if self.now.marks == CELLS {
            Glance::Full
        } else {
            Glance::Open
        }
    }

    /// The move with which the side to move wins, if a glance says that it does.
    pub fn quick_win(&self) -> Point {
        let own = self.now.turn;
        let forces = [
            Force::Five,
            Force::OpenFour,
            Force::FourAndThree,
            Force::TwoThrees,
        ];
        let force = forces.into_iter().find(|&it| self.count(own, it) > 0);
        let has_it =
            |&it: &Point| force.is_some_and(|force| self.shape(it, own).force() == force as usize);
        self.empty.iter().find(has_it).unwrap_or(0)
    }

    pub fn makes_five(&self, played: Point) -> bool {
        self.shape(played, self.now.turn).has(Force::Five)
    }

    /// A cell on which a side has at least this force, which is a four or better.
    #[inline]
    fn first(&self, side: Side, force: Force) -> Point {
        let mut fours = self.now.fours[side % 2].iter();
        fours
            .find(|&it| self.shape(it, side).has(force))
            .unwrap_or(0)
    }

    /// Whether the other side would make an open four next.
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        self.count(self.now.turn ^ 1, Force::OpenFour) > 0
    }

    /// Every move that could stop the other side's open four, or its four and three. `None` if it
    /// threatens neither, or if that is not certain. Nobody may have a five to make.
    pub fn defences(&self) -> Option<Points> {
        let (own, other) = (self.now.turn, self.now.turn ^ 1);
        if self.is_threatened() {
            let threats = self.now.fours[other].iter();
            let threats = threats.filter(|&it| self.shape(it, other).has(Force::OpenFour));
            let stop_all = |all: Points, threat| all & self.spoilers(threat, FOUR);
            return Some(threats.fold(self.empty, stop_all) | self.now.fours[own]);
        }
        if self.count(other, Force::FourAndThree) == 0 {
            return None;
        }
        let threat = self.first(other, Force::FourAndThree);
        let spoilers = self.spoilers(threat, OPEN_THREE);
        // A block of the four that made a four itself would gain the time to stop the three.
        let mut blocks = self.spoilers(threat, FOUR);
        blocks.toggle(threat);
        if blocks
            .iter()
            .any(|it| self.shape(it, own).has(Force::BareFour))
        {
            return None;
        }
        let mut defences = spoilers | self.now.fours[own];
        for (block, direction) in blocks
            .iter()
            .flat_map(|it| [0, 1, 2, 3].map(|way| (it, way)))
        {
            let helps = |&it: &Point| self.pattern(it, own, direction) >= CLOSED_THREE;
            if self.pattern(block, own, direction) >= CLOSED_THREE {
                (along(block, direction).into_iter().filter(helps)).for_each(|it| defences.add(it));
            }
        }
        Some(defences)
    }

    /// The cell of the other side's threat, and those that its lines of at least a pattern need.
    fn spoilers(&self, threat: Point, least: u16) -> Points {
        let (other, mut spoilers) = (self.now.turn ^ 1, Points::default());
        spoilers.add(threat);
        for direction in 0..4 {
            let pattern = self.pattern(threat, other, direction);
            let needed = if pattern >= FOUR { FOUR } else { CLOSED_THREE };
            if pattern >= least {
                let is_needed = |&it: &Point| self.pattern(it, other, direction) >= needed;
                (along(threat, direction).into_iter().filter(is_needed))
                    .for_each(|it| spoilers.add(it));
            }
        }
        spoilers
    }

    /// The moves worth a search: the defences if any are needed, and else the cells near a mark.
    /// There is at least one, unless the board is full.
    pub fn candidates(&self) -> Points {
        let near = self.empty & self.now.near;
        match self.defences() {
            Some(defences) if !defences.is_empty() => defences,
            Some(_) => self.now.fours[self.now.turn ^ 1],
            None if self.now.marks == 0 => self.middle(),
            None if near.is_empty() => self.empty,
            None => near,
        }
    }

    fn middle(&self) -> Points {
        let is_middle = |place: u8| place.abs_diff(SIDE / 2) <= 1;
        let cells = RULES.cells().iter();
        cells
            .filter(|it| is_middle(it.column()) && is_middle(it.row()))
            .map(point)
            .collect()
    }

    /// Looks for a win by fours alone, until [`nodes`](Board::nodes) reaches a limit. It gives the
    /// first move, and how many of its own the side to move needs. A glance must have found the
    /// position open.
    pub fn win_by_fours(&mut self, limit: u64) -> Option<(Point, u8)> {
        let own = self.now.turn;
        let has_lead = self.count(own, Force::Four) | self.count(own, Force::FourAndThree) > 0;
        has_lead.then(|| self.fours_from(self.now.fours[own % 2], limit))?
    }

    fn fours_from(&mut self, moves: Points, limit: u64) -> Option<(Point, u8)> {
        let own = self.now.turn;
        for force in [Force::FourAndThree, Force::Four] {
            for played in moves.iter() {
                if self.shape(played, own).force() != force as usize || self.nodes >= limit {
                    continue;
                }
                let (height, before) = (self.height(), self.now.fours[own % 2]);
                self.play(played);
                let rest = self.after_a_four(before, limit);
                self.undo_to(height);
                if let Some(moves) = rest {
                    return Some((played, moves + 1));
                }
            }
        }
        None
    }

    /// How many more moves the side that has just made a four needs. `before` are the fours that
    /// it had until then. It leaves moves to be taken back.
    fn after_a_four(&mut self, before: Points, limit: u64) -> Option<u8> {
        let (own, four) = (self.now.turn ^ 1, self.now.last[0]);
        match self.glance() {
            Glance::Loses => return Some(1),
            Glance::MustBlock(block) => self.play(block),
            _ => return None,
        }
        match self.glance() {
            Glance::Wins(moves) => Some(moves),
            Glance::MustBlock(block)
                if self.shape(block, own).has(Force::BareFour) && self.nodes < limit =>
            {
                self.play(block);
                Some(self.after_a_four(before, limit)? + 1)
            }
            Glance::Open => {
                // A four that the last one has nothing to do with could have been played first.
                let fours = self.now.fours[own % 2];
                let related = fours - (before - self.engine.in_line[four % POINTS]);
                Some(self.fours_from(related, limit)?.1)
            }
            _ => None,
        }
    }
}
