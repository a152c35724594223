use std::{
    io::Write,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use noughts_board::{excerpt, trim};

use super::cpu;
use crate::cli::lines::Lines;

/// How often a wait looks whether the match was interrupted.
const STOP_CHECK: Duration = Duration::from_millis(20);
/// How long a program has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(500);

/// An outside program that answers a line with a line. Dropping it ends it, and all that it started.
pub struct Program {
    child: Child,
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    is_late: bool,
    /// The CPU time that has been taken from it.
    cpu_time: Duration,
}

impl Program {
    /// Its remarks and blank lines are no answers.
    pub fn start(command: &str, is_remark: fn(&str) -> bool) -> Result<Program, String> {
        let mut child = shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("could not be started: {error}"))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.expect("both are piped");
        let ((questions, asked), (answered, answers)) =
            (mpsc::channel::<String>(), mpsc::channel());
        // Writing can block as well as reading.
        thread::spawn(move || {
            let lines = Lines::new(output).map_while(Result::ok);
            let mut output = lines
                .map(|line| trim(&line.text).to_owned())
                .filter(|line| !line.is_empty() && !is_remark(line));
            for question in asked {
                // A program that has closed its input may still have answered.
                _ = input.write_all((question + "\n").as_bytes());
                answered.send(output.next()?).ok()?;
            }
            Some(())
        });
        Ok(Program {
            child,
            questions: Some(questions),
            answers,
            is_late: false,
            cpu_time: Duration::ZERO,
        })
    }

    pub fn send(&self, line: String) {
        self.questions
            .as_ref()
            .map(|questions| questions.send(line));
    }

    /// The CPU time that it and its children have used since the last call.
    pub fn take_cpu_time(&mut self) -> Option<Duration> {
        let total = cpu::of_group(self.child.id())?;
        total.checked_sub(std::mem::replace(&mut self.cpu_time, total))
    }

    /// The answer, or why there is none.
    pub fn ask(
        &mut self,
        question: String,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<String, String> {
        let began = Instant::now();
        self.send(question);
        while began.elapsed() < patience && !stop.load(Ordering::Relaxed) {
            match self
                .answers
                .recv_timeout(STOP_CHECK.min(patience.saturating_sub(began.elapsed())))
            {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(match self.await_end() {
                        Some(status) => format!("ended without answering ({status})"),
                        None => "closed its output without answering".to_owned(),
                    });
                }
            }
        }
        self.is_late = true;
        Err(format!(
            "was late: no answer within {} s",
            patience.as_secs_f64()
        ))
    }

    fn await_end(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        self.questions = None;
        while began.elapsed() < GRACE && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if !self.is_late && self.questions.is_some() {
            self.await_end();
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn not_a_cell(answer: &str) -> String {
    format!("answered \"{}\", which is not a cell", excerpt(answer))
}

/// In a group of its own, so that whatever the shell starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}
