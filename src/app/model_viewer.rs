//! The model viewer: it orbits a model, plays its animations and takes dropped files.

use super::is_quit_event;
use crate::content::{SkinnedModel, Vfs};
use crate::device::{Frame, Resources};
use crate::files::Asset;
use crate::formats::{image_file, md2};
use crate::input::TICK;
use crate::platform::{Button, Event, Key, Log, MouseButton, StopSignal, Video};
use crate::rules::shooter::TICKS_PER_FRAME;
use crate::view::{ModelPreview, Orbit, RenderOptions};
use anyhow::Result;
use std::path::Path;
use std::time::{Duration, Instant};

const RADIANS_PER_PIXEL: f32 = 0.01;
const RADIANS_PER_KEY: f32 = std::f32::consts::PI / 12.0;

pub struct ModelViewer<'a> {
    pub pose: u16,
    pub orbit: Orbit,
    pub is_playing: bool,
    source: SkinnedModel,
    preview: ModelPreview,
    vfs: &'a Vfs,
    options: RenderOptions,
    frame: Frame,
    pointer: [f32; 2],
    is_dragging: bool,
}

impl<'a> ModelViewer<'a> {
    pub fn new(
        source: SkinnedModel,
        vfs: &'a Vfs,
        options: RenderOptions,
        orbit: Orbit,
        video: &mut Video,
    ) -> Result<Self> {
        let preview = load_preview(&source, vfs, options, video)?;
        let frame = Frame::default();
        Ok(Self {
            pose: 0,
            orbit,
            is_playing: true,
            source,
            preview,
            vfs,
            options,
            frame,
            pointer: [0.0; 2],
            is_dragging: false,
        })
    }

    pub fn draw(&mut self, video: &mut Video) -> Result<()> {
        self.preview.draw(&mut self.frame, video.prepare()?, self.pose, self.orbit);
        video.draw(&self.frame)
    }

    pub fn run(&mut self, video: &mut Video, max_duration: Duration, log: &Log) -> Result<()> {
        let stop = StopSignal::watch();
        let start = Instant::now();
        let mut events = Vec::new();
        let mut next_pose_at = start;
        while start.elapsed() < max_duration && !stop.is_raised() && !events.iter().any(is_quit_event) {
            if video.wants_frame() {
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
                    Event::FileDropped(path) => self.load_dropped_file(path, video).unwrap_or_else(|error| {
                        video.set_title(&format!("{error:#}"));
                        log.warn(format_args!("{error:#}"));
                    }),
                    event => self.handle_event(event),
                }
            }
        }
        Ok(())
    }

    fn handle_event(&mut self, event: &Event) {
        match *event {
            Event::Pressed(Button::Key(key)) => self.handle_key(key),
            Event::Pressed(Button::Mouse(MouseButton::Left)) => self.is_dragging = true,
            Event::Released(Button::Mouse(MouseButton::Left)) | Event::FocusLost => self.is_dragging = false,
            Event::CursorMoved(at) => {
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

    fn handle_key(&mut self, key: Key) {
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
        let frames = &self.preview.sequences[self.preview.sequence_of(self.pose)].frames;
        self.pose =
            frames.start() + (i32::from(self.pose - frames.start()) + steps).rem_euclid(frames.len() as i32) as u16;
    }

    fn step_sequence(&mut self, steps: isize) {
        let sequences = &self.preview.sequences;
        let next = (self.preview.sequence_of(self.pose) as isize + steps).rem_euclid(sequences.len() as isize);
        self.pose = *sequences[next as usize].frames.start();
    }

    /// A dropped MD2 file replaces the model, and a dropped image replaces its skin.
    fn load_dropped_file(&mut self, path: &Path, video: &mut Video) -> Result<()> {
        let file = Asset::read(path)?;
        let is_skin = !md2::recognises(&file.bytes) && image_file::recognises(&file.bytes);
        let source = if is_skin {
            SkinnedModel { name: self.source.name.clone(), model: self.source.model.clone(), skin: Some(file) }
        } else {
            SkinnedModel::open(path, None)?
        };
        self.preview = load_preview(&source, self.vfs, self.options, video)?;
        self.source = source;
        self.pose = if is_skin { self.pose } else { 0 };
        Ok(())
    }
}

fn load_preview(source: &SkinnedModel, vfs: &Vfs, options: RenderOptions, video: &mut Video) -> Result<ModelPreview> {
    let mut resources = Resources::default();
    let preview = ModelPreview::load(source, vfs, options, &mut resources)?;
    video.load(resources)?;
    video.set_title(&format!("{} - Niebla", source.name));
    Ok(preview)
}
