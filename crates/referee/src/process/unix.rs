//! The thread that asks does all the waiting. Handing each move to another would double its cost.

use std::{
    io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{ioctl_fionbio, ioctl_fionread},
    process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid},
};

use super::{Errors, StartError, tree};

/// A killed process is gone long before this, unless it is another user's.
const TIME_TO_DIE: Duration = Duration::from_millis(500);
/// What a pipe holds.
const PIPE_BYTES: usize = 64 * 1024;

pub struct Process {
    child: Child,
    /// A shell that leads the program's group, and kills it when its own input ends. So the
    /// program goes when we do, even if we are killed outright.
    guard: Child,
    /// Its descendants when it was asked to end, since some may have left the group.
    family: Vec<u32>,
    input: Option<PipeWriter>,
    /// The program's end of its input, which tells how much it has left unread.
    unread: PipeReader,
    sent: u64,
    /// What its input had no room for.
    unsent: Vec<u8>,
    output: PipeReader,
    error_pipe: Option<PipeReader>,
    errors: Errors,
    pub deadline: Instant,
}

impl Process {
    pub fn start(mut command: Command, errors: Errors) -> Result<Process, StartError> {
        let (unread, input) = io::pipe()?;
        let (output, its_output) = io::pipe()?;
        let (error_pipe, its_errors) = io::pipe()?;
        ioctl_fionbio(&input, true).map_err(io::Error::from)?;
        ioctl_fionbio(&error_pipe, true).map_err(io::Error::from)?;
        command.stdin(unread.try_clone()?);
        command.stdout(its_output).stderr(its_errors);

        let mut guard = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let group = Pid::from_child(&guard).as_raw_nonzero().get();
        let child = command.process_group(group).spawn().map_err(|error| {
            _ = guard.wait();
            StartError::of_spawn(error)
        })?;
        Ok(Process {
            child,
            guard,
            family: Vec::new(),
            input: Some(input),
            unread,
            sent: 0,
            unsent: Vec::new(),
            output,
            error_pipe: Some(error_pipe),
            errors,
            deadline: Instant::now(),
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        self.flush();
    }

    fn flush(&mut self) {
        if let Some(input) = self.input.as_mut().filter(|_| !self.unsent.is_empty())
            && let Ok(count) = input.write(&self.unsent)
        {
            self.unsent.drain(..count);
            self.sent += count as u64;
        }
    }

    /// Whether it is known to have read any of its input.
    pub fn has_read(&self) -> bool {
        ioctl_fionread(&self.unread).is_ok_and(|unread| unread < self.sent)
    }

    pub fn close_input(&mut self) {
        if self.status().is_none() {
            self.family = tree::family(self.id()).split_off(1);
        }
        self.input = None;
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }

    pub fn errors(&mut self) -> String {
        self.read_errors();
        self.errors.text()
    }

    /// Not inlined, as its buffer would be set up on every read.
    #[inline(never)]
    fn read_errors(&mut self) {
        let mut bytes = [0; PIPE_BYTES];
        match self.error_pipe.as_mut().map(|pipe| pipe.read(&mut bytes)) {
            Some(Ok(0)) => self.error_pipe = None,
            Some(Ok(count)) => self.errors.push(&bytes[..count]),
            _ => {}
        }
    }

    /// Waits for its output or its standard error, and says which can be read.
    fn wait(&self, time: Duration) -> io::Result<[bool; 2]> {
        let watch = |pipe| PollFd::new(pipe, PollFlags::IN);
        let mut pipes = [
            &self.output,
            self.error_pipe.as_ref().unwrap_or(&self.output),
        ]
        .map(watch);
        poll(&mut pipes, time.try_into().ok().as_ref())?;
        Ok(pipes.map(|it| !it.revents().is_empty()))
    }
}

impl Read for Process {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while let Some(time) = self.deadline.checked_duration_since(Instant::now()) {
            self.flush();
            let [has_output, has_errors] = self.wait(time)?;
            if has_errors {
                self.read_errors();
            }
            if has_output {
                return self.output.read(bytes);
            }
        }
        Err(ErrorKind::TimedOut.into())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut groups = vec![Pid::from_child(&self.guard)];
        if self.status().is_none() {
            // It may have made a group of its own.
            groups.push(Pid::from_child(&self.child));
            self.family.extend(tree::family(self.id()));
        }
        for &group in &groups {
            _ = kill_process_group(group, Signal::KILL);
        }
        tree::kill(self.family.drain(..));

        let began = Instant::now();
        for group in groups {
            // It fails once no child of ours is left in the group.
            while let Ok(ended) = waitpgid(group, WaitOptions::NOHANG)
                && began.elapsed() < TIME_TO_DIE
            {
                if ended.is_none() {
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
    }
}
