//! Sunlight, sky light, point lights, and lanterns as their visible sources.

use super::*;

pub type Colour = [u8; 3];

pub const WARM_LIGHT: Colour = [255, 196, 120];
pub const FIRE_LIGHT: Colour = [255, 130, 56];
pub const COLD_LIGHT: Colour = [150, 190, 255];

fn colour_value([red, green, blue]: Colour) -> String {
    format!("{red} {green} {blue}")
}

impl LevelBuilder {
    /// Sets the sun, which shines towards `yaw`, and down at a negative `pitch`.
    pub fn sun(&mut self, intensity: i32, colour: Colour, [yaw, pitch]: [i32; 2]) {
        self.world.with_key("_sunlight", intensity).with_key("_sunlight_color", colour_value(colour));
        self.world.with_key("_sun_mangle", format!("{yaw} {pitch} 0"));
    }

    pub fn skylight(&mut self, intensity: i32, colour: Colour) {
        self.world.with_key("_sunlight2", intensity).with_key("_sunlight2_color", colour_value(colour));
    }

    pub fn min_light(&mut self, intensity: i32, colour: Colour) {
        self.world.with_key("_minlight", intensity).with_key("_minlight_color", colour_value(colour));
    }

    /// Adds a point light that fades linearly to nothing at `range`. An intensity of 256 shows a texture as it is.
    pub fn light(&mut self, position: Point, intensity: i32, range: i32, colour: Colour) -> &mut Entity {
        let light =
            self.point_entity("light", position).with_key("light", intensity).with_key("_color", colour_value(colour));
        light.with_key("wait", f64::from(100 * intensity / range) / 100.0)
    }

    /// A lantern with nothing to hold it up. Its cap ends 20 above `centre`.
    pub fn lantern(&mut self, centre: Point, range: i32, colour: Colour) {
        let [x, y, z] = centre;
        self.trim(Bounds::from_base_centre([x, y, z - 10], 14, 20), LAMP);
        self.add_detail(DetailKind::Illusionary, Brush::rod([([x, y, z + 10], 10), ([x, y, z + 20], 0)], 4, RUST));
        self.light(centre, 340, range, colour).with_key("_halo", 52);
    }

    /// A lantern on a bracket. `position` is on the wall.
    pub fn wall_lantern(&mut self, position: Point, facing: Side, range: i32, colour: Colour) {
        self.trim(on_wall(facing.step(position, 0, 18), facing, 4, 4, 26), RUST);
        self.lantern(facing.step(position, 22, 0), range, colour);
    }

    pub fn hanging_lantern(&mut self, hook: Point, drop: i32, range: i32, colour: Colour) {
        let [x, y, z] = hook;
        self.swaying("swing", |level| {
            level.trim(Bounds::from_base_centre([x, y, z - drop + 18], 2, drop - 18), RUST);
            level.lantern([x, y, z - drop], range, colour);
        });
    }

    pub fn lamp_post(&mut self, foot: Point, range: i32, colour: Colour) {
        let [x, y, z] = foot;
        self.add_detail(DetailKind::Fence, Brush::rod([(foot, 5), ([x, y, z + 94], 2)], 4, GREEN_IRON));
        self.lantern([x, y, z + 104], range, colour);
    }
}
