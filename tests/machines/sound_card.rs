//! Stands in for a sound card: it empties `sound.fifo` at a card's pace, and listens for the pistol.

use crate::support::desktop::TestDesktop;
use crate::support::{ChildProcess, TestUser, assert_near, wait_for};
use std::fs;

/// The pitch of the tone that replaces the pistol's sound, in the data folder `data`.
const SHOT_HERTZ: f64 = 1000.0;

fn run_tool(user: &TestUser, line: &str) -> String {
    ChildProcess::start(user.program("sh").args(["-c", &format!("{line} 2>&1")])).text()
}

/// The pipe must exist, and get 16-bit stereo at 44,100 Hz.
pub fn start(user: &TestUser) -> ChildProcess {
    run_tool(
        user,
        &format!("mkdir -p data/audio && sox -n -r 44100 -b 16 data/audio/shot.wav synth 1 sine {SHOT_HERTZ}"),
    );
    // Open for writing too, the pipe outlasts a program that only probes the card.
    ChildProcess::start(user.program("sh").args(["-c", "exec pv -qL 176400 <>sound.fifo >sound.raw"]))
}

/// Starts the card as ALSA's default device.
pub fn start_alsa(user: &TestUser) -> ChildProcess {
    run_tool(user, "mkfifo sound.fifo");
    user.write(
        ".asoundrc",
        "pcm.pipe { type file; slave.pcm null; file \"sound.fifo\"; format raw }\n\
         pcm.!default { type plug; slave { pcm pipe; format S16_LE; rate 44100; channels 2 } }\n",
    );
    start(user)
}

/// Checks that there is silence until an xdotool command, and the pistol's tone after it.
pub fn assert_fires_audibly(desktop: &TestDesktop, command: &str) {
    let user = &desktop.user;
    assert!(!user.log().contains("Sin sonido"), "{}", user.log());
    assert_eq!(first_pitch(user), None);
    desktop.xdotool(command);
    assert_near(wait_for("the shot's sound", || first_pitch(user)), SHOT_HERTZ, 0.03 * SHOT_HERTZ);
}

/// The pitch of the first 4,096 samples of sound, if there have been so many.
fn first_pitch(user: &TestUser) -> Option<f64> {
    let recorded = fs::read(user.path("sound.raw")).ok()?;
    user.write("so-far.raw", &recorded[..recorded.len() / 4 * 4]);
    let report = run_tool(
        user,
        "sox -r 44100 -e signed -b 16 -c 2 so-far.raw -n remix 1 silence 1 0 1% trim 0 4096s stat -freq",
    );
    // The loudest bin is not moved by the gaps that an emulated CPU leaves in the sound.
    let bins = report.lines().filter_map(|line| {
        let (hertz, power) = line.split_once(' ')?;
        hertz.parse::<f64>().ok().zip(power.trim().parse::<f64>().ok())
    });
    let is_whole = report.lines().any(|line| line.starts_with("Samples read:") && line.ends_with(" 4096"));
    bins.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(hertz, _)| hertz).filter(|_| is_whole)
}
