//! The model viewer: it orbits a model, plays its animations and takes dropped files.

use super::asks_to_leave;
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources};
use crate::files::Asset;
use crate::formats::{md2, picture};
use crate::input::TICK;
use crate::platform::{Button, Event, Key, Log, MouseButton, StopSignal, Video};
use crate::shooter::TICKS_PER_FRAME;
use crate::view::{Look, Orbit, Showroom};
use anyhow::Result;
use std::path::Path;
use std::time::{Duration, Instant};

const RADIANS_PER_PIXEL: f32 = 0.01;
const RADIANS_PER_KEY: f32 = std::f32::consts::PI / 12.0;

pub struct Viewer<'a> {
    pub pose: u16,
    pub orbit: Orbit,
    pub is_playing: bool,
    source: SkinnedModel,
    showroom: Showroom,
    library: &'a Library,
    look: Look,
    frame: Frame,
    pointer: [f32; 2],
    is_dragging: bool,
}

impl<'a> Viewer<'a> {
    pub fn new(
        source: SkinnedModel,
        library: &'a Library,
        look: Look,
        orbit: Orbit,
        video: &mut Video,
    ) -> Result<Self> {
        let showroom = furnish(&source, library, look, video)?;
        let frame = Frame::default();
        Ok(Self {
            pose: 0,
            orbit,
            is_playing: true,
            source,
            showroom,
            library,
            look,
            frame,
            pointer: [0.0; 2],
            is_dragging: false,
        })
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<()> {
        self.showroom.draw(&mut self.frame, video.prepare()?, self.pose, self.orbit);
        video.draw(&self.frame)
    }

    pub fn run(&mut self, video: &mut Video, longest: Duration, log: &Log) -> Result<()> {
        let stop = StopSignal::watch();
        let start = Instant::now();
        let mut events = Vec::new();
        let mut next_pose_at = start;
        while start.elapsed() < longest && !stop.is_raised() && !events.iter().any(asks_to_leave) {
            if video.wants_a_frame() {
                self.draw(video)?;
                video.present()?;
            }
            if next_pose_at <= Instant::now() {
                next_pose_at = Instant::now() + TICK * TICKS_PER_FRAME;
            }
            video.poll(next_pose_at.saturating_duration_since(Instant::now()), &mut events);
            if self.is_playing && next_pose_at <= Instant::now() {
                self.step_pose(1);
            }
            for event in &events {
                match event {
                    // A bad file leaves the current model in place.
                    Event::Dropped(path) => self.take_file(path, video).unwrap_or_else(|error| {
                        video.set_title(&format!("{error:#}"));
                        log.warn(format_args!("{error:#}"));
                    }),
                    event => self.handle(event),
                }
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: &Event) {
        match *event {
            Event::Pressed(Button::Key(key)) => self.press(key),
            Event::Pressed(Button::Mouse(MouseButton::Left)) => self.is_dragging = true,
            Event::Released(Button::Mouse(MouseButton::Left)) | Event::FocusLost => self.is_dragging = false,
            Event::PointerAt(at) => {
                let before = std::mem::replace(&mut self.pointer, at);
                if self.is_dragging {
                    self.orbit.yaw += (at[0] - before[0]) * RADIANS_PER_PIXEL;
                    self.orbit.pitch = (self.orbit.pitch - (at[1] - before[1]) * RADIANS_PER_PIXEL).clamp(-1.5, 1.5);
                }
            }
            Event::Wheel(notches) => self.orbit.distance = (self.orbit.distance * 0.9f32.powf(notches)).clamp(0.3, 4.0),
            _ => {}
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::ArrowUp => self.step_sequence(-1),
            Key::ArrowDown => self.step_sequence(1),
            Key::ArrowLeft | Key::ArrowRight => {
                self.is_playing = false;
                self.step_pose(if key == Key::ArrowLeft { -1 } else { 1 });
            }
            Key::KeyA => self.orbit.yaw += RADIANS_PER_KEY,
            Key::KeyD => self.orbit.yaw -= RADIANS_PER_KEY,
            Key::Space => self.is_playing ^= true,
            _ => {}
        }
    }

    fn step_pose(&mut self, steps: i32) {
        let frames = &self.showroom.sequences[self.showroom.sequence_of(self.pose)].frames;
        self.pose =
            frames.start() + (i32::from(self.pose - frames.start()) + steps).rem_euclid(frames.len() as i32) as u16;
    }

    fn step_sequence(&mut self, steps: isize) {
        let sequences = &self.showroom.sequences;
        let next = (self.showroom.sequence_of(self.pose) as isize + steps).rem_euclid(sequences.len() as isize);
        self.pose = *sequences[next as usize].frames.start();
    }

    /// A dropped MD2 file replaces the model, and a dropped image replaces its skin.
    fn take_file(&mut self, path: &Path, video: &mut Video) -> Result<()> {
        let file = Asset::read(path)?;
        let is_skin = !md2::recognises(&file.bytes) && picture::recognises(&file.bytes);
        let source = if is_skin {
            SkinnedModel { name: self.source.name.clone(), model: self.source.model.clone(), skin: Some(file) }
        } else {
            SkinnedModel::open(path, None)?
        };
        self.showroom = furnish(&source, self.library, self.look, video)?;
        self.source = source;
        self.pose = if is_skin { self.pose } else { 0 };
        Ok(())
    }
}

fn furnish(source: &SkinnedModel, library: &Library, look: Look, video: &mut Video) -> Result<Showroom> {
    let mut resources = Resources::default();
    let showroom = Showroom::load(source, library, look, &mut resources)?;
    video.load(resources)?;
    video.set_title(&format!("{} - Niebla", source.name));
    Ok(showroom)
}
