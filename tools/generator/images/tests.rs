//! Tests of the finished textures, HUD images and font atlas.

use super::*;
use image::{RgbImage, RgbaImage, imageops};
use std::sync::LazyLock;

static TEXTURES: LazyLock<[RgbImage; 25]> = LazyLock::new(|| numbered_surfaces().each_ref().map(lighting::bake));

/// The mean change in a channel from one column to the next, wrapping round.
fn column_difference(texture: &RgbImage, column: u32) -> f32 {
    let change = |row: u32| {
        let here = texture[(column, row)];
        let next = texture[((column + 1) % 256, row)];
        (0..3).map(|channel| f32::from(here[channel].abs_diff(next[channel]))).sum::<f32>()
    };
    (0..256).map(change).sum::<f32>() / 768.0
}

#[test]
fn the_step_across_a_textures_edge_is_no_larger_than_those_inside() {
    for (index, texture) in TEXTURES.iter().enumerate() {
        for (direction, rotated) in [("across", texture), ("down", &imageops::rotate90(texture))] {
            let inside = (0..255).map(|column| column_difference(rotated, column)).fold(0.0, f32::max);
            let edge = column_difference(rotated, 255);
            assert!(edge <= inside, "texture {index}, {direction}: {edge} against {inside}");
        }
    }
}

#[test]
fn clouds_repeat_once_a_texture_and_no_oftener() {
    let change = |across: f32, down: f32| {
        let gap =
            |pos: point::Point| (pos.cloud_noise(1, 6, 3) - pos.relative_to(across, down).cloud_noise(1, 6, 3)).abs();
        surface::texel_centres().step_by(97).map(gap).fold(0.0, f32::max)
    };
    assert!(change(256.0, 0.0) < 1e-3 && change(0.0, 256.0) < 1e-3);
    // The rotated lattice would repeat here if it wrapped along its own axes.
    assert!(change(102.4, 51.2) > 0.3);
}

#[test]
fn a_feature_has_the_same_sides_as_its_plain_wall() {
    for (feature, plain) in [(16, 3), (17, 11), (19, 0), (20, 15), (21, 0), (22, 15), (23, 3)] {
        for coordinates in (0..256).flat_map(|row| [(0, row), (255, row)]) {
            assert_eq!(TEXTURES[feature][coordinates], TEXTURES[plain][coordinates], "{feature} at {coordinates:?}");
        }
    }
}

#[test]
fn textures_are_dark_enough_to_show_against_fog() {
    for (index, texture) in TEXTURES.iter().enumerate() {
        let total: usize = texture.iter().map(|&channel| usize::from(channel)).sum();
        let mean = total / texture.len();
        assert!((30..128).contains(&mean), "texture {index} averages {mean}");
    }
}

#[test]
fn only_the_door_that_opens_is_teal_and_glows() {
    let shares = |surface: Surface| {
        let image = lighting::bake(&surface);
        let teal = image.pixels().filter(|Rgb([red, green, blue])| *green.min(blue) > red.saturating_add(40));
        let lit = surface.texels.iter().filter(|texel| texel.emission > 0.5);
        [teal.count(), lit.count()].map(|count| count as f32 / surface.texels.len() as f32)
    };
    let [teal, lit] = shares(door_states::painted_door());
    assert!(teal > 0.5 && (0.02..0.1).contains(&lit), "{teal}, {lit}");
    for shut in [door_states::boarded(&masonry::ashlar()), door_states::welded()] {
        assert_eq!(shares(shut), [0.0; 2]);
    }
}

#[test]
fn the_scope_is_black_with_an_opaque_border_and_a_centred_cross() {
    let scope = hud::scope();
    for (x, y, texel) in scope.enumerate_pixels() {
        let in_border = !(8..504).contains(&x) || !(8..504).contains(&y);
        assert_eq!(texel.0[..3], [0; 3]);
        assert!(!in_border || texel[3] == 255, "a leak at {x}, {y}");
    }
    assert!(scope == imageops::rotate90(&scope));
    assert!(scope[(256, 256)][3] > 200 && scope[(266, 266)][3] == 0);
}

fn glyph(atlas: &RgbaImage, character: char) -> RgbaImage {
    let cell = character as u32 - if character.is_ascii() { 0x20 } else { 0x40 };
    imageops::crop_imm(atlas, cell % 16 * 32, cell / 16 * 40, 32, 40).to_image()
}

#[test]
fn each_glyph_has_ink_of_its_own() {
    let atlas = lcd_font::font_atlas();
    let mut seen = vec![glyph(&atlas, ' ')];
    assert!(seen[0].pixels().all(|texel| texel[3] == 0));
    for character in ('!'..='`').chain('{'..='~').chain("¡¿°×ÁÉÍÓÚÜÑ".chars()) {
        let image = glyph(&atlas, character);
        assert!(!seen.contains(&image), "{character} is blank or a repeat");
        seen.push(image);
    }
    for small in ('a'..='z').chain("áéíóúüñç".chars()) {
        let capital = small.to_uppercase().next().unwrap();
        assert!(glyph(&atlas, small) == glyph(&atlas, capital), "{small}");
    }
    assert!(glyph(&atlas, 'Å') == glyph(&atlas, 'A'));
}

#[test]
fn ink_keeps_within_the_advance_and_off_the_cells_edge() {
    for (x, y, texel) in lcd_font::font_atlas().enumerate_pixels() {
        let allowed = (4..28).contains(&(x % 32)) && (1..39).contains(&(y % 40)) && y < 480;
        assert!(allowed || texel[3] == 0, "ink at {x}, {y}");
    }
}

#[test]
fn sprites_fade_out_before_their_edges() {
    for sprite in [hud::muzzle_flash(), hud::bullet_mark()] {
        let last = sprite.width() - 1;
        for (x, y, texel) in sprite.enumerate_pixels() {
            assert!(texel[3] == 0 || (x % last != 0 && y % last != 0), "{x}, {y}");
        }
    }
}
