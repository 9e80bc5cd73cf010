//! Places monsters in groups, each monster with the lowest skill at which it appears.

use super::*;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// A monster, the floor position under it, its angle and the lowest skill at which it appears.
pub type MonsterSpawn = (Monster, Point, i32, Skill);

const SKILL_FLAGS: [(Skill, u32); 3] = [(Skill::Easy, 256), (Skill::Normal, 512), (Skill::Hard, 1024)];

fn skill_flags(is_absent: impl Fn(Skill) -> bool) -> u32 {
    SKILL_FLAGS.iter().filter(|(skill, _)| is_absent(*skill)).map(|(_, flag)| flag).sum()
}

impl LevelBuilder {
    fn spawn(&mut self, &(monster, foot, angle, min_skill): &MonsterSpawn) -> &mut Entity {
        self.monster(monster, foot, angle).flag(skill_flags(|skill| skill < min_skill))
    }

    pub fn guards(&mut self, spawns: &[MonsterSpawn]) {
        for spawn in spawns {
            self.spawn(spawn);
        }
    }

    pub fn ambushers(&mut self, spawns: &[MonsterSpawn]) {
        for spawn in spawns {
            self.spawn(spawn).in_ambush();
        }
    }

    pub fn reinforcements(&mut self, name: &str, spawns: &[MonsterSpawn]) {
        for spawn in spawns {
            self.spawn(spawn).appears_on(name);
        }
    }

    /// A wave of monsters that appears when `name` is fired, and fires `next` when its last monster has died.
    pub fn wave(&mut self, name: &str, next: &str, message: Translations, spawns: &[MonsterSpawn]) {
        let counter_name = format!("{name}_dead");
        let position = East.step(spawns[0].1, 0, 64);
        for spawn in spawns {
            self.spawn(spawn).appears_on(name).target(&counter_name);
        }
        for (skill, _) in SKILL_FLAGS {
            let count = spawns.iter().filter(|spawn| spawn.3 <= skill).count() as i32;
            self.counter(position, &counter_name, count, next)
                .message(message)
                .flag(skill_flags(|other| other != skill));
        }
    }
}
