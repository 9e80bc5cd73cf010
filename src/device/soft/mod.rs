//! The built-in software device, which needs no graphics library.
//!
//! A frame's triangles are clipped, snapped to 1/256 of a pixel and sorted into bands of rows. Each band draws its
//! solid triangles from the nearest and then the others in order, with a depth test. Bands share nothing, and all
//! arithmetic is exact, so the image is the same bytes on every CPU and for any number of threads.

mod air;
mod band;
mod binning;
mod clip;
mod colour;
mod gradient;
mod light;
mod material;
mod mipmaps;
mod raster;
mod runs;
mod sampler;
mod simd;
#[cfg(test)]
mod tests;
mod texturing;
mod triangle;
mod vertex_stage;

use super::{Device, DeviceError, Frame, PixelFormat, Resources, Size, SurfaceLayout, Viewport};
use band::{BandBuffers, Bands};
use binning::BinnedScene;
use image::{Rgb, RgbImage};
use material::Material;
use mipmaps::Mipmaps;
use simd::{MAX_LANES, Simd};
use std::sync::Mutex;

/// A band and its depths should fit an old CPU's second cache. A lower one has more triangles to set up twice.
const MAX_BAND_PIXELS: u32 = 48 << 10;
const MIN_BAND_ROWS: u32 = 16;
const MIN_BANDS_PER_THREAD: u32 = 4;

/// Memory to draw in.
pub trait PixelBuffer: std::ops::DerefMut<Target = [u32]> {}

impl<T: std::ops::DerefMut<Target = [u32]>> PixelBuffer for T {}

pub struct SoftDevice {
    format: PixelFormat,
    simd: Simd,
    textures: Vec<Mipmaps>,
    /// The revision of the warm-up whose textures have been prepared.
    warm_up_revision: Option<u64>,
    size: Size,
    /// The image as 0xFFRRGGBB, holding only colours that the format has. Rows are padded for SIMD stores.
    pixels: Box<dyn PixelBuffer>,
    /// A viewport is drawn here first, as the stores at the end of its rows would spill into its neighbour.
    viewport_pixels: Vec<u32>,
    scene: BinnedScene,
    /// One for each draw of the frame.
    materials: Vec<Material>,
    /// One for each thread.
    band_buffers: Vec<Mutex<BandBuffers>>,
    pool: Option<rayon::ThreadPool>,
}

impl SoftDevice {
    pub fn new(format: PixelFormat, threads: usize) -> Self {
        // If the pool cannot be made, the calling thread does all the work.
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build().ok()).flatten();
        let workers = pool.as_ref().map_or(1, |pool| pool.current_num_threads() + 1);
        Self {
            format,
            simd: Simd::select(),
            textures: Vec::new(),
            warm_up_revision: None,
            size: Size::new(0, 0),
            pixels: Box::new(Vec::new()),
            viewport_pixels: Vec::new(),
            scene: BinnedScene::default(),
            materials: Vec::new(),
            band_buffers: (0..workers).map(|_| Mutex::default()).collect(),
            pool,
        }
    }

    /// The instruction set and thread count, such as `avx2, 2 threads`.
    pub fn description(&self) -> String {
        let threads = self.band_buffers.len();
        format!("{}, {threads} thread{}", self.simd.name(), if threads == 1 { "" } else { "s" })
    }

    pub fn depth_bits(&self) -> u8 {
        self.format.depth_choices()[0]
    }

    /// A row of the image, as 0xFFRRGGBB.
    pub fn row(&self, y: u32) -> &[u32] {
        &self.pixels[y as usize * self.stride()..][..self.size.width as usize]
    }

    /// The distance from one row to the next, in pixels.
    pub fn stride(&self) -> usize {
        self.size.width as usize + MAX_LANES
    }

    /// Draws into `pixels` until the layout is next set. The buffer must hold a stride for each row.
    #[cfg(unix)]
    pub fn set_pixel_buffer(&mut self, pixels: Box<dyn PixelBuffer>) {
        assert_eq!(pixels.len(), self.pixels.len());
        self.pixels = pixels;
    }

    /// Draws into `viewport_pixels` at this size, or with `None` into the image.
    fn draw_into(&mut self, viewport_size: Option<Size>, frame: &Frame, resources: &Resources) {
        let size = viewport_size.unwrap_or(self.size);
        let threads = self.band_buffers.len() as u32;
        let for_threads = if threads > 1 { size.height / (MIN_BANDS_PER_THREAD * threads) } else { u32::MAX };
        let band_bits = (MAX_BAND_PIXELS / size.width.max(1)).min(for_threads).max(MIN_BAND_ROWS).ilog2();
        self.scene.build(frame, resources, size, band_bits, self.simd);
        let stride = size.width as usize + MAX_LANES;
        let Self { format, simd, textures, scene, materials, band_buffers, pool, pixels, viewport_pixels, .. } = self;
        let pixels: &mut [u32] = if viewport_size.is_some() { viewport_pixels } else { pixels };
        materials.clear();
        materials.extend(frame.draws.iter().map(|draw| Material::new(draw.state, frame, scene.mist_colour, textures)));
        let bands = Bands { scene, frame, materials, textures, format: *format, simd: *simd, stride };
        share_work(pool.as_ref(), pixels.chunks_mut(stride << band_bits).enumerate(), |thread, (index, pixels)| {
            bands.draw(index, pixels, &mut band_buffers[thread].lock().expect("no band panics"));
        });
    }
}

/// Has this thread, whose number is 0, and the pool's threads take items until none is left.
fn share_work<T>(
    pool: Option<&rayon::ThreadPool>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(usize, T) + Sync,
) {
    let items = Mutex::new(items);
    let next = || items.lock().expect("no thread panics").next();
    let take_items = &|thread| std::iter::from_fn(next).for_each(|item| work(thread, item));
    match pool {
        Some(pool) => pool.in_place_scope(|scope| {
            (1..=pool.current_num_threads()).for_each(|thread| scope.spawn(move |_| take_items(thread)));
            take_items(0);
        }),
        None => take_items(0),
    }
}

impl Device for SoftDevice {
    fn load(&mut self, resources: &Resources) -> Result<(), DeviceError> {
        self.textures.clear();
        self.warm_up_revision = None;
        self.textures.extend(resources.textures.iter().map(Mipmaps::new));
        Ok(())
    }

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<(), DeviceError> {
        if layout.render_size.width.max(layout.render_size.height) > triangle::MAX_TARGET_SIZE {
            return Err(DeviceError(format!(
                "the software device draws at most {} pixels a side",
                triangle::MAX_TARGET_SIZE
            )));
        }
        self.size = layout.render_size;
        self.pixels = Box::new(vec![0; self.stride() * self.size.height as usize]);
        Ok(())
    }

    fn draw(&mut self, frame: &Frame, resources: &Resources) -> Result<(), DeviceError> {
        if self.warm_up_revision.replace(frame.warm_up.revision()) != Some(frame.warm_up.revision()) {
            let samples = frame.warm_up.frames().iter().flat_map(|frame| &frame.draws);
            let textures = samples.filter_map(|draw| self.textures.get(draw.state.texture.0));
            share_work(self.pool.as_ref(), textures, |_, texture| texture.prepare());
        }
        for Viewport { corner: [left, top], size, frame } in &frame.viewports {
            let width = size.width as usize;
            self.viewport_pixels.resize((width + MAX_LANES) * size.height as usize, 0);
            self.draw_into(Some(*size), frame, resources);
            let stride = self.stride();
            let rows = self.pixels.chunks_exact_mut(stride).skip(*top as usize);
            for (row, drawn) in rows.zip(self.viewport_pixels.chunks_exact(width + MAX_LANES)) {
                row[*left as usize..][..width].copy_from_slice(&drawn[..width]);
            }
        }
        self.draw_into(None, frame, resources);
        mipmaps::evict_unused(&mut self.textures);
        Ok(())
    }

    fn read_back(&mut self) -> RgbImage {
        RgbImage::from_fn(self.size.width, self.size.height, |x, y| {
            let [_, red, green, blue] = self.row(y)[x as usize].to_be_bytes();
            Rgb([red, green, blue])
        })
    }
}
