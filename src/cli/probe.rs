//! `niebla probe`: runs the start-up cascade and reports each rung.

use super::CommandContext;
use crate::app::StartMode;
use crate::device::PixelFormat;
use crate::platform::cascade::{self, GlPlatform, RendererKind, Tier};
use crate::platform::{RungSearch, Video, VideoError, VideoRequest, WindowPolicy};
use anyhow::Result;
use serde::Serialize;
use std::fmt;

#[derive(clap::Args)]
pub struct Arguments {
    /// Draw two rotating squares on the device chosen, until Esc
    #[arg(long)]
    show: bool,
    /// Leave the squares after this many ticks of 10 ms [default: 300 with --json]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Go on past the first rung that works
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct ProbeReport {
    attempts: Vec<AttemptReport>,
    chosen: Option<ChosenDevice>,
}

#[derive(Serialize)]
struct AttemptReport {
    tier: Tier,
    renderer: RendererKind,
    api: Option<GlPlatform>,
    format: String,
    off_screen: bool,
    ok: bool,
    reason: String,
    /// False if the rung was skipped because an earlier failure ruled it out.
    tried: bool,
    #[serde(skip)]
    name: String,
}

#[derive(Serialize)]
struct ChosenDevice {
    tier: Tier,
    renderer: RendererKind,
    api: Option<GlPlatform>,
    format: PixelFormat,
    off_screen: bool,
    depth_bits: u8,
    adapter: String,
    version: String,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let options = context.options;
    let window_policy = if arguments.show { WindowPolicy::Required } else { WindowPolicy::Hidden };
    let search = if arguments.all { RungSearch::Exhaustive } else { RungSearch::Fresh };
    let opened = context.open_video(VideoRequest { search, ..options.video_request(window_policy) });
    let make_report = |attempts: &[cascade::Attempt], chosen| ProbeReport {
        attempts: attempts.iter().map(AttemptReport::from).collect(),
        chosen,
    };
    match &opened {
        Ok(video) => options.print(&make_report(&video.attempts, Some(ChosenDevice::from_video(video))))?,
        Err(VideoError::NoDevice { attempts, .. }) => options.print(&make_report(attempts, None))?,
        Err(VideoError::NoDisplay(_)) => {}
    }
    let video = opened?;
    if arguments.show {
        // With `--json` the squares time out, because a script cannot press Esc.
        let ticks = arguments.ticks.map(u64::from).or(options.json.then_some(300));
        context.run_app(video, StartMode::TestSquares, ticks, None)?;
    }
    Ok(())
}

impl From<&cascade::Attempt> for AttemptReport {
    fn from(cascade::Attempt { rung, failure, was_tried }: &cascade::Attempt) -> Self {
        Self {
            tier: rung.tier,
            renderer: rung.renderer,
            api: rung.route.as_ref().map(|route| route.api),
            format: rung.format_name(),
            off_screen: rung.off_screen,
            ok: failure.is_none(),
            reason: failure.as_ref().map_or("it works".into(), |failure| failure.reason.clone()),
            tried: *was_tried,
            name: rung.to_string(),
        }
    }
}

impl ChosenDevice {
    fn from_video(video: &Video) -> Self {
        let rung = &video.rung;
        let report = video.device_info();
        Self {
            tier: rung.tier,
            renderer: rung.renderer,
            api: rung.route.as_ref().map(|route| route.api),
            format: report.format,
            off_screen: rung.off_screen,
            depth_bits: report.depth_bits,
            adapter: report.adapter.clone(),
            version: report.version.clone(),
        }
    }
}

impl fmt::Display for ProbeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tried = || self.attempts.iter().filter(|attempt| attempt.tried);
        let width = tried().map(|attempt| attempt.name.len()).max().unwrap_or(0);
        for AttemptReport { name, reason, .. } in tried() {
            writeln!(f, "{name:width$}  {}", crate::formats::text::printable(reason))?;
        }
        match &self.chosen {
            Some(ChosenDevice { adapter, version, format, depth_bits, .. }) => {
                write!(f, "\nchosen: {adapter}, version {version}; {format} with {depth_bits} bits of depth")
            }
            None => write!(f, "\nchosen: none"),
        }
    }
}
