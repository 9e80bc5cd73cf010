//! Doors, lifts, switches and triggers.

use super::*;

const STARTS_OPEN: u32 = 1;
const TOGGLES: u32 = 32;
const FALLING_SPEED: i32 = 500;

impl LevelBuilder {
    /// A `func_door` that moves towards `angle`: -1 is up, and -2 down. It hurts nobody in its way.
    pub fn mover(&mut self, brushes: impl IntoIterator<Item = Brush>, angle: i32) -> &mut Entity {
        self.brush_entity("func_door", brushes).with_key("angle", angle).with_key("_minlight", 70).with_key("dmg", -1)
    }

    /// A door that rises into the wall above it.
    pub fn door(&mut self, bounds: Bounds, textures: impl Into<TextureSet>) -> &mut Entity {
        self.mover([Brush::block(bounds, textures)], -1).with_key("speed", 160)
    }

    /// Carves and frames an opening in a wall, to be walked along `through`, and hangs a door in its middle.
    pub fn doorway(&mut self, opening: Bounds, through: Axis, surround: Texture, leaf: Texture) -> &mut Entity {
        self.room(opening, surround);
        self.frame(opening, through, surround);
        let middle = opening.base_centre()[through as usize];
        self.door(opening.with_span(through, middle - 4..middle + 4), textures(RUST, leaf, RUST))
    }

    /// Bars that hang over an opening, and drop for good when `name` is fired.
    pub fn dropping_bars(&mut self, opening: Bounds, name: &str) {
        self.door(opening, BARS).opened_by(name).flag(STARTS_OPEN).with_key("speed", FALLING_SPEED);
    }

    /// A portcullis that starts raised, and falls or rises each time that `name` is fired.
    pub fn falling_gate(&mut self, opening: Bounds, through: Axis, name: &str) -> &mut Entity {
        self.portcullis(opening, through, name).flag(STARTS_OPEN | TOGGLES).with_key("speed", FALLING_SPEED)
    }

    /// `top` is the platform when raised. Its brush fills the whole shaft, and sinks into the floor when lowered.
    pub fn lift(&mut self, top: Bounds, travel: i32, textures: impl Into<TextureSet>) -> &mut Entity {
        let platform = Brush::block(top.with_z(top.top() - travel - 8..top.top()), textures);
        let lift = self.brush_entity("func_plat", [platform]).with_key("height", travel).with_key("_minlight", 90);
        // The levels' fights are laid out by storey, so enemies stay on their own.
        lift.with_key("spawnflags", 64).with_key("pause", 2)
    }

    /// A plate 32 square, with `foot` on the wall at its lower edge, that fires `target` once.
    pub fn switch(&mut self, foot: Point, facing: Side, texture: Texture, target: &str) -> &mut Entity {
        self.block(on_wall(facing.step(foot, 0, -4), facing, 40, 40, 2), RUST);
        let plate = Brush::block(on_wall(foot, facing, 32, 32, 10), RUST).with_face(facing, texture);
        let switch = self.brush_entity("func_button", [plate]).with_key("angle", facing.opposite().angle());
        switch.with_key("_minlight", 200).stays_open().target(target)
    }

    /// `kind` is what follows `trigger_` in the class.
    pub fn trigger(&mut self, kind: &str, bounds: Bounds) -> &mut Entity {
        self.brush_entity(&format!("trigger_{kind}"), [Brush::block(bounds, TRIGGER)])
    }

    pub fn trigger_once(&mut self, bounds: Bounds, target: &str) -> &mut Entity {
        self.trigger("once", bounds).target(target)
    }

    pub fn message_trigger(&mut self, bounds: Bounds, message: Translations) {
        self.trigger("once", bounds).message(message);
    }

    pub fn secret(&mut self, bounds: Bounds) {
        self.trigger("secret", bounds);
    }

    pub fn exit(&mut self, bounds: Bounds, next: &str) {
        self.trigger("changelevel", bounds).with_key("map", next);
    }

    /// Fires `target` once `name` has been fired `count` times.
    pub fn counter(&mut self, position: Point, name: &str, count: i32, target: &str) -> &mut Entity {
        self.point_entity("trigger_counter", position).named(name).with_key("count", count).target(target)
    }

    pub fn relay(&mut self, position: Point, name: &str, target: &str) -> &mut Entity {
        self.point_entity("trigger_relay", position).named(name).target(target)
    }

    /// Fires `target` so many seconds after `name`.
    pub fn delay(&mut self, position: Point, name: &str, seconds: i32, target: &str) {
        self.relay(position, name, target).with_key("delay", seconds);
    }

    /// Shows a message when `name` is fired.
    pub fn message_on(&mut self, position: Point, name: &str, message: Translations) {
        self.point_entity("trigger_relay", position).named(name).message(message);
    }

    /// A glowing pad at `from` that sends the player to `to`. Both are on the floor.
    pub fn teleporter(&mut self, from: Point, to: Point, angle: i32) -> &mut Entity {
        let [x, y, z] = from;
        let name = format!("arrival{}", self.entities.len());
        self.add_detail(
            DetailKind::Fullbright,
            Brush::block(Bounds::from_base_centre(from, 64, 4), textures(TELEPORTER, BRONZE, BRONZE)),
        );
        self.light([x, y, z + 40], 260, 200, COLD_LIGHT);
        self.teleport_destination(to, angle, &name);
        self.teleport_trigger(Bounds::from_base_centre(from, 32, 64), &name)
    }

    /// The player arrives at half of Quake's speed, as there may be a drop ahead.
    pub fn teleport_destination(&mut self, foot: Point, angle: i32, name: &str) {
        self.point_entity("info_teleport_destination", foot)
            .named(name)
            .with_key("angle", angle)
            .with_key("exit_speed", 150);
    }

    /// A teleporter that enemies cannot use.
    pub fn teleport_trigger(&mut self, bounds: Bounds, destination: &str) -> &mut Entity {
        self.trigger("teleport", bounds).target(destination).with_key("spawnflags", 1)
    }
}
