use std::{fmt::Write, time::Duration};

use indicatif::{
    HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle, style::TemplateError,
};

/// Games played and the time left, if standard error is a terminal. Dropping it clears it.
pub fn bar(played: u64, games: u64) -> Result<ProgressBar, TemplateError> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}  {left}")?;
    // Until a game has ended there is no pace to go by.
    let style = style.with_key("left", move |state: &ProgressState, to: &mut dyn Write| {
        if state.pos() > played {
            _ = write!(to, "{:#} left", HumanDuration(state.eta()));
        }
    });
    let bar = ProgressBar::new(games).with_style(style);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    // Games played before now say nothing of the pace.
    bar.set_position(played);
    bar.reset_eta();
    // Drawn by the clock, so that many quick games cost no more than a few slow ones.
    bar.enable_steady_tick(Duration::from_millis(250));
    Ok(bar)
}
