//! Level 3, the Cistern. A flooded hall of columns lies between three wings, each with a valve and its own route back.
//! Each valve opens the next wing and lets something loose. Together they raise the sluice to the serpent's basin.

mod atmosphere;
mod basin;
mod column_hall;
mod monsters;
mod objectives;
mod ossuary;
mod pumps;
mod serpent;
mod sluice;
mod supplies;
mod tanks;

use super::builder::*;

/// The height of dry floors. Flooded ones are at 0.
const DRY_FLOOR_Z: i32 = 16;
const STONE: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);
const MOSSY: TextureSet = textures(FLAGSTONES, RUBBLE, RUBBLE);
const HELD_BY_A_VALVE: Translations = ["A valve holds it shut.", "Una válvula la mantiene cerrada."];
const GREEN_LIGHT: Colour = [160, 255, 190];
const PALE_LIGHT: Colour = [200, 255, 235];

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Cistern", "El aljibe"],
        [
            "The sluice is up and the dark is behind you. The water comes from across the gorge, and so must the way to the Alcázar.",
            "La compuerta está alzada y la oscuridad queda atrás. El agua viene del otro lado del barranco, igual que el camino al Alcázar.",
        ],
        "0.17 0.06 0.15 0.12",
        "cistern",
    );
    level.min_light(104, [175, 240, 210]);
    column_hall::build(&mut level);
    sluice::build(&mut level);
    pumps::build(&mut level);
    tanks::build(&mut level);
    ossuary::build(&mut level);
    basin::build(&mut level);
    serpent::build(&mut level);
    monsters::place(&mut level);
    supplies::place(&mut level);
    objectives::place(&mut level);
    atmosphere::build(&mut level);
    level
}

/// Ankle-deep water over the box's bottom.
fn flood(level: &mut LevelBuilder, bounds: Bounds) {
    level.liquid(bounds.with_z(bounds.bottom()..bounds.bottom() + 10), WATER);
}

fn pipe(level: &mut LevelBuilder, from: Point, to: Point, radius: i32) {
    level.solid(Brush::rod([(from, radius), (to, radius)], 6, GREEN_IRON));
}

fn brazier_stand(level: &mut LevelBuilder, foot: Point) {
    let [x, y, z] = foot;
    level.add_detail(DetailKind::Fence, Brush::rod([(foot, 10), ([x, y, z + 30], 4)], 4, RUST));
    level.add_detail(DetailKind::Fence, Brush::rod([([x, y, z + 30], 6), ([x, y, z + 44], 18)], 6, RUST));
}

fn brazier(level: &mut LevelBuilder, foot: Point, range: i32) {
    brazier_stand(level, foot);
    level.flame(East.step(foot, 0, 44), 1.0, 400, range);
}

/// A brazier that goes out when `name` is fired.
fn brazier_until(level: &mut LevelBuilder, foot: Point, range: i32, name: &str) {
    let [x, y, z] = foot;
    brazier_stand(level, foot);
    let flame = level.point_entity("light_flame_large_yellow", [x, y, z + 47]).named(name);
    flame.scale(1.15).with_key("_nostaticlight", 1).with_key("_halo", 62);
    level.light([x, y, z + 82], 400, range, [255, 160, 76]).named(name);
}

/// Builds one of the three sluice valves, which also fires `name`. `foot` is at the bottom of its wall.
fn valve(level: &mut LevelBuilder, foot: Point, facing: Side, name: &str) {
    level.block(on_wall(foot, facing, 96, 112, 4), textures(RUST, CONCRETE, RUST));
    let front = facing.step(foot, 4, 0);
    let wheel = format!("{name}_wheel");
    level.switch(facing.step(front, 0, 26), facing, VALVE.cropped([12, 33, 52, 73]), name).named(&wheel);
    // The wheel turns for anyone who comes within reach of it.
    level.trigger_once(on_wall(foot, facing, 96, 64, 64), &wheel);
    pipe(level, facing.step(front, 4, 62), facing.step(front, 4, 150), 10);
    // The light turns from red to green once the valve is open.
    level.light(facing.step(foot, 48, 80), 360, 240, [255, 90, 70]).with_key("style", 5).named(name);
    level.light(facing.step(foot, 48, 80), 360, 240, GREEN_LIGHT).named(name).flag(1);
    level.relay(facing.step(foot, 48, 48), name, "valve");
}
