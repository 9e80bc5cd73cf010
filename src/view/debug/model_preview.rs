//! Draws the model viewer: one model on a floor, and the list of its animations.

use crate::content::{SkinnedModel, Vfs};
use crate::device::{DepthMode, DrawState, Frame, Resources, Size, TextureId};
use crate::geometry::{Bounds, Camera, Lens, Mat4, Vertex};
use crate::rules::shooter::{FrameSequence, sequences, standing_transform};
use crate::view::RenderOptions;
use crate::view::ui::lcd_text::{LcdPen, LcdText};
use crate::view::ui::overlay::{self, Rect};
use crate::view::world::model::RenderModel;
use anyhow::Result;
use cgmath::{InnerSpace, Zero, vec3};
use std::f32::consts::{PI, TAU};

const BACKGROUND: [u8; 3] = [150, 158, 166];
const FLOOR_COLOUR: [u8; 3] = [104, 110, 118];
const FLOOR_SLICES: usize = 48;
const SELECTED_COLOUR: u32 = 0xFFFF_B428;
const TEXT_COLOUR: u32 = 0xE0FF_FFFF;

/// Where the camera is, round the model.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// At a yaw of 0, the camera looks the model in the face.
    pub yaw: f32,
    pub pitch: f32,
    /// At a distance of 1, the model just fits the viewport.
    pub distance: f32,
}

pub struct ModelPreview {
    pub sequences: Vec<FrameSequence>,
    frame_names: Vec<String>,
    model: RenderModel,
    lcd_text: LcdText,
    options: RenderOptions,
}

impl ModelPreview {
    pub fn load(source: &SkinnedModel, vfs: &Vfs, options: RenderOptions, resources: &mut Resources) -> Result<Self> {
        let frame_names: Vec<_> = source.model.frames.iter().map(|frame| frame.name.clone()).collect();
        Ok(Self {
            sequences: sequences(frame_names.iter().map(String::as_str)),
            frame_names,
            model: RenderModel::load(source, resources)?,
            lcd_text: LcdText::load(vfs, resources)?,
            options,
        })
    }

    pub fn sequence_of(&self, pose: u16) -> usize {
        self.sequences.partition_point(|sequence| *sequence.frames.end() < pose)
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, pose: u16, orbit: Orbit) {
        frame.clear();
        frame.background = BACKGROUND;
        frame.filter = self.options.filter;
        frame.dither = self.options.dither;
        let placement = |pose| standing_transform(self.model.bounds(pose), Zero::zero(), PI);
        // The camera frames the whole animation, so that it stands still while that plays.
        let boxes = self.sequences[self.sequence_of(pose)]
            .frames
            .clone()
            .map(|pose| self.model.bounds(pose).transformed(&placement(pose)));
        let bounds = Bounds::enclosing(boxes);
        let radius = (bounds.size().magnitude() / 2.0).max(1e-3);
        let (lens, distance) = fitting_lens(radius, orbit.distance, size.aspect());
        let mut camera = Camera { eye: bounds.centre(), yaw: orbit.yaw, pitch: orbit.pitch };
        camera.eye -= camera.forward() * distance;
        let transform = lens.projection_matrix() * camera.view_matrix();

        let floor =
            Mat4::from_translation(vec3(bounds.centre().x, 0.0, bounds.centre().z)) * Mat4::from_scale(1.3 * radius);
        draw_floor(frame, transform * floor);
        frame.draws.push(self.model.draw(pose, transform * placement(pose), DrawState::solid(self.model.skin)));
        if self.options.hud {
            self.write_list(frame, size, pose);
        }
    }

    fn write_list(&mut self, frame: &mut Frame, size: Size, pose: u16) {
        let scale = (overlay::scale(size) * 0.42).max(0.3);
        let line = LcdPen::line_height(scale);
        let width = size.width as f32;
        let height = size.height as f32;
        let pen = |x, y, anchor, colour| LcdPen { position: [x, y], anchor, scale, colour };
        let selected = self.sequence_of(pose);
        let rows = ((height / line) as usize).saturating_sub(3).max(1);
        let first = selected.saturating_sub(rows / 2).min(self.sequences.len().saturating_sub(rows));
        let panel_width = 14.0 * LcdPen::advance(scale);
        overlay::draw_panel(frame, size, Rect::new([0.0, 0.0], [panel_width, height - 1.5 * line]), [16, 20, 26, 150]);
        overlay::draw_panel(frame, size, Rect::new([0.0, height - 1.5 * line], [width, 1.5 * line]), [16, 20, 26, 200]);
        for (row, (index, sequence)) in self.sequences.iter().enumerate().skip(first).take(rows).enumerate() {
            let colour = if index == selected { SELECTED_COLOUR } else { TEXT_COLOUR };
            let row_pen = pen(line / 2.0, (row as f32 + 0.5) * line, 0.0, colour);
            self.lcd_text.write(row_pen, format_args!("{:<9.9}{:>3}", sequence.name, sequence.frames.len()));
        }
        let language = self.options.language;
        let name = &self.frame_names[usize::from(pose)];
        self.lcd_text.write(
            pen(width - line / 2.0, line / 2.0, 1.0, SELECTED_COLOUR),
            language.display("viewer-frame", &[("name", name), ("number", &pose)]),
        );
        self.lcd_text.write(pen(width / 2.0, height - 1.25 * line, 0.5, TEXT_COLOUR), language.text("viewer-help"));
        self.lcd_text.draw(frame, size);
    }
}

/// A lens and a distance from which a sphere fills the viewport, at a `relative_distance` of 1.
fn fitting_lens(radius: f32, relative_distance: f32, aspect: f32) -> (Lens, f32) {
    const FOV: f32 = 0.6;
    let distance = relative_distance * radius / libm::tanf(FOV / 2.0) / aspect.min(1.0);
    (
        Lens { fov: FOV, aspect, near: (distance - 2.0 * radius).max(radius / 10.0), far: distance + 2.0 * radius },
        distance,
    )
}

/// A disc that fades into the background. It writes no depth, so it never fights with the feet.
fn draw_floor(frame: &mut Frame, transform: Mat4) {
    let vertex =
        |position, [red, green, blue]: [u8; 3]| Vertex { position, uv: [0.5; 2], colour: [red, green, blue, 255] };
    let rim = |slice: usize| {
        let (sin, cos) = libm::sincosf(TAU * slice as f32 / FLOOR_SLICES as f32);
        vertex([sin, 0.0, cos], BACKGROUND)
    };
    let quads = (0..FLOOR_SLICES)
        .step_by(2)
        .map(|slice| [vertex([0.0; 3], FLOOR_COLOUR), rim(slice), rim(slice + 1), rim(slice + 2)]);
    frame.push_quads(quads, transform, DrawState { depth: DepthMode::Off, ..DrawState::solid(TextureId::WHITE) });
}
