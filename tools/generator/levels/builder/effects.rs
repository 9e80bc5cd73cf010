//! Mist, particles, sounds, and things that sway.

use super::*;

#[derive(Clone, Copy)]
pub enum Particles {
    Smoke,
    Steam,
    Embers,
    Spray,
    Drips,
}

pub fn triple([x, y, z]: Point) -> String {
    format!("{x} {y} {z}")
}

impl Entity {
    /// A layer of mist that is at its full density up to `base`.
    pub fn mist(&mut self, density: f32, base: i32, thickness: i32) -> &mut Self {
        self.with_key("_mist", density).with_key("_mist_height", base).with_key("_mist_thickness", thickness)
    }

    pub fn banks(&mut self, density: f32) -> &mut Self {
        self.with_key("_fog_banks", density)
    }

    pub fn mist_colour(&mut self, colour: Colour) -> &mut Self {
        self.with_key("_mist_color", triple(colour.map(i32::from)))
    }

    /// Spreads particles or a sound over a box of this size.
    pub fn spread(&mut self, size: Point) -> &mut Self {
        self.with_key("spread", triple(size))
    }

    pub fn scale(&mut self, scale: f32) -> &mut Self {
        self.with_key("scale", scale)
    }

    pub fn rate(&mut self, rate: f32) -> &mut Self {
        self.with_key("rate", rate)
    }

    /// Makes a sound come about once in so many seconds, instead of looping.
    pub fn every(&mut self, seconds: i32) -> &mut Self {
        self.with_key("wait", seconds)
    }
}

impl LevelBuilder {
    /// Sets the wind in map units a second, and the sounds under the sky and under a roof.
    pub fn weather(&mut self, [east, north]: [i32; 2], [outdoors, indoors]: [&str; 2]) -> &mut Entity {
        self.world.with_key("_wind", format!("{east} {north}")).with_key("_ambience", format!("ambient/{outdoors}"));
        self.world.with_key("_ambience_indoors", format!("ambient/{indoors}"))
    }

    pub fn fog_region(&mut self, bounds: Bounds, blend: i32) -> &mut Entity {
        self.brush_entity("func_fog", [Brush::block(bounds, TRIGGER)]).with_key("blend", blend)
    }

    /// Fades the level's fog to another when `name` is fired.
    pub fn fog_change(&mut self, position: Point, name: &str, fog: &str, seconds: i32) -> &mut Entity {
        self.point_entity("trigger_fog", position).named(name).with_key("fog", fog).with_key("fade", seconds)
    }

    pub fn particles(&mut self, kind: Particles, position: Point) -> &mut Entity {
        let name = ["smoke", "steam", "embers", "spray", "drips"][kind as usize];
        self.point_entity("info_particles", position).with_key("kind", name)
    }

    pub fn sound(&mut self, name: &str, position: Point, volume: f32, radius: i32) -> &mut Entity {
        let source = self.point_entity("ambient_sound", position).with_key("noise", format!("ambient/{name}"));
        source.with_key("volume", volume).with_key("radius", radius)
    }

    /// A still beam that shines towards `yaw`, and down at a negative `pitch`.
    pub fn light_beam(
        &mut self,
        from: Point,
        [yaw, pitch]: [i32; 2],
        [width, length]: [i32; 2],
        colour: Colour,
    ) -> &mut Entity {
        let beam = self.point_entity("info_beam", from).with_key("mangle", triple([yaw, pitch, 0]));
        beam.with_key("width", width).with_key("length", length).with_key("_color", triple(colour.map(i32::from)))
    }

    /// A flame with a flickering light above it. A `scale` of 1 fills a brazier.
    pub fn flame(&mut self, foot: Point, scale: f32, intensity: i32, range: i32) {
        let [x, y, z] = foot;
        // The light hangs clear of the bowl, which would otherwise shade all the floor.
        self.point_entity("light_flame_large_yellow", [x, y, z + 3])
            .scale(1.15 * scale)
            .with_key("_nostaticlight", 1)
            .with_key("_halo", (20.0 + 42.0 * scale) as i32);
        let style = [1, 6][hashed_choice(6, foot, 2) as usize];
        self.light([x, y, z + 6 + (32.0 * scale) as i32], intensity, range, [255, 160, 76]).with_key("style", style);
        if scale >= 1.0 {
            self.particles(Particles::Embers, [x, y, z + 14]);
        }
    }

    /// An iron torch that gutters in a draught. `position` is on the wall.
    pub fn wall_torch(&mut self, position: Point, facing: Side, range: i32) {
        let head @ [x, y, z] = facing.step(position, 12, 0);
        self.trim(on_wall(facing.step(position, 0, -14), facing, 3, 3, 12), RUST);
        self.add_detail(DetailKind::Illusionary, Brush::rod([([x, y, z - 24], 1), (head, 5)], 4, RUST));
        self.point_entity("light_flame_small_yellow", [x, y, z + 2]).scale(0.62).with_key("_nostaticlight", 1);
        self.light(facing.step(position, 24, 16), 230, range, [255, 160, 76]).with_key("pattern", "mjnkhlpmikfjnqlhkn");
        self.particles(Particles::Embers, [x, y, z + 10]).scale(0.7);
    }

    /// Makes one entity of the detail that `build` adds.
    pub fn grouped(&mut self, class: &str, build: impl FnOnce(&mut Self)) -> &mut Entity {
        let first = self.details.len();
        build(self);
        let brushes: Vec<_> = self.details.drain(first..).map(|(_, brush)| brush).collect();
        self.brush_entity(class, brushes)
    }

    /// `motion` is `swing`, `rock` or `cloth`.
    pub fn swaying(&mut self, motion: &str, build: impl FnOnce(&mut Self)) -> &mut Entity {
        self.grouped("func_sway", build).with_key("motion", motion)
    }

    /// A banner that hangs just off a wall.
    pub fn banner(&mut self, foot: Point, facing: Side, size: [i32; 2]) {
        self.swaying("cloth", |level| level.panel(facing.step(foot, size[1] / 24, 0), facing, size, LOOSE_BANNER));
    }

    /// Water that flows at so many texels a second, east and south.
    pub fn flowing(&mut self, bounds: Bounds, texture: Texture, [east, south]: [i32; 2]) {
        self.brush_entity("func_group", [Brush::block(bounds, texture)]).with_key("_scroll", format!("{east} {south}"));
    }

    /// A liquid that falls down the sides of a brush, and can be walked through.
    pub fn falling(&mut self, brush: Brush, texels_per_second: i32) -> &mut Entity {
        self.brush_entity("func_detail_illusionary", [brush]).with_key("_scroll", format!("0 {texels_per_second}"))
    }
}
