//! Scales the software device's image into a window's pixels.

use crate::device::SurfaceLayout;

/// `row` gives the image as 0xFFRRGGBB, and `encode` turns one such pixel into the window's `N` bytes.
pub fn copy_scaled<'a, const N: usize>(
    row: impl Fn(u32) -> &'a [u32],
    layout: SurfaceLayout,
    window: &mut [u8],
    stride: usize,
    encode: impl Fn(u32) -> [u8; N],
) {
    let ([left, top], shown) = layout.viewport();
    let left = left as usize;
    let width = shown.width as usize;
    let black = encode(0xFF00_0000);
    let step = (u64::from(layout.render_size.width) << 32) / u64::from(shown.width);
    for (y, line) in (0..layout.window_size.height).zip(window.chunks_mut(stride)) {
        let line = &mut line.as_chunks_mut::<N>().0[..layout.window_size.width as usize];
        if !(top..top + shown.height).contains(&y) {
            line.fill(black);
            continue;
        }
        line[..left].fill(black);
        line[left + width..].fill(black);
        let source = row((2 * (y - top) + 1) * layout.render_size.height / (2 * shown.height));
        let line = &mut line[left..left + width];
        if source.len() == width {
            line.iter_mut().zip(source).for_each(|(pixel, &colour)| *pixel = encode(colour));
        } else {
            (0..)
                .zip(line)
                .for_each(|(x, pixel): (u64, _)| *pixel = encode(source[((x * step + step / 2) >> 32) as usize]));
        }
    }
}

#[cfg(unix)]
pub fn to_r5g6b5(pixel: u32) -> [u8; 2] {
    ((pixel >> 8 & 0xF800 | pixel >> 5 & 0x07E0 | pixel >> 3 & 0x1F) as u16).to_le_bytes()
}

#[cfg(target_os = "linux")]
pub fn to_x1r5g5b5(pixel: u32) -> [u8; 2] {
    ((pixel >> 9 & 0x7C00 | pixel >> 6 & 0x03E0 | pixel >> 3 & 0x1F) as u16).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::Size;

    #[test]
    #[cfg(target_os = "linux")]
    fn sixteen_bits_keep_the_top_of_each_channel() {
        assert_eq!(to_r5g6b5(0xFF_F8_80_08), 0b1111_1100_0000_0001_u16.to_le_bytes());
        assert_eq!(to_x1r5g5b5(0xFF_F8_80_08), 0b0111_1110_0000_0001_u16.to_le_bytes());
    }

    #[test]
    fn an_image_is_doubled_between_black_bars_in_padded_rows() {
        let rows = [[1, 2], [3, 4]];
        let mut window = [9; 4 * 8];
        let layout = SurfaceLayout { render_size: Size::new(2, 2), ..SurfaceLayout::unscaled(Size::new(6, 4)) };
        copy_scaled(|y| &rows[y as usize], layout, &mut window, 8, |pixel| [pixel as u8]);
        let [upper, lower] = [[0, 1, 1, 2, 2, 0, 9, 9], [0, 3, 3, 4, 4, 0, 9, 9]];
        assert_eq!(window[..], [upper, upper, lower, lower].concat());
    }
}
