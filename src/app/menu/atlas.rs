//! A texture that holds pictures of one size, in rows.

use image::{RgbaImage, imageops};

#[derive(Clone, Copy)]
pub struct AtlasLayout {
    pub size: [u32; 2],
    pub cell_size: [u32; 2],
}

impl AtlasLayout {
    const fn columns(self) -> u32 {
        self.size[0] / self.cell_size[0]
    }

    pub const fn cell_count(self) -> usize {
        (self.columns() * (self.size[1] / self.cell_size[1])) as usize
    }

    fn corner(self, cell: usize) -> [u32; 2] {
        [cell as u32 % self.columns() * self.cell_size[0], cell as u32 / self.columns() * self.cell_size[1]]
    }

    pub fn blank_image(self) -> RgbaImage {
        RgbaImage::new(self.size[0], self.size[1])
    }

    pub fn put(self, atlas: &mut RgbaImage, cell: usize, picture: &RgbaImage) {
        let [x, y] = self.corner(cell).map(i64::from);
        imageops::replace(atlas, picture, x, y);
    }

    /// A cell's corner and size in texture coordinates. They keep half a texel inside, so that no neighbour bleeds in.
    pub fn uv_rect(self, cell: usize) -> [[f32; 2]; 2] {
        let corner = self.corner(cell);
        [
            [0, 1].map(|axis| (corner[axis] as f32 + 0.5) / self.size[axis] as f32),
            [0, 1].map(|axis| (self.cell_size[axis] - 1) as f32 / self.size[axis] as f32),
        ]
    }
}
