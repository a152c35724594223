use noughts_board::{Cell, Game};
use noughts_search::{
    Analysis, Dice, Goal, Inquiry, Level, Memory, Player, Progress, Sliced, Value, Variation,
};

use super::{
    Engine,
    bits::bit,
    board::Board,
    chooser::Chooser,
    features::{SURE, opinion},
    style::Style,
};

/// A line is played out for so many plies.
const LONGEST: u8 = 12;

/// Proves the value of every move, and then plays on perfectly from the best, a ply at a time.
pub struct Lines {
    engine: Engine,
    game: Game,
    wanted: usize,
    budget: u64,
    inquiry: Inquiry,
    /// Empty until the inquiry is over.
    lines: Vec<Variation>,
    /// The line whose next move is being chosen.
    choosing: Option<(usize, Chooser)>,
    master: Player,
    /// The nodes of the choosers that have ended.
    spent: u64,
}

impl Lines {
    pub fn new(engine: &Engine, game: &Game, wanted: usize, budget: u64) -> Lines {
        let mut inquiry = Inquiry::new(game, engine);
        inquiry.pursue(Goal::Values, budget / 2);
        let master = Player::new(Level::Master, std::sync::Arc::new(engine.clone()));
        Lines {
            master: master.with_memory(Memory::default()),
            engine: engine.clone(),
            game: game.clone(),
            wanted,
            budget,
            inquiry,
            lines: Vec::new(),
            choosing: None,
            spent: 0,
        }
    }

    fn first_moves(&self) -> Vec<Variation> {
        let (board, findings) = (Board::new(self.game.position()), self.inquiry.findings());
        let line = |cell: Cell| {
            let (value, liking) = (
                findings.of(cell).value,
                opinion(&self.engine.network, &board, bit(cell)),
            );
            let log_odds = match value {
                Value::Win => SURE,
                Value::Draw => 0.0,
                Value::Loss => -SURE,
                Value::Unknown => liking.clamp(-SURE / 2.0, SURE / 2.0),
            };
            (liking, Variation::new(vec![cell], 1, value, log_odds))
        };
        let mut lines: Vec<_> = self.game.legal_moves().iter().map(line).collect();
        lines.sort_by(|a, b| (b.1.percent.cmp(&a.1.percent)).then(b.0.total_cmp(&a.0)));
        lines.into_iter().take(self.wanted).map(|it| it.1).collect()
    }

    /// The search for the next move of the shortest line that can go on.
    fn next_chooser(&self) -> Option<(usize, Chooser)> {
        let played_out = |(index, line): (usize, &Variation)| {
            let mut game = self.game.clone();
            line.moves.iter().try_for_each(|&it| game.play(it)).ok()?;
            (line.depth < LONGEST && game.outcome().is_none()).then_some((index, game))
        };
        let open = self.lines.iter().enumerate().filter_map(played_out);
        let (index, game) = open.min_by_key(|(_, game)| game.moves().len())?;
        let dice = Dice::new(&game, 0);
        Some((
            index,
            Chooser::new(&self.engine, &game, Style::SOUND, &self.master, dice),
        ))
    }
}

impl Sliced<()> for Lines {
    fn step(&mut self, nodes: u32) -> Progress<()> {
        let nodes = nodes.min(
            self.budget
                .saturating_sub(self.nodes())
                .try_into()
                .unwrap_or(nodes),
        );
        if self.lines.is_empty() {
            if self.inquiry.step(nodes) == Progress::Done(()) {
                self.lines = self.first_moves();
            }
            return Progress::Working;
        }
        let chooser = self.choosing.take().or_else(|| self.next_chooser());
        let Some((index, mut chooser)) = chooser else {
            return Progress::Done(());
        };
        match chooser.step(nodes) {
            Progress::Working => self.choosing = Some((index, chooser)),
            Progress::Done(choice) => {
                self.spent += chooser.nodes();
                self.lines[index].moves.push(choice.cell);
                self.lines[index].depth += 1;
            }
        }
        match self.nodes() < self.budget {
            true => Progress::Working,
            false => Progress::Done(()),
        }
    }

    fn nodes(&self) -> u64 {
        self.inquiry.nodes() + self.spent + self.choosing.as_ref().map_or(0, |it| it.1.nodes())
    }
}

impl Analysis for Lines {
    fn lines(&self) -> Vec<Variation> {
        self.lines.clone()
    }
}
