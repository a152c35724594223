use std::{
    io,
    process::ExitStatus,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use noughts_board::{excerpt, plain_words, trim};
use noughts_league::{Fault, Forfeit};

use crate::{
    Lines,
    allowance::Allowance,
    launch::Launch,
    process::{Errors, Process, StartError},
};

/// How long a program has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(500);
/// So many letters of an answer or a complaint are kept.
const LONGEST_QUOTE: usize = 200;
/// The earlier questions in a command that repeats a fault, which must still be fit to paste.
const LONGEST_HISTORY: usize = 1600;
/// A shell's exit statuses for a command that it cannot run, and for one that it cannot find.
const NOT_RUN: [i32; 2] = [126, 127];

/// An outside program that answers a line with a line. Dropping it kills it, and all that it started.
pub struct Program {
    lines: Lines<Process>,
    launch: Launch,
    is_remark: fn(&str) -> bool,
    /// What it has been sent since that was last forgotten. The last question begins at `asked`.
    transcript: String,
    asked: usize,
    has_forgotten: bool,
    /// The time that it had for the last question.
    time: Duration,
    answer: Option<String>,
    has_answered: bool,
    /// The CPU time that has been taken from it.
    cpu_time: Duration,
}

/// What it did wrong, in words that follow its name.
pub struct Lapse(pub Fault, pub String);

impl Lapse {
    pub fn not_a_cell(answer: &str) -> Lapse {
        let cause = format!("answered \"{}\", which is not a cell", excerpt(answer));
        Lapse(Fault::NotAMove, cause)
    }
}

impl Program {
    /// Its remarks and blank lines are no answers.
    pub fn start(
        launch: &Launch,
        is_remark: fn(&str) -> bool,
        shows_errors: bool,
    ) -> Result<Program, StartError> {
        Ok(Program {
            lines: Lines::new(Process::start(
                launch.command()?,
                Errors::new(shows_errors),
            )?),
            launch: launch.clone(),
            is_remark,
            transcript: String::new(),
            asked: 0,
            has_forgotten: false,
            time: Duration::ZERO,
            answer: None,
            has_answered: false,
            cpu_time: Duration::ZERO,
        })
    }

    /// For a protocol in which each question stands alone. A fault may still need the earlier
    /// ones, so they are kept while all of them fit.
    pub fn forget_long_history(&mut self) {
        self.has_forgotten |= self.transcript.len() > LONGEST_HISTORY;
        if self.has_forgotten {
            self.transcript.clear();
        }
    }

    pub fn send(&mut self, question: &str) {
        self.asked = self.transcript.len();
        self.transcript.extend([question, "\n"]);
        (self.lines.source()).send(&self.transcript.as_bytes()[self.asked..]);
    }

    /// The CPU time that it and its children have used since the last call.
    pub fn take_cpu_time(&mut self) -> Option<Duration> {
        let total = self.lines.source().usage()?.cpu;
        total.checked_sub(std::mem::replace(&mut self.cpu_time, total))
    }

    pub fn ask(
        &mut self,
        question: &str,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<&str, Lapse> {
        (self.answer, self.time) = (None, time);
        self.send(question);
        let answer = self.await_answer(time, stop)?;
        self.has_answered = true;
        Ok(self.answer.insert(answer))
    }

    fn await_answer(&mut self, time: Duration, stop: &AtomicBool) -> Result<String, Lapse> {
        let (mut allowance, mut looked) = (Allowance::new(time), Instant::now());
        let mut is_last_chance = false;
        loop {
            self.lines.source().deadline = Instant::now() + allowance.slice();
            loop {
                match self.lines.next() {
                    None => return Err(self.ending()),
                    Some(Err(_)) => break,
                    Some(Ok(line)) => match trim(&line.text) {
                        text if text.is_empty() || (self.is_remark)(text) => {}
                        text => return Ok(text.to_owned()),
                    },
                }
            }
            let process = self.lines.source();
            let has_failed = process.status().is_some_and(|it| !it.success());
            match (is_last_chance, has_failed) {
                // A child of its own may have kept its output open.
                (true, true) => return Err(self.ending()),
                (true, false) => break,
                _ if stop.load(Ordering::Relaxed) => break,
                _ => {}
            }
            // It may have answered since its output was last read, so that is read once more.
            let waited = std::mem::replace(&mut looked, Instant::now()).elapsed();
            is_last_chance = has_failed || allowance.is_spent_after(waited, process.usage());
        }
        let start = match self.has_answered {
            true => "",
            false => " of its start",
        };
        let cause = format!("was late: no answer within {} s{start}", time.as_secs_f64());
        Err(Lapse(Fault::Late, cause))
    }

    /// How it came to give no answer.
    fn ending(&mut self) -> Lapse {
        let has_begun = self.has_answered || self.lines.source().has_read();
        let Some(status) = self.end() else {
            return Lapse(
                Fault::Crashed,
                "closed its output without answering".to_owned(),
            );
        };
        let errors = self.lines.source().errors();
        let is_not_run = status.code().is_some_and(|it| NOT_RUN.contains(&it));
        let is_refused = !status.success() && self.launch.is_named_in(&errors);
        let (fault, cause) = match !has_begun && (is_not_run || is_refused) {
            true => (Fault::NotStarted, "could not be started"),
            false => (Fault::Crashed, "ended without answering"),
        };
        // If it ended by choice, its last words are only what it was logging.
        let last_words = match status.success() {
            true => Some("it must go on reading lines"),
            false => errors.lines().last(),
        };
        let gist = named_error(&errors).or(last_words).map(|line| {
            format!(
                ": {}",
                shortened(&Vec::from_iter(plain_words(line)).join(" "))
            )
        });
        Lapse(
            fault,
            format!("{cause} ({status}){}", gist.unwrap_or_default()),
        )
    }

    /// Closes its input, and gives it a moment to end by itself.
    pub fn end(&mut self) -> Option<ExitStatus> {
        let process = self.lines.source();
        process.close_input();
        process.deadline = Instant::now() + GRACE;
        _ = io::copy(process, &mut io::sink());
        while Instant::now() < process.deadline && process.status().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        process.status()
    }

    /// Kills it, so that no late answer is taken for the next.
    pub fn forfeit(mut self, Lapse(kind, cause): Lapse) -> Forfeit {
        // One that waits for the end of its input would answer at once if that came.
        let wait = (kind == Fault::Late).then_some(self.time);
        Forfeit {
            kind,
            cause,
            sent: self.transcript[self.asked..].trim_end().to_owned(),
            answer: self.answer.as_deref().map(shortened),
            stderr: self.lines.source().errors(),
            repeat: self.launch.with_input(&self.transcript, wait),
        }
    }
}

/// The line of a complaint that says most. Python ends with it, but Node goes on for a while.
fn named_error(errors: &str) -> Option<&str> {
    errors.lines().rfind(|line| {
        let first = line.split([':', ' ']).next().unwrap_or_default();
        first.ends_with("Error") || first.ends_with("Exception")
    })
}

fn shortened(text: &str) -> String {
    let ellipsis = text.chars().nth(LONGEST_QUOTE).map(|_| '…');
    text.chars().take(LONGEST_QUOTE).chain(ellipsis).collect()
}
