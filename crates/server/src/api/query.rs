//! The parameters of a game.

use std::fmt::Display;

use noughts_board::{Mark, Rules, excerpt, trim};
use noughts_search::{Level, Temperature};
use utoipa::IntoParams;

use crate::api::error::ApiError;

/// The level of each `aiMode`.
const MODES: [Level; 5] = [
    Level::Master,
    Level::Creative,
    Level::Minimax,
    Level::Novice,
    Level::Neural,
];

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Query {
    /// Sets both sides: 0 "Expert" is `master`, 1 "Creative" is `creative`, 2 "Min Max" is
    /// `minimax`, 3 "Random" is `novice` and 4 "TensorFlow" is `neural`.
    #[param(rename = "aiMode", value_type = Option<u8>, minimum = 0, maximum = 4, default = 0)]
    pub mode: Level,
    /// How freely `creative` and `neural` play. The default is 1.5 in mode 1, else 0.1.
    #[param(value_type = Option<f64>, minimum = 0, maximum = 2)]
    pub temperature: Temperature,
    /// A rule set, such as `5x5k4`, `3x3k3e`, `ultimate`, `gomoku` or `gravity`.
    #[param(value_type = Option<String>, default = "3x3k3")]
    pub rules: Rules,
    /// The mark that starts, `x` or `o`. The default is random.
    #[param(value_type = Option<String>, example = "x")]
    pub first: Option<Mark>,
    /// The same seed gives the same game.
    pub seed: Option<u64>,
    /// A level for X, in place of the mode's.
    #[param(value_type = Option<String>, example = "expert")]
    pub x: Option<Level>,
    /// A level for O, in place of the mode's.
    #[param(value_type = Option<String>, example = "neural")]
    pub o: Option<Level>,
}

impl Query {
    pub fn parse(query: &str) -> Result<Query, ApiError> {
        let mode = read(query, "aiMode", mode)?.unwrap_or(MODES[0]);
        let usual = Temperature::from_tenths(if mode == Level::Creative { 15 } else { 1 });
        Ok(Query {
            mode,
            temperature: read(query, "temperature", str::parse)?.unwrap_or(usual),
            rules: read(query, "rules", rules)?.unwrap_or(noughts_games::DEFAULT_RULES),
            first: read(query, "first", mark)?,
            seed: read(query, "seed", seed)?,
            x: read(query, "x", str::parse)?,
            o: read(query, "o", str::parse)?,
        })
    }
}

/// As on the pages, an empty value counts as left out, and the last of several wins.
fn read<T, E: Display>(
    query: &str,
    parameter: &'static str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>, ApiError> {
    let values = form_urlencoded::parse(query.as_bytes())
        .filter(|(name, value)| name.eq_ignore_ascii_case(parameter) && !trim(value).is_empty());
    let parsed = values.last().map(|(_, value)| parse(trim(&value)));
    parsed.transpose().map_err(|cause| ApiError::Parameter {
        parameter,
        cause: cause.to_string(),
    })
}

fn mode(word: &str) -> Result<Level, String> {
    let level = word.parse().ok().and_then(|mode: usize| MODES.get(mode));
    level
        .copied()
        .ok_or_else(|| is_not(word, "0, 1, 2, 3 or 4"))
}

fn rules(word: &str) -> Result<Rules, String> {
    noughts_games::rules(word).map_err(|cause| is_not(word, format_args!("a rule set: {cause}")))
}

fn mark(word: &str) -> Result<Mark, String> {
    let is_named = |mark: &Mark| mark.name().eq_ignore_ascii_case(word);
    let mark = Mark::BOTH.into_iter().find(is_named);
    mark.ok_or_else(|| is_not(word, "x or o"))
}

fn seed(word: &str) -> Result<u64, String> {
    word.parse()
        .map_err(|_| is_not(word, format_args!("a whole number from 0 to {}", u64::MAX)))
}

fn is_not(word: &str, expected: impl Display) -> String {
    format!("\"{}\" is not {expected}", excerpt(word))
}
