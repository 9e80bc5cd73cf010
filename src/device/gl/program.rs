//! The shaders: one program for each kind and curve of fog, so that none needs a branch.

use super::Dialect;
use crate::device::flashlight::FlashlightParams;
use crate::device::mist::MistParams;
use crate::device::{DeviceError, Fog, FogCurve, FogKind};
use crate::geometry::Mat4;
use cgmath::Matrix3;
use glow::HasContext;

pub const POSITION: u32 = 0;
pub const UV: u32 = 1;
pub const COLOUR: u32 = 2;
pub const NEXT_POSITION: u32 = 3;

/// The preprocessor symbols for each kind and curve of fog, without mist and with it.
const FOG_DEFINES: [&[&str]; 9] = [
    &[],
    &["FOG_VERTEX", "CURVE_EXP"],
    &["FOG_VERTEX", "CURVE_EXP2"],
    &["FOG_VERTEX", "CURVE_LINEAR"],
    &["FOG_TABLE", "CURVE_EXP"],
    &["FOG_TABLE", "CURVE_EXP2"],
    &["FOG_TABLE", "CURVE_LINEAR"],
    &["FOG_VERTEX", "CURVE_EXP2", "MIST"],
    &["FOG_TABLE", "CURVE_EXP2", "MIST"],
];
/// The symbols for each `TexelAlpha`.
const ALPHA_DEFINES: [&[&str]; 3] = [&[], &["CUT_OUT"], &["GLOW"]];
/// Morphing and the flashlight share a symbol, as every program must be linked when a driver is tried.
const VERTEX_DEFINES: [&[&str]; 2] = [&[], &["MORPH_AND_FLASHLIGHT"]];
/// The sky's programs come last: one without mist, and one with it.
const SKY_DEFINES: [&[&str]; 2] = [&["FOG_VERTEX", "SKY"], &["FOG_VERTEX", "SKY", "MIST"]];
const VARIANTS_PER_FOG: usize = ALPHA_DEFINES.len() * VERTEX_DEFINES.len();
const FIRST_SKY_VARIANT: usize = VARIANTS_PER_FOG * FOG_DEFINES.len();
pub const VARIANT_COUNT: usize = FIRST_SKY_VARIANT + SKY_DEFINES.len();

/// What a texture's alpha means to a draw.
#[derive(Clone, Copy, Default)]
pub enum TexelAlpha {
    #[default]
    Opacity,
    CutOut,
    Glow,
}

/// What a draw needs beyond a texture and a tint.
#[derive(Clone, Copy, Default)]
pub struct ShaderFeatures<'a> {
    pub fog: Option<Fog>,
    pub mist: Option<&'a MistParams>,
    pub is_sky: bool,
    pub texel_alpha: TexelAlpha,
    pub flashlight: Option<FlashlightParams>,
    pub morph_weights: Option<[[f32; 3]; 2]>,
}

impl ShaderFeatures<'_> {
    pub fn variant(&self) -> usize {
        if self.is_sky && self.fog.is_some() {
            return FIRST_SKY_VARIANT + usize::from(self.mist.is_some());
        }
        let fog_index = |fog: Fog| {
            let is_table = usize::from(fog.kind == FogKind::Table);
            match fog.curve {
                _ if self.mist.is_some() => 7 + is_table,
                FogCurve::Exp { .. } => 1 + 3 * is_table,
                FogCurve::Exp2 { .. } => 2 + 3 * is_table,
                FogCurve::Linear { .. } => 3 + 3 * is_table,
            }
        };
        VARIANTS_PER_FOG * self.fog.map_or(0, fog_index)
            + VERTEX_DEFINES.len() * self.texel_alpha as usize
            + usize::from(self.flashlight.is_some() || self.morph_weights.is_some())
    }
}

fn defines_of(variant: usize) -> Vec<&'static str> {
    if let Some(sky) = variant.checked_sub(FIRST_SKY_VARIANT) {
        return SKY_DEFINES[sky].to_vec();
    }
    let alpha = variant % VARIANTS_PER_FOG / VERTEX_DEFINES.len();
    [FOG_DEFINES[variant / VARIANTS_PER_FOG], ALPHA_DEFINES[alpha], VERTEX_DEFINES[variant % VERTEX_DEFINES.len()]]
        .concat()
}

/// A uniform, and the value that it last took.
struct Uniform<T> {
    location: Option<glow::UniformLocation>,
    value: Option<T>,
}

impl<T: Copy + PartialEq> Uniform<T> {
    fn find(gl: &glow::Context, program: glow::Program, name: &str) -> Self {
        // SAFETY: see the note on `device::gl`.
        Self { location: unsafe { gl.get_uniform_location(program, name) }, value: None }
    }

    /// Stores `value` and returns the location to send it to, or `None` if the uniform is unchanged or unused.
    fn update(&mut self, value: T) -> Option<&glow::UniformLocation> {
        self.location.as_ref().filter(|_| self.value.replace(value) != Some(value))
    }
}

pub struct Program {
    pub name: glow::Program,
    transform: Uniform<Mat4>,
    tint: Uniform<[u8; 4]>,
    fog_scale_bias: Uniform<[f32; 2]>,
    fog_colour: Uniform<[u8; 3]>,
    weights: [Uniform<[f32; 3]>; 2],
    flashlight_colour: Uniform<[f32; 3]>,
    flashlight_tangents: Uniform<[f32; 2]>,
    flashlight_shape: Uniform<[f32; 3]>,
    mist_colour: Uniform<[u8; 3]>,
    mist_axes: Uniform<Matrix3<f32>>,
    mist_eye: Uniform<[f32; 4]>,
    mist_shape: Uniform<[f32; 4]>,
}

impl Program {
    pub fn link(gl: &glow::Context, dialect: Dialect, glsl_version: u32, variant: usize) -> Result<Self, DeviceError> {
        let defines = defines_of(variant);
        let error = |step: &str, log: String| DeviceError(format!("a shader did not {step}: {}", log.trim()));
        // SAFETY: see the note on `device::gl`.
        let name = unsafe {
            let program = gl.create_program().map_err(DeviceError)?;
            for stage in [glow::VERTEX_SHADER, glow::FRAGMENT_SHADER] {
                let shader = gl.create_shader(stage).map_err(DeviceError)?;
                gl.shader_source(shader, &shader_source(dialect, glsl_version, stage, &defines));
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(error("compile", gl.get_shader_info_log(shader)));
                }
                gl.attach_shader(program, shader);
                gl.delete_shader(shader);
            }
            for (index, attribute) in
                [(POSITION, "position"), (UV, "uv"), (COLOUR, "colour"), (NEXT_POSITION, "next_position")]
            {
                gl.bind_attrib_location(program, index, attribute);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(error("link", gl.get_program_info_log(program)));
            }
            program
        };
        Ok(Self {
            name,
            transform: Uniform::find(gl, name, "transform"),
            tint: Uniform::find(gl, name, "tint"),
            fog_scale_bias: Uniform::find(gl, name, "fog_scale_bias"),
            fog_colour: Uniform::find(gl, name, "fog_colour"),
            weights: ["weight", "next_weight"].map(|uniform| Uniform::find(gl, name, uniform)),
            flashlight_colour: Uniform::find(gl, name, "flashlight_colour"),
            flashlight_tangents: Uniform::find(gl, name, "flashlight_tangents"),
            flashlight_shape: Uniform::find(gl, name, "flashlight_shape"),
            mist_colour: Uniform::find(gl, name, "mist_colour"),
            mist_axes: Uniform::find(gl, name, "mist_axes"),
            mist_eye: Uniform::find(gl, name, "mist_eye"),
            mist_shape: Uniform::find(gl, name, "mist_shape"),
        })
    }

    /// The program must be in use.
    pub fn set_uniforms(&mut self, gl: &glow::Context, transform: &Mat4, tint: [u8; 4], features: &ShaderFeatures) {
        // SAFETY: see the note on `device::gl`. Each slice is as long as its uniform.
        unsafe {
            if let Some(location) = self.transform.update(*transform) {
                gl.uniform_matrix_4_f32_slice(Some(location), false, AsRef::<[f32; 16]>::as_ref(transform));
            }
            if let Some(location) = self.tint.update(tint) {
                gl.uniform_4_f32_slice(Some(location), &tint.map(normalise_channel));
            }
            let [first, next] = features.morph_weights.unwrap_or([[1.0; 3], [0.0; 3]]);
            let flashlight = features.flashlight.unwrap_or(FlashlightParams::OFF);
            let [weight, next_weight] = &mut self.weights;
            for (uniform, value) in [
                (weight, first),
                (next_weight, next),
                (&mut self.flashlight_colour, flashlight.colour),
                (&mut self.flashlight_shape, flashlight.shape),
            ] {
                if let Some(location) = uniform.update(value) {
                    gl.uniform_3_f32_slice(Some(location), &value);
                }
            }
            if let Some(location) = self.flashlight_tangents.update(flashlight.half_fov_tangents) {
                gl.uniform_2_f32_slice(Some(location), &flashlight.half_fov_tangents);
            }
            let Some(fog) = features.fog else { return };
            if let Some(location) = self.fog_scale_bias.update(fog.curve.scale_and_bias()) {
                gl.uniform_2_f32_slice(Some(location), &fog.curve.scale_and_bias());
            }
            if let Some(location) = self.fog_colour.update(fog.colour) {
                gl.uniform_3_f32_slice(Some(location), &fog.colour.map(normalise_channel));
            }
            let Some(mist) = features.mist else { return };
            if let Some(location) = self.mist_colour.update(mist.colour) {
                gl.uniform_3_f32_slice(Some(location), &mist.colour.map(normalise_channel));
            }
            if let Some(location) = self.mist_axes.update(mist.axes) {
                gl.uniform_matrix_3_f32_slice(Some(location), false, AsRef::<[f32; 9]>::as_ref(&mist.axes));
            }
            for (uniform, value) in [(&mut self.mist_eye, mist.eye), (&mut self.mist_shape, mist.shape)] {
                if let Some(location) = uniform.update(value) {
                    gl.uniform_4_f32_slice(Some(location), &value);
                }
            }
        }
    }
}

pub fn normalise_channel(channel: u8) -> f32 {
    f32::from(channel) / 255.0
}

fn shader_source(dialect: Dialect, glsl_version: u32, stage: u32, defines: &[&str]) -> String {
    let is_fragment = stage == glow::FRAGMENT_SHADER;
    let precision = if dialect == Dialect::Embedded && is_fragment { "precision mediump float;\n" } else { "" };
    let preamble = format!("#version {glsl_version}\n{precision}");
    let defines: String = defines.iter().map(|name| format!("#define {name}\n")).collect();
    let body = if is_fragment {
        include_str!("../../../shaders/scene.frag")
    } else {
        include_str!("../../../shaders/scene.vert")
    };
    [&preamble, &defines, include_str!("../../../shaders/fog.glsl"), body].concat()
}
