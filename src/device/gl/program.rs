//! The shaders: one program for each kind and curve of fog, so that none needs a branch.

use super::Dialect;
use crate::device::flashlight::FlashlightParams;
use crate::device::{DeviceError, Fog, FogCurve, FogKind};
use crate::geometry::Mat4;
use glow::HasContext;

pub const POSITION: u32 = 0;
pub const UV: u32 = 1;
pub const COLOUR: u32 = 2;
pub const NEXT_POSITION: u32 = 3;

/// The preprocessor symbols for each kind and curve of fog.
const FOG_DEFINES: [&[&str]; 7] = [
    &[],
    &["FOG_VERTEX", "CURVE_EXP"],
    &["FOG_VERTEX", "CURVE_EXP2"],
    &["FOG_VERTEX", "CURVE_LINEAR"],
    &["FOG_TABLE", "CURVE_EXP"],
    &["FOG_TABLE", "CURVE_EXP2"],
    &["FOG_TABLE", "CURVE_LINEAR"],
];
/// Morphing and the flashlight share a bit, as every program must be linked when a driver is tried.
const MORPH_AND_FLASHLIGHT: usize = 1;
const CUT_OUT: usize = 2;
const VARIANTS_PER_FOG: usize = 4;
pub const VARIANT_COUNT: usize = VARIANTS_PER_FOG * FOG_DEFINES.len();

/// What a draw needs beyond a texture and a tint.
#[derive(Clone, Copy, Default)]
pub struct ShaderFeatures {
    pub fog: Option<Fog>,
    pub cut_out: bool,
    pub flashlight: Option<FlashlightParams>,
    pub morph_weights: Option<[[f32; 3]; 2]>,
}

impl ShaderFeatures {
    pub fn variant(&self) -> usize {
        let fog_index = |fog: Fog| {
            let curve = match fog.curve {
                FogCurve::Exp { .. } => 1,
                FogCurve::Exp2 { .. } => 2,
                FogCurve::Linear { .. } => 3,
            };
            curve + if fog.kind == FogKind::Table { 3 } else { 0 }
        };
        VARIANTS_PER_FOG * self.fog.map_or(0, fog_index)
            + CUT_OUT * usize::from(self.cut_out)
            + MORPH_AND_FLASHLIGHT * usize::from(self.flashlight.is_some() || self.morph_weights.is_some())
    }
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
}

impl Program {
    pub fn link(gl: &glow::Context, dialect: Dialect, glsl_version: u32, variant: usize) -> Result<Self, DeviceError> {
        let mut defines = FOG_DEFINES[variant / VARIANTS_PER_FOG].to_vec();
        let bits = [(MORPH_AND_FLASHLIGHT, "MORPH_AND_FLASHLIGHT"), (CUT_OUT, "CUT_OUT")];
        defines.extend(bits.into_iter().filter(|(bit, _)| variant & bit != 0).map(|(_, name)| name));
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
