//! `niebla probe`: runs the start-up cascade and reports each rung.

use super::Context;
use crate::app::show_squares;
use crate::device::PixelFormat;
use crate::input::TICK;
use crate::platform::cascade::{self, Api, Renderer, Tier};
use crate::platform::{Presence, Search, StartError, Video, VideoRequest};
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
struct Findings {
    attempts: Vec<Attempt>,
    chosen: Option<Chosen>,
}

#[derive(Serialize)]
struct Attempt {
    tier: Tier,
    renderer: Renderer,
    api: Option<Api>,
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
struct Chosen {
    tier: Tier,
    renderer: Renderer,
    api: Option<Api>,
    format: PixelFormat,
    off_screen: bool,
    depth_bits: u8,
    adapter: String,
    version: String,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let options = context.options;
    let presence = if arguments.show { Presence::Window } else { Presence::Withheld };
    let search = if arguments.all { Search::Exhaustive } else { Search::Afresh };
    let opened = context.open_video(VideoRequest { search, ..options.video(presence) });
    let findings = |attempts: &[cascade::Attempt], chosen| Findings {
        attempts: attempts.iter().map(Attempt::from).collect(),
        chosen,
    };
    match &opened {
        Ok(video) => options.print(&findings(&video.attempts, Some(Chosen::of(video))))?,
        Err(StartError::NoDevice { attempts, .. }) => options.print(&findings(attempts, None))?,
        Err(StartError::NoDisplay(_)) => {}
    }
    let mut video = opened?;
    if arguments.show {
        // With `--json` the squares time out, because a script cannot press Esc.
        let ticks = arguments.ticks.unwrap_or(if options.json { 300 } else { u32::MAX });
        show_squares(&mut video, TICK * ticks)?;
    }
    Ok(())
}

impl From<&cascade::Attempt> for Attempt {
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

impl Chosen {
    fn of(video: &Video) -> Self {
        let rung = &video.rung;
        let report = video.report();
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

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tried = || self.attempts.iter().filter(|attempt| attempt.tried);
        let width = tried().map(|attempt| attempt.name.len()).max().unwrap_or(0);
        for Attempt { name, reason, .. } in tried() {
            writeln!(f, "{name:width$}  {}", crate::formats::text::printable(reason))?;
        }
        match &self.chosen {
            Some(Chosen { adapter, version, format, depth_bits, .. }) => {
                write!(f, "\nchosen: {adapter}, version {version}; {format} with {depth_bits} bits of depth")
            }
            None => write!(f, "\nchosen: none"),
        }
    }
}
