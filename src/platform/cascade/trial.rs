//! Tries a rung in a child process, so that a driver which crashes or hangs costs only that rung.

use super::{FailureReach, Rung, RungFailure};
use crate::platform::environment::EnvironmentChanges;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const COMMAND: &str = "try-rung";
/// Marks the child's result line, as drivers print to stdout too.
const RESULT_PREFIX: &str = "niebla-trial: ";
/// The limit leaves time for a Pentium III to read a driver from a cold disk.
const TIME_LIMIT: Duration = Duration::from_secs(8);
/// A process stuck in the kernel outlasts even a kill.
const MAX_WAIT_FOR_EXIT: Duration = Duration::from_millis(500);

pub type TrialResult = Result<(), RungFailure>;

pub struct Trial(Child);

impl Trial {
    /// A rung that is known to be good skips linking every shader.
    pub fn start(
        rung: &Rung,
        variables: &EnvironmentChanges,
        is_known_good: bool,
        stdin: io::Result<Stdio>,
    ) -> Result<Self, RungFailure> {
        stdin
            .and_then(|stdin| spawn(rung, variables, is_known_good, stdin))
            .map(Self)
            .map_err(|error| FailureReach::Route.with_reason(format_args!("cannot start a process to try it: {error}")))
    }

    pub fn wait_for_result(mut self) -> TrialResult {
        let limit = time_limit();
        match read_result_within(self.0.stdout.take().expect("it was piped"), limit) {
            Ok(result) => result,
            Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                Err(FailureReach::Hang.with_reason(format_args!("the driver hung for {} s", limit.as_secs_f32())))
            }
            Err(_) => {
                let status = wait_briefly(&mut self.0).map(|status| format!(" ({status})"));
                Err(FailureReach::Rung.with_reason(format_args!("the driver crashed{}", status.unwrap_or_default())))
            }
        }
    }
}

impl Drop for Trial {
    /// Kills the child: its result is no longer needed, and a driver can hang on exit too.
    fn drop(&mut self) {
        let _ = self.0.kill();
        wait_briefly(&mut self.0);
    }
}

fn read_result(output: impl io::Read) -> io::Result<TrialResult> {
    for line in BufReader::new(output).split(b'\n') {
        if let Some(Ok(result)) = line?.strip_prefix(RESULT_PREFIX.as_bytes()).map(serde_json::from_slice) {
            return Ok(result);
        }
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}

/// Starts no thread, as one would keep the parent from setting the variables that choose the driver.
#[cfg(unix)]
fn read_result_within(output: ChildStdout, limit: Duration) -> io::Result<TrialResult> {
    struct TimedReader {
        output: ChildStdout,
        start: Instant,
        limit: Duration,
    }

    impl io::Read for TimedReader {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            use std::os::fd::AsRawFd;
            loop {
                let time_left = self.limit.checked_sub(self.start.elapsed()).ok_or(io::ErrorKind::TimedOut)?;
                if crate::platform::process::poll_descriptor(self.output.as_raw_fd(), libc::POLLIN, time_left) != 0 {
                    return self.output.read(buffer);
                }
            }
        }
    }

    read_result(TimedReader { output, start: Instant::now(), limit })
}

#[cfg(windows)]
fn read_result_within(output: ChildStdout, limit: Duration) -> io::Result<TrialResult> {
    let (sender, receiver) = std::sync::mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(read_result(output)))?;
    receiver.recv_timeout(limit).unwrap_or(Err(io::ErrorKind::TimedOut.into()))
}

/// Sends the result from the child to its parent, through stdout.
pub fn print_result(result: &TrialResult) -> io::Result<()> {
    writeln!(io::stdout(), "\n{RESULT_PREFIX}{}", serde_json::to_string(result)?)
}

fn spawn(rung: &Rung, variables: &EnvironmentChanges, is_known_good: bool, stdin: Stdio) -> io::Result<Child> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(COMMAND).arg(serde_json::to_string(&(rung, is_known_good))?);
    for (name, value) in variables {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    // `LP_NO_RAST` makes llvmpipe draw nothing, for timing the rest of a frame. That must not fail the trial.
    command.env_remove("LP_NO_RAST");
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

pub fn time_limit() -> Duration {
    let seconds = std::env::var("NIEBLA_TRIAL_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    seconds.and_then(|seconds| Duration::try_from_secs_f32(seconds).ok()).unwrap_or(TIME_LIMIT)
}

fn wait_briefly(child: &mut Child) -> Option<ExitStatus> {
    let start = Instant::now();
    loop {
        match child.try_wait() {
            Ok(None) if start.elapsed() < MAX_WAIT_FOR_EXIT => thread::sleep(Duration::from_millis(1)),
            status => return status.ok().flatten(),
        }
    }
}
