//! A GL context's version, limits and extensions. They are queried before glow starts, as it panics on odd answers.

use crate::device::DeviceError;
use std::ffi::{CStr, CString, c_char, c_void};

/// Parts of the names that drivers without a graphics card give themselves.
const SOFTWARE_RENDERERS: [&str; 9] = [
    "llvmpipe",
    "softpipe",
    "lavapipe",
    "swrast",
    "software rasterizer",
    "software renderer",
    "swiftshader",
    "gdi generic",
    "microsoft basic render",
];

/// What a driver older than GL 2.0 needs to run shaders.
const SHADER_EXTENSIONS: [&str; 3] = ["GL_ARB_shader_objects", "GL_ARB_vertex_shader", "GL_ARB_fragment_shader"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Desktop,
    Embedded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FramebufferSupport {
    Missing,
    /// The framebuffer functions have names that end in `EXT`.
    Extension,
    Core,
}

pub struct Driver {
    pub renderer: String,
    pub vendor: String,
    pub version: String,
    pub free_megabytes: Option<u32>,
    pub(super) dialect: Dialect,
    pub(super) max_texture_size: u32,
    /// The longest side of a renderbuffer, or 0 with no framebuffer objects.
    pub(super) max_renderbuffer_size: u32,
    version_number: (u32, u32),
    extensions: String,
}

impl Driver {
    /// # Safety
    /// A context of this dialect must be current, and `loader` must serve it.
    pub unsafe fn identify(dialect: Dialect, loader: &dyn Fn(&CStr) -> *const c_void) -> Result<Self, DeviceError> {
        type GetString = unsafe extern "system" fn(u32) -> *const c_char;
        type GetIntegers = unsafe extern "system" fn(u32, *mut i32);
        // SAFETY: these are the two functions' signatures, and a null pointer becomes `None`.
        let functions =
            unsafe {
                std::mem::transmute::<*const c_void, Option<GetString>>(loader(c"glGetString"))
                    .zip(std::mem::transmute::<*const c_void, Option<GetIntegers>>(loader(c"glGetIntegerv")))
            };
        let (get_string, get_integers) =
            functions.ok_or_else(|| DeviceError("the driver has no glGetString".into()))?;
        let text = |name| {
            // SAFETY: the context is current, and an answer is null or ends in a zero.
            let answer = unsafe { get_string(name).as_ref().map(|first| CStr::from_ptr(first)) };
            answer.map(|text| text.to_string_lossy().into_owned()).unwrap_or_default()
        };
        let integer = |name| {
            let mut values = [0; 4];
            // SAFETY: the context is current, and no name asked for here has more than four values.
            unsafe { get_integers(name, values.as_mut_ptr()) };
            values[0].max(0) as u32
        };
        let version = text(glow::VERSION);
        let mut driver = Self {
            renderer: text(glow::RENDERER),
            vendor: text(glow::VENDOR),
            version_number: parse_version(&version),
            version,
            free_megabytes: None,
            dialect,
            max_texture_size: integer(glow::MAX_TEXTURE_SIZE),
            max_renderbuffer_size: 0,
            extensions: text(glow::EXTENSIONS),
        };
        if driver.can_draw_off_screen() {
            driver.max_renderbuffer_size = integer(glow::MAX_RENDERBUFFER_SIZE);
        }
        let free_kilobytes = [("GL_NVX_gpu_memory_info", 0x9049), ("GL_ATI_meminfo", 0x87FC)];
        let memory_query = free_kilobytes.into_iter().find(|(extension, _)| driver.has_extension(extension));
        driver.free_megabytes = memory_query.map(|(_, name)| integer(name) / 1024);
        Ok(driver)
    }

    /// Fails for a driver with no vertex buffers or no shaders. The test card judges any other.
    pub fn check_version(&self) -> Result<(), DeviceError> {
        let (min_version, is_embedded) = match self.dialect {
            Dialect::Desktop => ((1, 5), false),
            Dialect::Embedded => ((2, 0), true),
        };
        if self.version_number < min_version
            || self.version.starts_with("OpenGL ES") != is_embedded
            || self.max_texture_size < 64
        {
            return Err(DeviceError(format!("the driver offers only version `{}`", self.version)));
        }
        if self.needs_shader_extensions()
            && let Some(missing) = SHADER_EXTENSIONS.into_iter().find(|name| !self.has_extension(name))
        {
            return Err(DeviceError(format!("the driver offers only version `{}`, with no {missing}", self.version)));
        }
        Ok(())
    }

    fn needs_shader_extensions(&self) -> bool {
        self.version_number < (2, 0)
    }

    /// The number for a shader's `#version` line. The shaders are valid in all three.
    pub(super) fn glsl_version(&self) -> u32 {
        match self.dialect {
            Dialect::Embedded => 100,
            Dialect::Desktop if self.version_number < (2, 1) => 110,
            Dialect::Desktop => 120,
        }
    }

    /// The name of the function that reports a reset of the GPU, if the driver has one.
    pub(super) fn reset_status_function(&self) -> Option<&'static CStr> {
        let functions = match self.dialect {
            Dialect::Desktop => [
                ("GL_ARB_robustness", c"glGetGraphicsResetStatusARB"),
                ("GL_KHR_robustness", c"glGetGraphicsResetStatus"),
            ],
            Dialect::Embedded => [
                ("GL_EXT_robustness", c"glGetGraphicsResetStatusEXT"),
                ("GL_KHR_robustness", c"glGetGraphicsResetStatusKHR"),
            ],
        };
        functions.into_iter().find(|(extension, _)| self.has_extension(extension)).map(|(_, name)| name)
    }

    pub fn is_software(&self) -> bool {
        is_software(&self.renderer)
    }

    pub fn can_draw_off_screen(&self) -> bool {
        self.framebuffer_support() != FramebufferSupport::Missing
    }

    pub(super) fn can_multisample(&self) -> bool {
        match self.dialect {
            Dialect::Embedded => self.version_number.0 >= 3,
            Dialect::Desktop => {
                self.has_extension("GL_ARB_framebuffer_object")
                    || self.has_extension("GL_EXT_framebuffer_multisample")
                        && self.has_extension("GL_EXT_framebuffer_blit")
            }
        }
    }

    /// Checks the extension string, as a loader hands out pointers for any name at all.
    pub(super) fn has_extension(&self, extension: &str) -> bool {
        self.extensions.split(' ').any(|name| name == extension)
    }

    pub(super) fn framebuffer_support(&self) -> FramebufferSupport {
        if self.dialect == Dialect::Embedded || self.has_extension("GL_ARB_framebuffer_object") {
            FramebufferSupport::Core
        } else if self.has_extension("GL_EXT_framebuffer_object") {
            FramebufferSupport::Extension
        } else {
            FramebufferSupport::Missing
        }
    }

    pub(super) fn load_function(&self, name: &CStr, loader: &dyn Fn(&CStr) -> *const c_void) -> *const c_void {
        let text = name.to_string_lossy();
        let is_for_framebuffers = text.contains("Framebuffer") || text.contains("Renderbuffer");
        let extension_name = if is_for_framebuffers && self.framebuffer_support() == FramebufferSupport::Extension {
            Some(format!("{text}EXT"))
        } else if self.needs_shader_extensions() {
            arb_shader_function(&text)
        } else {
            None
        };
        match extension_name.map(CString::new) {
            Some(Ok(extension_name)) => loader(&extension_name),
            _ => loader(name),
        }
    }
}

/// The name that one of GL 2.0's shader functions has in the ARB extensions, where its arguments are the same.
fn arb_shader_function(name: &str) -> Option<String> {
    let stem = match name {
        "glCreateShader" => "glCreateShaderObject",
        "glCreateProgram" => "glCreateProgramObject",
        "glAttachShader" => "glAttachObject",
        "glDeleteShader" => "glDeleteObject",
        "glUseProgram" => "glUseProgramObject",
        "glGetShaderiv" | "glGetProgramiv" => "glGetObjectParameteriv",
        "glGetShaderInfoLog" | "glGetProgramInfoLog" => "glGetInfoLog",
        "glShaderSource" | "glCompileShader" | "glLinkProgram" | "glBindAttribLocation" => name,
        _ if name.contains("Uniform") || name.contains("VertexAttrib") => name,
        _ => return None,
    };
    Some(format!("{stem}ARB"))
}

fn parse_version(version: &str) -> (u32, u32) {
    let mut numbers =
        version.split(|character: char| !character.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

fn is_software(renderer: &str) -> bool {
    let renderer = renderer.to_lowercase();
    // VMware's and Radeon's hardware drivers name the LLVM that they use, so whole names are needed.
    SOFTWARE_RENDERERS.iter().any(|name| renderer.contains(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_drivers_write_them() {
        let versions = ["2.1 Mesa 22.3.6", "OpenGL ES 2.0 build 1.9", "OpenGL ES-CM 1.1", "1.4.0 - Build 7.14", ""];
        assert_eq!(versions.map(parse_version), [(2, 1), (2, 0), (1, 1), (1, 4), (0, 0)]);
    }

    #[test]
    fn software_drivers_are_known_by_name() {
        assert!(["llvmpipe (LLVM 15.0.6, 256 bits)", "GDI Generic", "zink (llvmpipe)"].map(is_software) == [true; 3]);
        assert!(
            ["AMD RV710 (DRM 2.50.0, LLVM 15.0.6)", "Mesa DRI Intel(R) 945GM", "VC4 V3D 2.1"].map(is_software)
                == [false; 3]
        );
    }
}
