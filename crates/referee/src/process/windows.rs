//! The program runs in a job object, which kills all that it started once our handle to it
//! closes: when it is dropped, or when we end in any way. A pipe cannot be read with a timeout
//! here, so each has a thread.

use std::{
    io::{self, Cursor, ErrorKind, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::{Errors, StartError};

/// For its last words to come through the thread that reads them.
const TIME_FOR_ERRORS: Duration = Duration::from_millis(50);

pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    received: Cursor<Vec<u8>>,
    errors: Arc<Mutex<Errors>>,
    /// Nothing is sent on it. It closes when the standard error does.
    errors_end: Receiver<()>,
    pub deadline: Instant,
}

impl Process {
    pub fn start(mut command: Command, errors: Errors) -> Result<Process, StartError> {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        let spawned = command.wrap(JobObject).wrap(KillOnDrop).spawn();
        let mut child = spawned.map_err(StartError::of_spawn)?;
        let mut stdin = child.stdin().take().expect("it is piped");
        let stdout = child.stdout().take().expect("it is piped");
        let stderr = child.stderr().take().expect("it is piped");

        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|it| stdin.write_all(&it)))?;
        // Without room of its own, so that a flood waits in the program.
        let (written, output) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || chunks(stdout).try_for_each(|it| written.send(it)))?;
        let (errors, (open, errors_end)) = (Arc::new(Mutex::new(errors)), mpsc::channel());
        let kept = Arc::clone(&errors);
        thread::Builder::new().spawn(move || {
            for chunk in chunks(stderr) {
                (kept.lock().unwrap_or_else(PoisonError::into_inner)).push(&chunk);
            }
            drop(open);
        })?;
        Ok(Process {
            child,
            input: Some(input),
            output,
            received: Cursor::default(),
            errors,
            errors_end,
            deadline: Instant::now(),
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            _ = input.send(bytes.to_vec());
        }
    }

    /// Whether it is known to have read any of its input.
    pub fn has_read(&self) -> bool {
        false
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }

    pub fn errors(&mut self) -> String {
        _ = self.errors_end.recv_timeout(TIME_FOR_ERRORS);
        (self.errors.lock().unwrap_or_else(PoisonError::into_inner)).text()
    }
}

fn chunks(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut bytes = [0; 8192];
    std::iter::from_fn(move || {
        let count = pipe.read(&mut bytes).ok().filter(|&count| count > 0)?;
        Some(bytes[..count].to_vec())
    })
}

impl Read for Process {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.received.position() == self.received.get_ref().len() as u64 {
            let time = self.deadline.checked_duration_since(Instant::now());
            match self.output.recv_timeout(time.ok_or(ErrorKind::TimedOut)?) {
                Ok(chunk) => self.received = Cursor::new(chunk),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.received.read(bytes)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.start_kill();
    }
}
