//! A league's report: one page that needs no network. Its tables are written here, so that they
//! show wherever it is opened. The scripts in `report/` add the games and the forfeits.

mod data;
mod tables;

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use html_escape::encode_text;
use sha2::{Digest, Sha256};

use crate::{League, Standings, counted, left_out};

const FONT: &[u8] = include_bytes!("../../../../public/fonts/fredoka.woff2");
const FONT_LICENCE: &str = include_str!("../../../../public/fonts/OFL.txt");
const SPRITE: &str = include_str!("../../../../public/sprite.svg");
const STYLE: &str = concat!(
    include_str!("../../../../style/tokens.css"),
    include_str!("../../../../style/logo.css"),
    include_str!("../../report/page.css"),
    include_str!("../../report/ranking.css"),
    include_str!("../../report/cross-table.css"),
    include_str!("../../report/replay.css"),
    include_str!("../../report/forfeits.css"),
);
const THEME_SCRIPT: &str = include_str!("../../report/theme.js");
const SCRIPT: &str = concat!(
    include_str!("../../report/page.js"),
    include_str!("../../report/board.js"),
    include_str!("../../report/replay.js"),
    include_str!("../../report/pairs.js"),
    include_str!("../../report/forfeits.js"),
);

pub struct Report<'a> {
    pub league: &'a League,
    pub standings: &'a Standings<'a>,
    pub title: &'a str,
    /// As people call the rules.
    pub game: &'a str,
    /// The address of a copy of the app, in whose Review a game can be opened.
    pub site: &'a str,
    /// What was in a folder of programs, but is none.
    pub left_out: &'a [String],
}

impl Report<'_> {
    pub fn write(&self, page: &mut impl Write) -> io::Result<()> {
        let hash = |script| BASE64_STANDARD.encode(Sha256::digest(script));
        write!(
            page,
            include_str!("../../report/page.html"),
            title = encode_text(self.title),
            hashes = format_args!("'sha256-{}' 'sha256-{}'", hash(THEME_SCRIPT), hash(SCRIPT)),
            theme_script = THEME_SCRIPT,
            font_licence = FONT_LICENCE,
            font = BASE64_STANDARD.encode(FONT),
            style = STYLE,
            sprite = SPRITE,
            players = self.standings.rows.len(),
            summary = encode_text(&self.summary()),
            notes = self.notes(),
            ranking = tables::ranking(self.standings),
            out_of = match self.league.is_finished() {
                true => format!(", out of {}", self.league.plan().games),
                false => " so far".to_owned(),
            },
            cross_table = tables::cross_table(self.standings),
        )?;
        data::write(self, page)?;
        writeln!(page, "<script>{SCRIPT}</script></body></html>")
    }

    fn summary(&self) -> String {
        let plan = self.league.plan();
        let levels = plan.players.iter().filter(|it| it.is_level).count();
        let kinds = [(plan.players.len() - levels, "program"), (levels, "level")];
        let kinds = (kinds.iter().filter(|it| it.0 > 0)).map(|&(count, noun)| counted(count, noun));
        format!(
            "{} · {} · {}, {} for each pair · {} a move · seed {}",
            self.game,
            Vec::from_iter(kinds).join(" and "),
            counted(self.league.size(), "game"),
            plan.games,
            counted(plan.seconds(), "second"),
            plan.seed
        )
    }

    fn notes(&self) -> String {
        let (played, size) = (self.league.records().len(), self.league.size());
        let notes = [
            (played < size).then(|| {
                format!("Unfinished: {played} of {size} games are played. Run the same command again to carry on.")
            }),
            (self.standings.lack_variety()).then(|| Standings::ON_VARIETY.to_owned()),
            left_out(self.left_out),
        ];
        let notes = notes.iter().flatten();
        (notes.map(|note| format!("<p class=\"note\">{}</p>", encode_text(note)))).collect()
    }
}
