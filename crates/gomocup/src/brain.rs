use std::time::Duration;

use noughts_board::{Cell, Game, Rules, excerpt, trim};

use crate::{
    Limits,
    stones::Stones,
    words::{keyword, numbers, point},
};

const ABOUT: &str = concat!(
    "name=\"Noughts\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// What to do about a manager's line.
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Nothing,
    Say(String),
    /// Choose a move in this unfinished game, and give it to [`Brain::play`].
    Think(Game),
    End,
}

/// An engine's side of the conversation. A move or a board that it refuses changes nothing.
pub struct Brain {
    rules: Rules,
    least_bytes: u64,
    /// `None` until a board of the right size has been started.
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    arriving: Option<Result<Stones, String>>,
    limits: Limits,
}

impl Brain {
    /// It plays by these rules only, and with at least so much memory.
    pub fn new(rules: Rules, least_bytes: u64) -> Brain {
        Brain {
            rules,
            least_bytes,
            stones: None,
            arriving: None,
            limits: Limits::default(),
        }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub fn hear(&mut self, line: &str) -> Response {
        let response = self.obey(trim(line));
        response.unwrap_or_else(|cause| Response::Say(format!("ERROR {cause}")))
    }

    /// Makes the move that was chosen in so much time, and returns the line that tells it.
    pub fn play(&mut self, cell: Cell, time: Duration) -> String {
        if let Some(stones) = &mut self.stones {
            stones.own = stones.own.with(cell);
        }
        self.limits.spend(time);
        point(cell)
    }

    fn obey(&mut self, line: &str) -> Result<Response, String> {
        let (word, rest) = keyword(line);
        let (rules, ok) = (self.rules, Response::Say("OK".to_owned()));
        match (word.as_str(), self.arriving.take()) {
            ("END", _) => Ok(Response::End),
            ("", arriving) => {
                self.arriving = arriving;
                Ok(Response::Nothing)
            }
            ("DONE", Some(stones)) => self.stones().and(stones).and_then(|it| self.think(it)),
            (_, Some(stones)) => {
                self.arriving = Some(stones.and_then(|it| it.with_line(rules, line)));
                Ok(Response::Nothing)
            }
            ("BOARD", _) => {
                self.arriving = Some(Ok(Stones::default()));
                Ok(Response::Nothing)
            }
            ("START", _) => (self.start(numbers(rest).map(|[side]| [side, side]))).and(Ok(ok)),
            ("RECTSTART", _) => self.start(numbers(rest)).and(Ok(ok)),
            ("RESTART", _) => {
                self.stones()?;
                self.start(Some(self.size())).and(Ok(ok))
            }
            ("BEGIN", _) => self.think(self.stones()?),
            ("TURN", _) => {
                let mut stones = self.stones()?;
                stones.theirs = stones.theirs.with(stones.vacancy(rules, rest)?);
                self.think(stones)
            }
            ("TAKEBACK", _) => {
                self.stones = Some(self.stones()?.without(rules, rest)?);
                Ok(ok)
            }
            // A manager reads no answer to this, so a fault waits for the next move.
            ("INFO", _) => {
                self.limits.learn(rest);
                Ok(Response::Nothing)
            }
            ("ABOUT", _) => Ok(Response::Say(ABOUT.to_owned())),
            _ => Ok(Response::Say(format!("UNKNOWN {}", excerpt(&word)))),
        }
    }

    fn size(&self) -> [u8; 2] {
        [self.rules.columns(), self.rules.rows()]
    }

    fn start(&mut self, size: Option<[u8; 2]>) -> Result<(), String> {
        let [columns, rows] = self.size();
        self.stones = (size == Some(self.size())).then(Stones::default);
        self.limits.start_game();
        (self.stones.map(drop)).ok_or_else(|| format!("the board must be {columns} by {rows}"))
    }

    fn stones(&self) -> Result<Stones, String> {
        let side = self.rules.columns();
        (self.stones).ok_or_else(|| format!("there is no board yet: send START {side}"))
    }

    fn think(&mut self, stones: Stones) -> Result<Response, String> {
        if self.limits.has_other_rule {
            return Err("the rule must be 0, by which five or more in a row win".to_owned());
        } else if (self.limits.memory_bytes).is_some_and(|bytes| bytes < self.least_bytes) {
            return Err(format!("max_memory must be at least {}", self.least_bytes));
        }
        let game = stones.game(self.rules)?;
        self.stones = Some(stones);
        Ok(Response::Think(game))
    }
}
