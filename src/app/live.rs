//! The loop in real time: a pass draws, sleeps until its tick is due, reads input and ticks (L1).

use super::actor::Actor;
use super::controls::Controls;
use super::pacer::Pacer;
use super::{Session, asks_to_leave};
use crate::formats::demo::Demo;
use crate::platform::{Button, Event, Key, StopSignal, Video};
use anyhow::Result;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How soon a paused game notices a signal.
const PAUSED_WAIT: Duration = Duration::from_millis(100);
/// The game stands still while the window finds its new size.
const MODE_CHANGE_PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub last_tick: Option<u64>,
    /// Each draw lasts at least this long, as on a slow machine.
    pub slowest_draw: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    Asked,
    Unfocused,
    Until(Instant),
}

struct Live<'a, 'b, 'c> {
    session: &'a mut Session<'b>,
    video: &'a mut Video<'c>,
    controls: Controls,
    is_player: bool,
    events: Vec<Event>,
    stop: StopSignal,
    pause: Option<Pause>,
    is_stale: bool,
    is_leaving: bool,
}

pub fn play_live(
    session: &mut Session,
    video: &mut Video,
    mut actor: Option<Actor>,
    mut recording: Option<&mut Demo>,
    pace: Pace,
) -> Result<()> {
    let mut live = Live {
        controls: Controls::new(session.play.terms.has_puppet),
        session,
        video,
        is_player: actor.is_none(),
        events: Vec::with_capacity(64),
        stop: StopSignal::watch(),
        pause: None,
        is_stale: false,
        is_leaving: false,
    };
    live.video.capture_mouse(live.is_player);
    let clock = Instant::now();
    let mut pacer = Pacer::starting_at(Duration::ZERO);
    while pace.last_tick != Some(live.session.play.ticks()) {
        if pacer.should_draw(clock.elapsed()) && live.video.wants_a_frame() {
            pacer.drew_in(live.draw(pace.slowest_draw)?);
        }
        sleep(pacer.wait_for_tick(clock.elapsed()));
        live.read_events(Duration::ZERO);
        if live.pause.is_some() {
            live.sit_out_pause()?;
            pacer = Pacer::starting_at(clock.elapsed());
        }
        let input = match &mut actor {
            _ if live.is_leaving => break,
            None => live.controls.take_input(live.session.play.game.scope()),
            Some(actor) => match actor(&live.session.play) {
                Some(input) => input,
                None => break,
            },
        };
        recording.iter_mut().for_each(|demo| demo.push(input));
        live.session.tick(&input, live.video)?;
    }
    Ok(())
}

impl Live<'_, '_, '_> {
    /// Returns the time taken, which leaves out presenting and so any wait for vsync (L2).
    fn draw(&mut self, slowest: Duration) -> Result<Duration> {
        let start = Instant::now();
        self.session.draw(self.video)?;
        sleep(slowest.saturating_sub(start.elapsed()));
        let time = start.elapsed();
        self.video.present()?;
        Ok(time)
    }

    fn read_events(&mut self, wait: Duration) {
        self.video.poll(wait, &mut self.events);
        for event in &self.events {
            self.controls.handle(event);
            self.is_leaving |= asks_to_leave(event);
            self.pause = match (event, self.pause) {
                (Event::Pressed(Button::Key(Key::KeyP | Key::Pause)), None | Some(Pause::Until(_))) => {
                    Some(Pause::Asked)
                }
                (Event::Pressed(Button::Key(Key::KeyP | Key::Pause) | Button::Mouse(_)), Some(Pause::Asked)) => None,
                (Event::FocusLost, None | Some(Pause::Until(_))) if self.is_player => Some(Pause::Unfocused),
                (Event::FocusGained, Some(Pause::Unfocused)) => None,
                (Event::ModeChanged, None) => Some(Pause::Until(Instant::now() + MODE_CHANGE_PAUSE)),
                (_, pause) => pause,
            };
            match event {
                Event::Pressed(Button::Key(Key::F2)) => self.session.framing.look.culling.frustum ^= true, // D2
                Event::Pressed(Button::Key(Key::Tab)) => self.session.framing.shows_map ^= true,
                Event::Exposed => self.is_stale = true,
                _ => {}
            }
        }
        self.is_leaving |= self.stop.is_raised();
    }

    /// Draws only when the window needs it, so that a paused game costs next to nothing.
    fn sit_out_pause(&mut self) -> Result<()> {
        let mut shown = None;
        while let Some(pause) = self.pause.filter(|_| !self.is_leaving) {
            let wait = match pause {
                Pause::Until(end) if end <= Instant::now() => break,
                Pause::Until(end) => end.saturating_duration_since(Instant::now()),
                Pause::Asked | Pause::Unfocused => PAUSED_WAIT,
            };
            let is_brief = matches!(pause, Pause::Until(_));
            self.video.capture_mouse(is_brief && self.is_player);
            self.session.sounds.set_paused(!is_brief);
            if (self.is_stale || shown != Some(pause)) && self.video.wants_a_frame() {
                self.session.draw(self.video)?;
                self.video.present()?;
                (self.is_stale, shown) = (false, Some(pause));
            }
            self.read_events(wait);
        }
        self.pause = None;
        self.controls.forget_pending();
        self.video.capture_mouse(self.is_player);
        self.session.sounds.set_paused(false);
        Ok(())
    }
}
