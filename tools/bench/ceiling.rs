//! One textured, fogged quad over the whole window: no game on this driver can draw faster.
#![allow(unsafe_code, deprecated, reason = "GL calls, and a window made with no event loop running")]

use anyhow::{Context, Error, Result};
use glow::HasContext;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::{Display, DisplayApiPreference};
use glutin::platform::x11::X11GlConfigExt;
use glutin::prelude::*;
use glutin::surface::{SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use std::time::Instant;
use winit::platform::x11::{WindowAttributesExtX11, register_xlib_error_hook};

const FRAMES: u32 = 512;
const SIZE: [u32; 2] = [640, 480];
const VERTEX_SOURCE: &str = "attribute vec2 at; varying vec2 uv; varying vec4 light; varying float fog;
    void main() { float w = 2.0 + at.y; uv = at * 2.0; light = vec4(0.7 + 0.3 * at.xyx, 1.0); fog = 1.0 / w; gl_Position = vec4(at * w, 0.0, w); }";
const FRAGMENT_SOURCE: &str = "uniform sampler2D diffuse_map; varying vec2 uv; varying vec4 light; varying float fog;
    void main() { gl_FragColor = mix(vec4(1.0), texture2D(diffuse_map, uv) * light, fog); }";

/// Draws the quad repeatedly, and prints the frames per second.
pub fn run() -> Result<()> {
    let events = winit::event_loop::EventLoop::new()?;
    // SAFETY: the window and the display outlive the context, which stays current.
    // Each buffer has the size that GL is told.
    unsafe {
        let display = Display::new(
            events.display_handle()?.as_raw(),
            DisplayApiPreference::Glx(Box::new(register_xlib_error_hook)),
        )?;
        let configs =
            display.find_configs(ConfigTemplateBuilder::new().with_alpha_size(0).with_stencil_size(0).build())?;
        let config = configs
            .min_by_key(|config| (config.num_samples(), config.alpha_size(), config.stencil_size()))
            .context("no GL surface")?;
        let visual = config.x11_visual().context("no visual")?.visual_id() as u32;
        let attributes =
            winit::window::Window::default_attributes().with_inner_size(winit::dpi::PhysicalSize::<u32>::from(SIZE));
        let window = events.create_window(attributes.with_x11_visual(visual))?;
        let handle = window.window_handle()?.as_raw();
        let surface =
            SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, SIZE[0].try_into()?, SIZE[1].try_into()?);
        let surface = display.create_window_surface(&config, &surface)?;
        let version = ContextAttributesBuilder::new().with_context_api(ContextApi::OpenGl(Some(Version::new(2, 1))));
        let context = display.create_context(&config, &version.build(Some(handle)))?.make_current(&surface)?;
        let _ = surface.set_swap_interval(&context, SwapInterval::DontWait);
        let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));

        let program = gl.create_program().map_err(Error::msg)?;
        for (stage, source) in [(glow::VERTEX_SHADER, VERTEX_SOURCE), (glow::FRAGMENT_SHADER, FRAGMENT_SOURCE)] {
            let shader = gl.create_shader(stage).map_err(Error::msg)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        anyhow::ensure!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        gl.use_program(Some(program));
        gl.bind_buffer(glow::ARRAY_BUFFER, gl.create_buffer().ok());
        gl.buffer_data_u8_slice(
            glow::ARRAY_BUFFER,
            bytemuck::cast_slice(&[-1f32, -1., 1., -1., -1., 1., 1., 1.]),
            glow::STATIC_DRAW,
        );
        gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(0);
        gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
        let texels: Vec<_> = (0..128 * 128 * 4u32).map(|byte| (byte.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
        for (level, side) in (0..8).map(|level| (level, 128 >> level)) {
            let texels = glow::PixelUnpackData::Slice(Some(&texels));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                level,
                glow::RGBA as i32,
                side,
                side,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                texels,
            );
        }
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST_MIPMAP_NEAREST as i32);
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
        gl.enable(glow::DEPTH_TEST);
        let draw = || {
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
            surface.swap_buffers(&context)
        };
        draw()?;
        let start = Instant::now();
        (0..FRAMES).try_for_each(|_| draw())?;
        println!("{}", f64::from(FRAMES) / start.elapsed().as_secs_f64());
    }
    Ok(())
}
