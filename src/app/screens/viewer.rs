//! The model viewer: it orbits a model, plays its animations and takes dropped files.

use super::is_escape;
use crate::app::context::AppContext;
use crate::app::pacing::Pace;
use crate::app::screen::{Activity, Screen};
use crate::content::{SkinnedModel, Vfs};
use crate::device::Size;
use crate::files::Asset;
use crate::formats::{image_file, md2};
use crate::game::{PacingStyle, Renderer, ResourceOwner};
use crate::input::{Button, Key, MouseButton};
use crate::platform::{Event, Video};
use crate::rules::shooter::TICKS_PER_FRAME;
use crate::view::{ModelPreview, Orbit, RenderOptions};
use anyhow::Result;
use std::path::Path;

const RADIANS_PER_PIXEL: f32 = 0.01;
const RADIANS_PER_KEY: f32 = std::f32::consts::PI / 12.0;
const MAX_FPS: f32 = 30.0;

pub struct ViewerScreen {
    pub pose: u16,
    pub is_playing: bool,
    orbit: Orbit,
    source: SkinnedModel,
    preview: ModelPreview,
    options: RenderOptions,
    ticks: u64,
    pointer: [f32; 2],
    is_dragging: bool,
}

fn load_preview(
    source: &SkinnedModel,
    vfs: &Vfs,
    options: RenderOptions,
    renderer: &mut Renderer,
    video: &mut Video,
) -> Result<ModelPreview> {
    let load = |_: &_, resources: &mut _| ModelPreview::load(source, vfs, options, resources);
    let preview = renderer.load(ResourceOwner::ModelViewer, video, load)?;
    video.set_title(&format!("{} - Niebla", source.name));
    Ok(preview)
}

impl ViewerScreen {
    pub fn new(
        source: SkinnedModel,
        orbit: Orbit,
        vfs: &Vfs,
        renderer: &mut Renderer,
        video: &mut Video,
    ) -> Result<Self> {
        let options = renderer.params.options;
        let preview = load_preview(&source, vfs, options, renderer, video)?;
        Ok(Self {
            pose: 0,
            is_playing: true,
            orbit,
            source,
            preview,
            options,
            ticks: 0,
            pointer: [0.0; 2],
            is_dragging: false,
        })
    }

    /// Starts the renderer's frame with the model.
    pub fn add_to_frame(&mut self, renderer: &mut Renderer, size: Size) {
        self.preview.draw(&mut renderer.frame, size, self.pose, self.orbit);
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
    fn load_dropped_file(&mut self, context: &mut AppContext, path: &Path) -> Result<()> {
        let file = Asset::read(path)?;
        let is_skin = !md2::recognises(&file.bytes) && image_file::recognises(&file.bytes);
        let source = if is_skin {
            SkinnedModel {
                name: self.source.name.clone(),
                model: self.source.model.clone(),
                skin: Some(file),
                weapon: None,
            }
        } else {
            SkinnedModel::open(path, None)?
        };
        let vfs = context.config.loader.vfs;
        self.preview = load_preview(&source, vfs, self.options, &mut context.renderer, &mut context.video)?;
        self.source = source;
        self.pose = if is_skin { self.pose } else { 0 };
        Ok(())
    }
}

impl Screen for ViewerScreen {
    fn activity(&self, _: &AppContext, _: bool) -> Activity {
        Activity::Running(Pace { style: PacingStyle::Interpolated { max_fps: Some(MAX_FPS) }, speed: 1.0 })
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        match *event {
            _ if is_escape(event) => context.is_quitting = true,
            Event::FileDropped(ref path) => {
                // A bad file leaves the current model in place.
                if let Err(error) = self.load_dropped_file(context, path) {
                    context.video.set_title(&format!("{error:#}"));
                    context.config.loader.log.warn(format_args!("{error:#}"));
                }
            }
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
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, _: bool) -> Result<()> {
        self.ticks += 1;
        context.is_quitting |= context.config.tick_limit.is_some_and(|limit| self.ticks >= limit);
        if self.is_playing && self.ticks.is_multiple_of(TICKS_PER_FRAME.into()) {
            self.step_pose(1);
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.add_to_frame(&mut context.renderer, size);
    }
}
