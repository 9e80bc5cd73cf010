//! Sunlight, sky light, point lights, and lanterns as their visible sources.

use super::*;

pub type Colour = [u8; 3];

pub const WARM: Colour = [255, 196, 120];
pub const FIRE: Colour = [255, 130, 56];
pub const COLD: Colour = [150, 190, 255];

fn written([red, green, blue]: Colour) -> String {
    format!("{red} {green} {blue}")
}

impl Level {
    /// Sets the sun, which shines towards `yaw`, and down at a negative `pitch`.
    pub fn sun(&mut self, strength: i32, colour: Colour, [yaw, pitch]: [i32; 2]) {
        self.world.with("_sunlight", strength).with("_sunlight_color", written(colour));
        self.world.with("_sun_mangle", format!("{yaw} {pitch} 0"));
    }

    pub fn skylight(&mut self, strength: i32, colour: Colour) {
        self.world.with("_sunlight2", strength).with("_sunlight2_color", written(colour));
    }

    pub fn least_light(&mut self, strength: i32, colour: Colour) {
        self.world.with("_minlight", strength).with("_minlight_color", written(colour));
    }

    /// Adds a point light that fades linearly to nothing at `range`. An intensity of 256 shows a texture as it is.
    pub fn light(&mut self, place: Point, strength: i32, reach: i32, colour: Colour) -> &mut Entity {
        let light = self.point_entity("light", place).with("light", strength).with("_color", written(colour));
        light.with("wait", f64::from(100 * strength / reach) / 100.0)
    }

    /// A lantern with nothing to hold it up. Its cap ends 20 above `centre`.
    pub fn lantern(&mut self, centre: Point, reach: i32, colour: Colour) {
        let [x, y, z] = centre;
        self.add(Layer::Glow, Brush::block(Bounds::standing([x, y, z - 10], 14, 20), LAMP));
        self.add(Layer::Ghost, Brush::rod([([x, y, z + 10], 10), ([x, y, z + 20], 0)], 4, RUST));
        self.light(centre, 340, reach, colour);
    }

    /// A lantern on a bracket. `position` is on the wall.
    pub fn wall_lantern(&mut self, place: Point, facing: Side, reach: i32, colour: Colour) {
        self.trim(on_wall(facing.step(place, 0, 18), facing, 4, 4, 26), RUST);
        self.lantern(facing.step(place, 22, 0), reach, colour);
    }

    pub fn hanging_lantern(&mut self, hook: Point, drop: i32, reach: i32, colour: Colour) {
        let [x, y, z] = hook;
        self.trim(Bounds::standing([x, y, z - drop + 18], 2, drop - 18), RUST);
        self.lantern([x, y, z - drop], reach, colour);
    }

    pub fn lamp_post(&mut self, foot: Point, reach: i32, colour: Colour) {
        let [x, y, z] = foot;
        self.add(Layer::Fence, Brush::rod([(foot, 5), ([x, y, z + 94], 2)], 4, GREEN_IRON));
        self.lantern([x, y, z + 104], reach, colour);
    }
}
