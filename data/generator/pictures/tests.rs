//! Tests of the finished textures, HUD images and font atlas.

use super::*;
use image::{RgbImage, RgbaImage, imageops};
use std::sync::LazyLock;

static TEXTURES: LazyLock<[RgbImage; 25]> = LazyLock::new(|| surfaces().each_ref().map(light::bake));

/// The mean change in a channel from one column to the next, wrapping round.
fn step_after(texture: &RgbImage, column: u32) -> f32 {
    let change = |row: u32| {
        let here = texture[(column, row)];
        let next = texture[((column + 1) % 256, row)];
        (0..3).map(|channel| f32::from(here[channel].abs_diff(next[channel]))).sum::<f32>()
    };
    (0..256).map(change).sum::<f32>() / 768.0
}

#[test]
fn the_step_across_a_textures_edge_is_no_larger_than_those_inside() {
    for (number, texture) in TEXTURES.iter().enumerate() {
        for (way, turned) in [("across", texture), ("down", &imageops::rotate90(texture))] {
            let inside = (0..255).map(|column| step_after(turned, column)).fold(0.0, f32::max);
            let edge = step_after(turned, 255);
            assert!(edge <= inside, "texture {number}, {way}: {edge} against {inside}");
        }
    }
}

#[test]
fn clouds_repeat_once_a_texture_and_no_oftener() {
    let change = |across: f32, down: f32| {
        let gap = |at: point::Point| (at.clouds(1, 6, 3) - at.from(across, down).clouds(1, 6, 3)).abs();
        surface::points().step_by(97).map(gap).fold(0.0, f32::max)
    };
    assert!(change(256.0, 0.0) < 1e-3 && change(0.0, 256.0) < 1e-3);
    // The rotated lattice would repeat here if it wrapped along its own axes.
    assert!(change(102.4, 51.2) > 0.3);
}

#[test]
fn a_feature_has_the_same_sides_as_its_plain_wall() {
    for (feature, plain) in [(16, 3), (17, 11), (19, 0), (20, 15), (21, 0), (22, 15), (23, 3)] {
        for place in (0..256).flat_map(|row| [(0, row), (255, row)]) {
            assert_eq!(TEXTURES[feature][place], TEXTURES[plain][place], "{feature} at {place:?}");
        }
    }
}

#[test]
fn textures_are_dark_enough_to_show_against_fog() {
    for (number, texture) in TEXTURES.iter().enumerate() {
        let total: usize = texture.iter().map(|&channel| usize::from(channel)).sum();
        let mean = total / texture.len();
        assert!((30..128).contains(&mean), "texture {number} averages {mean}");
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

fn glyph(sheet: &RgbaImage, character: char) -> RgbaImage {
    let cell = character as u32 - if character.is_ascii() { 0x20 } else { 0x40 };
    imageops::crop_imm(sheet, cell % 16 * 32, cell / 16 * 40, 32, 40).to_image()
}

#[test]
fn each_glyph_has_ink_of_its_own() {
    let sheet = lcd::sheet();
    let mut seen = vec![glyph(&sheet, ' ')];
    assert!(seen[0].pixels().all(|texel| texel[3] == 0));
    for character in ('!'..='`').chain('{'..='~').chain("¡¿°×ÁÉÍÓÚÜÑ".chars()) {
        let picture = glyph(&sheet, character);
        assert!(!seen.contains(&picture), "{character} is blank or a repeat");
        seen.push(picture);
    }
    for small in ('a'..='z').chain("áéíóúüñç".chars()) {
        let capital = small.to_uppercase().next().unwrap();
        assert!(glyph(&sheet, small) == glyph(&sheet, capital), "{small}");
    }
    assert!(glyph(&sheet, 'Å') == glyph(&sheet, 'A'));
}

#[test]
fn ink_keeps_within_the_advance_and_off_the_cells_edge() {
    for (x, y, texel) in lcd::sheet().enumerate_pixels() {
        let allowed = (4..28).contains(&(x % 32)) && (1..39).contains(&(y % 40)) && y < 480;
        assert!(allowed || texel[3] == 0, "ink at {x}, {y}");
    }
}

#[test]
fn sprites_fade_out_before_their_edges() {
    for sprite in [hud::flash(), hud::impact()] {
        let last = sprite.width() - 1;
        for (x, y, texel) in sprite.enumerate_pixels() {
            assert!(texel[3] == 0 || (x % last != 0 && y % last != 0), "{x}, {y}");
        }
    }
}
