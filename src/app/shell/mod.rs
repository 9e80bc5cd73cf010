//! The program round a game in real time: its loop, its menus, and going from one game to another.

mod deeds;
mod display;
mod drawing;
mod events;
mod keeping;
mod meter;
mod pacing;
mod puzzling;

use super::controls::Controls;
use super::history::Rewind;
use super::inbox::Inbox;
use super::menu::{Facts, Menu, Navigator, Page, SaveList};
use super::projector::Projector;
use super::{Game, Pilot, Playthrough, Recording, Session, SoundPlan, SoundWishes, Trace, Workshop};
use crate::language::Words;
use crate::platform::{Video, VideoRequest, release_idle_pages};
use crate::settings::{Display, Preferences};
use crate::view::Look;
use anyhow::Result;
use meter::Meter;
use std::time::{Duration, Instant};

/// What stays the same from one game to the next.
pub struct Host<'a> {
    pub workshop: Workshop<'a>,
    pub preferences: Preferences,
    /// What only the command line sets.
    pub look: Look,
    pub request: VideoRequest,
    /// Nothing, for silence.
    pub sound: Option<SoundWishes>,
    pub inbox: Inbox,
    /// Classic's loop has the faults that the port mends.
    pub is_as_in_2002: bool,
}

pub enum Role {
    Player,
    Pilot(Pilot),
    /// The AI plays behind the main menu.
    Title(Pilot),
    Demo(Projector),
}

/// How the first game starts.
pub struct Opening {
    pub play: Playthrough,
    pub role: Role,
    pub sounds: Option<SoundPlan>,
    pub recording: Option<Recording>,
    pub trace: Option<Trace>,
    pub last_tick: Option<u64>,
    /// Each draw lasts at least this long, as on a slow machine.
    pub slowest_draw: Duration,
    /// The display to go back to, unless the one in use is confirmed.
    pub unconfirmed: Option<Display>,
}

impl Opening {
    pub fn new(play: Playthrough, role: Role, sounds: Option<SoundPlan>) -> Self {
        Self {
            play,
            role,
            sounds,
            recording: None,
            trace: None,
            last_tick: None,
            slowest_draw: Duration::ZERO,
            unconfirmed: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    Asked,
    Unfocused,
    /// While the window finds its new size.
    Until(Instant),
}

struct Shell<'a, 'b> {
    host: Host<'a>,
    video: &'b mut Video<'a>,
    session: Session<'a>,
    /// A sound card is slow to open, so the first picture does not wait for it.
    unstarted_sounds: Option<SoundPlan>,
    role: Role,
    /// A demo or the AI was asked for on the command line, and the program ends with it.
    is_one_show: bool,
    recording: Option<Recording>,
    trace: Option<Trace>,
    last_tick: Option<u64>,
    slowest_draw: Duration,
    controls: Controls,
    rewind: Rewind,
    is_rewinding: bool,
    menu: Menu,
    navigator: Navigator,
    saves: SaveList,
    /// The display in use, and the one to go back to.
    shown: Display,
    unconfirmed: Option<Display>,
    /// When the open page gives up waiting.
    deadline: Option<Instant>,
    pause: Option<Pause>,
    /// Each with when it goes.
    news: Option<(String, Instant)>,
    demo_bar_until: Instant,
    meter: Meter,
    errands: puzzling::Errands,
    remedy: Option<Words>,
    /// The tick at which this game was last saved or loaded.
    saved_at: u64,
    is_stale: bool,
    /// Time has passed that the game must not make up.
    has_stood_still: bool,
    is_leaving: bool,
}

/// Returns the game that was on at the end, and how many frames were drawn.
pub fn run<'a>(host: Host<'a>, video: &mut Video<'a>, opening: Opening) -> Result<(Playthrough, u64)> {
    let Opening { play, role, sounds, recording, trace, last_tick, slowest_draw, unconfirmed } = opening;
    let session = Session::start(play, host.workshop, host.preferences.now.look(host.look), video)?;
    let mut shell = Shell {
        shown: host.preferences.now.display,
        is_one_show: matches!(role, Role::Pilot(_) | Role::Demo(_)),
        host,
        video,
        session,
        unstarted_sounds: sounds,
        role,
        recording,
        trace,
        last_tick,
        slowest_draw,
        controls: Controls::default(),
        rewind: Rewind::default(),
        is_rewinding: false,
        menu: Menu::default(),
        navigator: Navigator::default(),
        saves: SaveList::default(),
        unconfirmed: None,
        deadline: None,
        pause: None,
        news: None,
        demo_bar_until: Instant::now(),
        meter: Meter::default(),
        errands: Default::default(),
        remedy: None,
        saved_at: 0,
        is_stale: true,
        has_stood_still: true,
        is_leaving: false,
    };
    shell.settle_in();
    shell.save_at_start();
    unconfirmed.into_iter().for_each(|before| shell.ask_to_confirm(before));
    let played = shell.play();
    // What was played is kept even when the device gave out.
    let recorded = shell.finish_recording().and(shell.finish_trace());
    played.and(recorded)?;
    shell.save_on_leaving();
    shell.remember_window();
    Ok((shell.session.play, shell.session.frames_drawn))
}

impl Shell<'_, '_> {
    fn say(&self, words: Words) -> &'static str {
        self.host.preferences.now.language.of(words)
    }

    fn is_playing(&self) -> bool {
        matches!(self.role, Role::Player)
    }

    fn announce(&mut self, news: impl Into<String>) {
        let news = news.into();
        let reading_time = Duration::from_millis(1500 + 70 * news.len() as u64);
        self.news = Some((news, Instant::now() + reading_time));
        self.is_stale = true;
    }

    /// Nothing that goes wrong with a file ends a game.
    fn complain(&mut self, error: &anyhow::Error) {
        self.host.workshop.log.warn(format_args!("{error:#}"));
        self.announce(format!("{error:#}"));
    }

    /// For a game that has just begun.
    fn settle_in(&mut self) {
        self.controls.has_puppet = self.session.play.terms.has_puppet;
        self.controls.unlatch();
        self.rewind = Rewind::default();
        self.saved_at = self.session.play.ticks();
        self.pause = None;
        self.has_stood_still = true;
        self.menu.close_all();
        if matches!(self.role, Role::Title(_)) {
            if let Game::Timeline(game) = &mut self.session.play.game {
                game.rules.show_a_solution();
            }
            self.open_menu(Page::Title);
        }
        if self.unconfirmed.is_some() {
            self.open_menu(Page::Confirm);
        }
        self.apply_settings();
    }

    fn start_sounds(&mut self) {
        if let Some(plan) = self.unstarted_sounds.take() {
            self.session.sounds = plan.start(self.host.workshop.log);
            self.has_stood_still = true;
            release_idle_pages();
        }
    }

    fn apply_settings(&mut self) {
        let settings = &self.host.preferences.now;
        let before = self.session.framing.look;
        let mut look = settings.look(self.host.look);
        look.hud &= !matches!(self.role, Role::Title(_));
        self.session.framing.look = look;
        self.video.render_share = settings.render_scale.share();
        self.video.aspect = settings.aspect;
        self.session.sounds.set_volumes(settings.volumes());
        if let Some(sound) = &mut self.host.sound {
            sound.volumes = settings.volumes();
        }
        self.list_keys();
        if (before.gamma, before.multisampling) != (look.gamma, look.multisampling)
            && let Err(error) = self.session.reload(self.video)
        {
            self.complain(&error);
        }
    }

    fn open_menu(&mut self, page: Page) {
        if self.menu.page().is_none() {
            self.menu.forget_pointer();
        }
        self.menu.open(page);
        self.turn_page();
    }

    /// For when another page has come up.
    fn turn_page(&mut self) {
        const CAPTURE_TIME: Duration = Duration::from_secs(6);
        match self.menu.page() {
            Some(Page::Title) => self.saves = SaveList::read(self.host.workshop.home).0,
            Some(Page::Save | Page::Load) => {
                let canvas;
                (self.saves, canvas) = SaveList::read(self.host.workshop.home);
                self.video.replace_texture(self.session.canvas(), canvas);
            }
            Some(Page::Capture(_)) => self.deadline = Some(Instant::now() + CAPTURE_TIME),
            _ => {}
        }
        self.rebuild_menu();
    }

    fn rebuild_menu(&mut self) {
        let is_dead = self.is_dead();
        self.menu.rebuild(&mut Facts {
            is_dead,
            mode: self.session.play.terms.mode,
            is_playing: matches!(self.role, Role::Player),
            settings: &mut self.host.preferences.now,
            video: self.video,
            workshop: self.host.workshop,
            saves: &self.saves,
            canvas: self.session.canvas(),
            shown: self.shown,
            is_recording: self.recording.is_some(),
            remedy: self.remedy,
            seconds_left: self.deadline.map_or(0, |end| end.saturating_duration_since(Instant::now()).as_secs() + 1),
        });
        self.is_stale = true;
    }
}
