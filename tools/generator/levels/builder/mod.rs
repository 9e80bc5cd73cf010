//! The level builder. It works in Quake's units: X is east, Y north and Z up.
//!
//! The world starts solid. Rooms are carved out of it and blocks put back, each over what came before, and the
//! sealed structure is derived from them. All else is detail, which cannot cause a leak.

mod architecture;
#[cfg(test)]
mod arena_tests;
mod bounds;
mod brush;
mod castles;
mod effects;
mod entity;
mod houses;
mod lights;
mod monster_groups;
mod movers_and_triggers;
mod placement;
mod props;
mod rocks;
mod story;
mod structure;
#[cfg(test)]
mod tests;
pub mod texture;

pub use bounds::{Axis, Axis::*, Bounds, Point, Side, Side::*, aabb, on_wall};
pub use brush::{Brush, regular_polygon};
pub use castles::GREAT_ASHLAR;
pub use effects::Particles::*;
pub use entity::Entity;
pub use houses::{SHUTTERS, hashed_choice, points_along_side};
pub use lights::{COLD_LIGHT, Colour, FIRE_LIGHT, WARM_LIGHT};
pub use monster_groups::Skill::*;
pub use placement::{Item::*, Monster, Monster::*};
pub use rocks::CLIFF;
pub use texture::*;

use structure::Structure;

/// A text in English, then in Spanish.
pub type Translations = [&'static str; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DetailKind {
    Solid,
    /// A solid brush that is shaded as if it were round.
    Smooth,
    /// A fence blocks movement, but hides nothing and casts no shadow.
    Fence,
    /// An illusionary brush can be walked through.
    Illusionary,
    /// An illusionary brush that is always fully lit.
    Fullbright,
}

pub struct LevelBuilder {
    pub world: Entity,
    structure: Structure,
    details: Vec<(DetailKind, Brush)>,
    entities: Vec<Entity>,
}

impl LevelBuilder {
    /// `fog` is the density, then red, green and blue.
    pub fn new(title: Translations, story: Translations, fog: &str, music: &str) -> Self {
        let mut world = Entity::new("worldspawn");
        world.with_key("mapversion", 220).message(title).with_text("_story", story);
        world.with_key("fog", fog).with_key("_music", music).with_key("_litwater", 1);
        Self { world, structure: Structure::default(), details: Vec::new(), entities: Vec::new() }
    }

    pub fn add_detail(&mut self, kind: DetailKind, brush: Brush) {
        self.details.push((kind, brush));
    }

    pub fn point_entity(&mut self, class: &str, [x, y, z]: Point) -> &mut Entity {
        self.brush_entity(class, []).with_key("origin", format!("{x} {y} {z}"))
    }

    pub fn brush_entity(&mut self, class: &str, brushes: impl IntoIterator<Item = Brush>) -> &mut Entity {
        let mut entity = Entity::new(class);
        entity.brushes.extend(brushes);
        self.entities.push(entity);
        self.entities.last_mut().expect("one was just added")
    }

    pub fn into_map_text(mut self) -> String {
        self.world.brushes.extend(self.structure.brushes());
        self.world.brushes.extend(self.structure.hint_brushes());
        let classes = [
            (DetailKind::Solid, "func_detail"),
            (DetailKind::Smooth, "func_detail"),
            (DetailKind::Fence, "func_detail_fence"),
            (DetailKind::Illusionary, "func_detail_illusionary"),
            (DetailKind::Fullbright, "func_detail_illusionary"),
        ];
        for (kind, class) in classes {
            let brushes: Vec<_> = self.details.extract_if(.., |(brush_kind, _)| *brush_kind == kind).collect();
            if !brushes.is_empty() {
                let entity = self.brush_entity(class, brushes.into_iter().map(|(_, brush)| brush));
                if kind == DetailKind::Fullbright {
                    entity.with_key("_minlight", 400);
                } else if kind == DetailKind::Smooth {
                    entity.with_key("_phong", 1);
                }
            }
        }
        let entities = [&self.world].into_iter().chain(&self.entities).enumerate();
        entities.fold("// Game: Niebla\n// Format: Valve\n".to_owned(), |text, (index, entity)| {
            text + &format!("// entity {index}\n{entity}")
        })
    }
}
