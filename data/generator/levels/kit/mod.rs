//! The level builder. It works in Quake's units: X is east, Y north and Z up.
//!
//! The world starts solid. Rooms are carved out of it and masses put back, each over what came before, and the
//! sealed structure is derived from them. All else is detail, which cannot cause a leak.

mod brush;
mod building;
mod crags;
mod entity;
mod houses;
mod lamps;
mod machines;
mod props;
mod ranks;
mod shell;
mod space;
mod strongholds;
#[cfg(test)]
mod tests;
pub mod texture;
mod things;

pub use brush::{Brush, ring};
pub use crags::CLIFF;
pub use entity::Entity;
pub use houses::{SHUTTERS, choice, spaced};
pub use lamps::{COLD, Colour, FIRE, WARM};
pub use ranks::Skill::*;
pub use space::{Axis, Axis::*, Bounds, Point, Side, Side::*, at, on_wall};
pub use strongholds::GREAT_ASHLAR;
pub use texture::*;
pub use things::{Item::*, Monster, Monster::*};

use shell::Shell;

/// A text in English, then in Spanish.
pub type Words = [&'static str; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Solid,
    /// A fence blocks movement, but hides nothing and casts no shadow.
    Fence,
    /// An illusionary brush can be walked through.
    Ghost,
    /// An illusionary brush that is always fully lit.
    Glow,
}

pub struct Level {
    pub world: Entity,
    shell: Shell,
    details: Vec<(Layer, Brush)>,
    entities: Vec<Entity>,
}

impl Level {
    /// `fog` is the density, then red, green and blue.
    pub fn new(title: Words, story: Words, fog: &str, music: &str) -> Self {
        let mut world = Entity::new("worldspawn");
        world.with("mapversion", 220).says(title).text("_story", story);
        world.with("fog", fog).with("_music", music).with("_litwater", 1);
        Self { world, shell: Shell::default(), details: Vec::new(), entities: Vec::new() }
    }

    pub fn add(&mut self, layer: Layer, brush: Brush) {
        self.details.push((layer, brush));
    }

    pub fn point_entity(&mut self, class: &str, [x, y, z]: Point) -> &mut Entity {
        self.brush_entity(class, []).with("origin", format!("{x} {y} {z}"))
    }

    pub fn brush_entity(&mut self, class: &str, brushes: impl IntoIterator<Item = Brush>) -> &mut Entity {
        let mut entity = Entity::new(class);
        entity.brushes.extend(brushes);
        self.entities.push(entity);
        self.entities.last_mut().expect("one was just added")
    }

    pub fn text(mut self) -> String {
        self.world.brushes.extend(self.shell.brushes());
        self.world.brushes.extend(self.shell.hints());
        let classes = [
            (Layer::Solid, "func_detail"),
            (Layer::Fence, "func_detail_fence"),
            (Layer::Ghost, "func_detail_illusionary"),
            (Layer::Glow, "func_detail_illusionary"),
        ];
        for (layer, class) in classes {
            let brushes: Vec<_> = self.details.extract_if(.., |(own, _)| *own == layer).collect();
            if !brushes.is_empty() {
                let entity = self.brush_entity(class, brushes.into_iter().map(|(_, brush)| brush));
                if layer == Layer::Glow {
                    entity.with("_minlight", 400);
                }
            }
        }
        let entities = [&self.world].into_iter().chain(&self.entities).enumerate();
        entities.fold("// Game: Niebla\n// Format: Valve\n".to_owned(), |text, (number, entity)| {
            text + &format!("// entity {number}\n{entity}")
        })
    }
}
