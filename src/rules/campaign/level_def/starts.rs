//! Where several players begin, and where survival's enemies come from.

use super::SpawnPoint;
use super::builder::LevelDefBuilder;
use super::entity_keys::EntityKeys;
use crate::formats::map::ORIGIN_HEIGHT;
use crate::geometry::yaw_to_direction;
use crate::input::{GameType, MAX_PLAYERS};
use crate::rules::campaign::multiplayer::WAVE_ENEMIES;
use crate::rules::campaign::physics::{STANDING_HEIGHT, STEP_HEIGHT};
use cgmath::vec3;
use std::f32::consts::FRAC_PI_4;

const PARTY_SPACING: f32 = 4.5;
/// The directions in which the first player's partners stand, in eighths of a turn from ahead.
const PARTNER_DIRECTIONS: [f32; 7] = [2.0, 6.0, 4.0, 3.0, 5.0, 1.0, 7.0];

impl LevelDefBuilder<'_> {
    /// Call last, once the level's own start is settled.
    pub fn add_starts(&mut self, game: GameType) {
        let mut scattered = self.read_starts(|class| class == "info_player_deathmatch");
        // A level that was made for one player has its enemies' places to offer.
        if scattered.len() < 2 {
            scattered = self.read_starts(|class| class.starts_with("monster_"));
            let characters = self.level.info.enemy_starts.iter().map(|enemy| enemy.start);
            let characters =
                characters.map(|start| SpawnPoint { feet: vec3(start.x, start.y, start.z), yaw: start.yaw });
            scattered.extend(characters.filter_map(|start| self.on_floor(start)));
            scattered.push(self.level_def.start);
        }
        if game == GameType::Survival {
            let own = self.read_starts(|class| class == "info_wave_spawn");
            self.level_def.wave_starts = if own.is_empty() { scattered.clone() } else { own };
            for kind in WAVE_ENEMIES.iter().flat_map(|enemy| std::iter::repeat_n(enemy.kind, enemy.count)) {
                self.add_enemy_spawn(kind, self.level_def.wave_starts[0], 0);
            }
        }
        self.level_def.starts = if game == GameType::Deathmatch { scattered } else { self.party_starts() };
    }

    fn read_starts(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<SpawnPoint> {
        let entities = self.level.info.entities.iter().map(|entity| EntityKeys(&entity.properties));
        let start = |keys: EntityKeys| {
            self.on_floor(SpawnPoint { feet: keys.origin()? - vec3(0.0, ORIGIN_HEIGHT, 0.0), yaw: keys.yaw() })
        };
        entities.filter(|keys| is_wanted(keys.class())).filter_map(start).collect()
    }

    fn on_floor(&mut self, start: SpawnPoint) -> Option<SpawnPoint> {
        self.drop_to_floor(start.feet, STANDING_HEIGHT).map(|body| SpawnPoint { feet: body.feet, ..start })
    }

    /// The level's start, its `info_player_coop`s, and then places on the same floor beside the start.
    fn party_starts(&mut self) -> Vec<SpawnPoint> {
        let first = self.level_def.start;
        let mut starts = vec![first];
        starts.extend(self.read_starts(|class| class == "info_player_coop"));
        let floor = self.on_floor(first).unwrap_or(first).feet;
        for eighths in PARTNER_DIRECTIONS {
            let feet = floor + yaw_to_direction(first.yaw + eighths * FRAC_PI_4) * PARTY_SPACING;
            let waist = vec3(0.0, STANDING_HEIGHT / 2.0, 0.0);
            let is_beside = |start: &SpawnPoint, builder: &Self| {
                (start.feet.y - floor.y).abs() < STEP_HEIGHT
                    && builder.level_def.collision_model.has_line_of_sight(floor + waist, start.feet + waist)
            };
            starts.extend(self.on_floor(SpawnPoint { feet, ..first }).filter(|start| is_beside(start, self)));
        }
        starts.truncate(MAX_PLAYERS);
        starts
    }
}
