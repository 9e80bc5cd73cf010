//! What `host` and `join` share: their flags, and playing the game in a window or with none.

use super::CommandContext;
use super::run_summary::RunSummary;
use crate::app::{NetworkPlan, StartMode, describe_notice};
use crate::game::Playthrough;
use crate::i18n::Language;
use crate::net::{ConfirmedTick, Ending, Identity, Lobby, NetGame, Notice};
use crate::platform::{StopSignal, WindowPolicy};
use crate::replay::DemoRecorder;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use std::time::Instant;

const LEFT_EARLY: &str = "the game was left before it began";

#[derive(clap::Args)]
pub struct NetworkOptions {
    /// The game's password. It is never sent
    #[arg(long, value_name = "TEXT")]
    password: Option<String>,
    /// What the others call you [default: the name in your settings]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Keep a demo of the game
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The AI plays your part
    #[arg(long)]
    pub autoplay: bool,
    /// No display or sound. If every side has this and `--autoplay`, the game runs as fast as it can
    #[arg(long)]
    pub headless: bool,
    /// Make each draw last at least this long, as on a slow machine
    #[arg(long, value_name = "MS", conflicts_with = "headless")]
    slow_draw: Option<u16>,
}

impl NetworkOptions {
    /// The window comes first, so that nobody joins a game that cannot be shown.
    pub fn run(&self, context: &CommandContext, open_lobby: impl FnOnce(Identity) -> Result<Lobby>) -> Result<()> {
        let settings = &context.settings_file.current;
        let identity = Identity {
            name: self.name.as_deref().unwrap_or(settings.together.shown_name(settings.language)).into(),
            password: self.password.clone().unwrap_or_default(),
            is_unpaced: self.headless && self.autoplay,
        };
        if self.headless {
            return context.options.print(&self.run_headless(context, open_lobby(identity)?)?);
        }
        let policy = if self.autoplay { WindowPolicy::IfPossible } else { WindowPolicy::Required };
        let video = context.open_configured_video(policy, self.slow_draw)?;
        let plan = NetworkPlan { demo_path: self.record.clone(), is_autoplay: self.autoplay, ends_program: true };
        let start = StartMode::Lobby(open_lobby(identity)?.into(), plan);
        context.options.print(&context.run_app(video, start, None, self.slow_draw)?.context(LEFT_EARLY)?)
    }

    fn run_headless(&self, context: &CommandContext, mut lobby: Lobby) -> Result<RunSummary> {
        let loader = context.loader();
        let stop = StopSignal::watch();
        let game = loop {
            report(context, lobby.take_notices());
            ensure!(!stop.is_raised(), LEFT_EARLY);
            match lobby.poll(&loader)? {
                Some(game) => break game,
                None => lobby.wait(),
            }
        };
        let recorder = self.record.as_deref().map(|path| DemoRecorder::start(path, &game.level)).transpose()?;
        let mut run = HeadlessRun { context, play: game.loading.finish(&loader)?, recorder };
        let mut network = lobby.into_game();
        let start = Instant::now();
        let played = run.play_to_the_end(&mut network, self.autoplay, &stop);
        let time = start.elapsed();
        let bytes_sent = network.bytes_sent();
        let settled = network.leave(&mut run.play, loader.vfs).into_iter().try_for_each(|tick| run.keep(tick));
        let recorded = run.recorder.map_or(Ok(()), |recorder| recorder.finish(&run.play));
        played.and(settled).and(recorded).map(|()| RunSummary::new(&run.play, 0, time).with_bytes_sent(bytes_sent))
    }
}

fn report(context: &CommandContext, notices: Vec<Notice>) {
    notices.iter().for_each(|notice| context.log.warn(describe_notice(notice, Language::ENGLISH)));
}

struct HeadlessRun<'a> {
    context: &'a CommandContext<'a>,
    play: Playthrough,
    recorder: Option<DemoRecorder>,
}

impl HeadlessRun<'_> {
    fn play_to_the_end(&mut self, network: &mut NetGame, is_autoplay: bool, stop: &StopSignal) -> Result<()> {
        while !(stop.is_raised() || network.is_finished(&self.play) || network.has_given_up(&self.play)) {
            report(self.context, network.take_notices());
            match network.ending() {
                Some(ending @ Ending::HostLeft) => {
                    self.context.log.warn(ending);
                    break;
                }
                Some(ending) => return Err(ending.into()),
                None if network.is_between_rounds() => network.begin_round(&self.play),
                None if network.can_advance() && (network.is_unpaced() || network.ticks_behind() >= Some(1.0)) => {
                    let input = is_autoplay.then(|| network.bot_input(&mut self.play)).flatten().unwrap_or_default();
                    network
                        .advance(&mut self.play, input, &mut |_, _| {})
                        .into_iter()
                        .try_for_each(|tick| self.keep(tick))?;
                }
                None => network.wait(),
            }
        }
        Ok(())
    }

    fn keep(&mut self, tick: ConfirmedTick) -> Result<()> {
        let loader = self.context.loader();
        if let Some(change) = tick.exit.map(|exit| self.play.follow_exit(exit, loader.vfs)).transpose()?.flatten() {
            self.play.change_level(change, &loader)?;
        }
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.push(&tick.inputs, &self.play))
    }
}
