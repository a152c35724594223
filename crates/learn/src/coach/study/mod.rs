//! What is known of a game's positions, and of others that were tried from them.
//!
//! Every number that is shown of a position comes from its one list of lines. A move is worth what
//! the position after it is worth, and a position what its best move is. So whatever is learnt
//! anywhere reaches every position that it bears on.

mod job;
mod node;
mod runner;
mod sequel;
mod worth;

pub use job::{DEEPEST, GLANCE, Job, LOOK, SETTLED, THOROUGH, Task};
use node::Node;
use noughts_board::{Cell, Game};
use noughts_search::{Findings, Value};
pub use runner::Runner;
pub use worth::{Line, Worth};

/// So many positions are remembered besides the game's and those that lead to the one shown.
const TRIALS: usize = 128;

/// Each position has a *place*: the game's come first, by ply, and then the trials.
pub struct Study {
    game: Game,
    nodes: Vec<Node>,
    /// Changes whenever anything that can be read here does.
    pub revision: u32,
}

impl Study {
    pub fn new(game: Game) -> Study {
        let (mut nodes, mut rest, mut played) = (Vec::new(), game.clone(), None);
        for ply in (0..=game.moves().len()).rev() {
            let children = played.iter().map(|&cell| (cell, ply + 1)).collect();
            nodes.push(Node {
                played,
                children,
                ..Node::new(&rest, ply.checked_sub(1))
            });
            played = rest.undo();
        }
        nodes.reverse();
        let mut study = Study {
            game,
            nodes,
            revision: 0,
        };
        study.refresh(study.game.moves().len());
        study
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn lines(&self, place: usize) -> &[Line] {
        &self.nodes[place].lines
    }

    pub fn line(&self, place: usize, cell: Cell) -> Option<&Line> {
        self.nodes[place].line(cell)
    }

    pub fn worth(&self, place: usize) -> Option<Worth> {
        self.nodes[place].worth
    }

    /// `Unknown` unless it is proven.
    pub fn value(&self, place: usize) -> Value {
        self.worth(place).map_or(Value::Unknown, |it| it.value)
    }

    pub fn findings(&self, place: usize) -> Option<&Findings> {
        self.nodes[place].findings.as_ref()
    }

    pub fn choices(&self, place: usize) -> usize {
        self.nodes[place].legal.len()
    }

    /// The game that leads to a place.
    pub fn game_at(&self, mut place: usize) -> Game {
        let (mut game, mut tried) = (self.game.clone(), Vec::new());
        while place > game.moves().len()
            && let Some(parent) = self.nodes[place].parent
        {
            let children = self.nodes[parent].children.iter();
            tried.extend(children.filter(|it| it.1 == place).map(|it| it.0));
            place = parent;
        }
        while game.moves().len() > place {
            game.undo();
        }
        tried.iter().rev().for_each(|&cell| _ = game.play(cell));
        game
    }

    /// The place after these legal moves from a ply of the game. Other trials' places may change.
    pub fn reach(&mut self, ply: usize, tried: &[Cell]) -> usize {
        let own = self.game.moves().len() + 1;
        if self.nodes.len() > own + tried.len() + TRIALS {
            self.nodes.truncate(own);
            self.nodes
                .iter_mut()
                .for_each(|node| node.children.retain(|it| it.1 < own));
            (0..own).for_each(|place| self.refresh(place));
        }
        tried
            .iter()
            .fold(ply, |place, &cell| self.after(place, cell))
    }

    /// The place after a legal move.
    pub fn after(&mut self, place: usize, cell: Cell) -> usize {
        if let Some(child) = self.nodes[place].child(cell) {
            return child;
        }
        let (child, mut game) = (self.nodes.len(), self.game_at(place));
        _ = game.play(cell);
        let mut node = Node::new(&game, Some(place));
        node.given = node.given.or(self.value_after(place, cell));
        self.nodes.push(node);
        self.nodes[place].children.push((cell, child));
        self.refresh(child);
        child
    }

    fn value_after(&self, place: usize, cell: Cell) -> Option<Value> {
        let worth = self.line(place, cell)?.worth;
        worth.is_proven().then_some(worth.value.opposite())
    }

    /// Makes a position's numbers anew, and then those of the positions that depend on them.
    fn refresh(&mut self, place: usize) {
        let mut stale = vec![place];
        while let Some(place) = stale.pop() {
            let (lines, worth) = self.nodes[place].appraise(&self.nodes);
            let node = &mut self.nodes[place];
            if (lines.first(), worth) != (node.lines.first(), node.worth) {
                stale.extend(node.parent);
            } else if lines == node.lines {
                continue;
            }
            (node.lines, node.worth) = (lines, worth);
            self.revision = self.revision.wrapping_add(1);
            for (cell, child) in node.children.clone() {
                let given = self.value_after(place, cell);
                if given.is_some() && self.nodes[child].given.is_none() {
                    self.nodes[child].given = given;
                    stale.push(child);
                }
            }
        }
    }
}
