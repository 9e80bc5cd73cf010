//! Validation of a loaded state.
//!
//! A checksum catches damage to a save, but not a save made wrongly. The rules trust every index that passes here.

use super::enemy::Mind;
use super::plan::{BOLTS, Plan};
use super::players::MAX_PLAYERS;
use super::vicinity::Matter;
use super::walker::Walker;
use super::{Progress, State};
use crate::geometry::{FARTHEST, Vec3};

impl State {
    pub fn fits(&self, plan: &Plan) -> bool {
        let is_near =
            |point: Vec3| [point.x, point.y, point.z].iter().all(|along| f64::from(along.abs()) < 4.0 * FARTHEST);
        let is_sound = |body: &Walker| {
            let stands_on_something =
                !matches!(body.ground, Some(Matter::Mover(number)) if number as usize >= plan.fixtures.len());
            is_near(body.feet)
                && is_near(body.velocity * 10.0)
                && (1.5..=6.0).contains(&body.height)
                && stands_on_something
        };
        let counts = [self.enemies.len(), self.movers.len(), self.items.len(), self.sensors.len(), self.bolts.len()];
        // A state that differs from its own copy holds a NaN.
        *self == self.clone()
            && counts == [plan.posts.len(), plan.fixtures.len(), plan.caches.len(), plan.triggers.len(), BOLTS as usize]
            && self.ticks < 1 << 40
            && [self.clock, self.deaths, self.secrets_found].iter().all(|&count| count < 1 << 31)
            && self.signals.len() < 1 << 20
            && (1..=MAX_PLAYERS).contains(&self.players.len())
            && self.players.iter().all(|player| is_sound(&player.body) && player.score.unsigned_abs() < 1 << 30)
            && self.movers.iter().zip(&plan.fixtures).all(|(mover, fixture)| mover.fits(fixture) && is_near(mover.offset))
            && self.signals.iter().all(|signal| (signal.wire as usize) < plan.wires.len())
            && !matches!(self.progress, Progress::Won { exit: Some(exit), .. } | Progress::Left { exit: Some(exit), .. } if exit as usize >= plan.triggers.len())
            && self.enemies.iter().zip(&plan.posts).all(|(enemy, post)| {
                let has_its_bell = !matches!(enemy.mind, Mind::Fleeing { alarm: Some(bell), .. } if bell as usize >= plan.alarms.len());
                let has_its_target = usize::from(enemy.target.0) < self.players.len();
                enemy.kind == post.kind && has_its_target && is_sound(&enemy.body) && has_its_bell && enemy.route.fits(plan.nav())
            })
    }
}
