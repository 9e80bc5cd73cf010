//! Tries a rung in a child process, so that a driver which crashes or hangs costs only that rung.

use super::{Failure, Reach, Rung, environment};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

pub const COMMAND: &str = "try-rung";
/// Marks the child's result line, as drivers print to stdout too.
const MARKER: &str = "niebla-trial: ";
/// The limit leaves time for a Pentium III to read a driver from a cold disk.
const TIME_LIMIT: Duration = Duration::from_secs(8);
/// A process stuck in the kernel outlasts even a kill.
const LONGEST_WAIT_FOR_EXIT: Duration = Duration::from_millis(500);

pub type Verdict = Result<(), Failure>;

pub struct Trial(Child);

impl Trial {
    /// A rung that is known to be good skips linking every shader.
    pub fn start(rung: &Rung, is_proved: bool) -> Result<Self, Failure> {
        spawn(rung, is_proved)
            .map(Self)
            .map_err(|error| Reach::Route.because(format_args!("cannot start a process to try it: {error}")))
    }

    pub fn verdict(mut self) -> Verdict {
        let output = BufReader::new(self.0.stdout.take().expect("it was piped"));
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let verdict = output
                .split(b'\n')
                .map_while(Result::ok)
                .find_map(|line| serde_json::from_slice::<Verdict>(line.strip_prefix(MARKER.as_bytes())?).ok());
            verdict.map(|verdict| sender.send(verdict))
        });
        let limit = time_limit();
        match receiver.recv_timeout(limit) {
            Ok(verdict) => verdict,
            Err(RecvTimeoutError::Timeout) => {
                Err(Reach::Hang.because(format_args!("the driver hung for {} s", limit.as_secs_f32())))
            }
            Err(RecvTimeoutError::Disconnected) => {
                let status = wait_briefly(&mut self.0).map(|status| format!(" ({status})"));
                Err(Reach::Rung.because(format_args!("the driver crashed{}", status.unwrap_or_default())))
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

/// Sends the result from the child to its parent, through stdout.
pub fn answer(verdict: &Verdict) -> io::Result<()> {
    writeln!(io::stdout(), "\n{MARKER}{}", serde_json::to_string(verdict)?)
}

fn spawn(rung: &Rung, is_proved: bool) -> io::Result<Child> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(COMMAND).arg(serde_json::to_string(&(rung, is_proved))?);
    for (name, value) in environment(rung) {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    // `LP_NO_RAST` makes llvmpipe draw nothing, for timing the rest of a frame. That must not fail the trial.
    command.env_remove("LP_NO_RAST");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

pub fn time_limit() -> Duration {
    let seconds = std::env::var("NIEBLA_TRIAL_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    seconds.and_then(|seconds| Duration::try_from_secs_f32(seconds).ok()).unwrap_or(TIME_LIMIT)
}

fn wait_briefly(child: &mut Child) -> Option<ExitStatus> {
    let start = Instant::now();
    loop {
        match child.try_wait() {
            Ok(None) if start.elapsed() < LONGEST_WAIT_FOR_EXIT => thread::sleep(Duration::from_millis(1)),
            status => return status.ok().flatten(),
        }
    }
}
