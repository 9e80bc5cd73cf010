//! How the bot fights other players. It knows only what it saw or heard a reaction time ago.

use super::combat::{STABBING_DISTANCE, aim_and_fire, draw_aim_error};
use super::{BotStyle, BotView};
use crate::geometry::{Vec3, normalise_or_zero, without_y};
use crate::input::{Difficulty, Input, MAX_PLAYERS};
use crate::rules::campaign::projectiles::GRENADE_RADIUS;
use crate::rules::campaign::{CampaignPlayer, PlayerId, Rng, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use std::collections::VecDeque;

const GLANCE_TICKS: u32 = 5;
const AIM_TICKS: u32 = 25;
const FOOTSTEP_RADIUS: f32 = 28.0;
/// A shot is heard this many times as far as enemies hear it, as walls do not count here.
const SHOT_RADIUS_FACTOR: f32 = 1.6;
/// The bot keeps its weapon on an opponent who has dropped out of sight for this long.
const TARGET_MEMORY_TICKS: u32 = 80;

#[derive(Clone, Copy)]
struct Glance {
    chest: Vec3,
    velocity: Vec3,
    is_seen: bool,
}

#[derive(Default)]
pub struct Duel {
    /// What the bot has noticed of each player and not yet taken in, the oldest first.
    pending: VecDeque<[Option<Glance>; MAX_PLAYERS]>,
    /// The opponent, with the latest glance of them that the bot has taken in, and the tick at which it did.
    target: Option<(PlayerId, Glance, u32)>,
    aim_error: [f32; 2],
    strafes_left: bool,
    /// Where an opponent was last seen or heard, until the bot makes that its destination.
    pub lead: Option<Vec3>,
}

fn reaction_ticks(skill: Difficulty) -> u32 {
    match skill {
        Difficulty::Easy => 45,
        Difficulty::Normal => 30,
        Difficulty::Hard => 20,
    }
}

impl BotView<'_> {
    fn glance_at(self, other: &CampaignPlayer) -> Option<Glance> {
        let chest = other.body.centre() + vec3(0.0, 0.4, 0.0);
        let distance = chest.distance(self.eye());
        let glints = (other.has_flashlight_on || other.weapon_state.scope_fov().is_some())
            && distance < SCOPE_SIGHT_FACTOR * self.game.sight_range()
            && other.has_on_screen(self.eye())
            && self.game.player().has_on_screen(chest);
        let is_seen = (glints || self.is_in_view(chest)) && self.has_line_to(chest);
        let weapon_state = &other.weapon_state;
        let has_fired =
            weapon_state.refire_ticks > 0 && distance < SHOT_RADIUS_FACTOR * weapon_state.weapon().def().noise_radius;
        let is_running = !other.is_crouching() && without_y(other.body.velocity).magnitude() > 10.0;
        let is_heard = has_fired || is_running && distance < FOOTSTEP_RADIUS;
        (is_seen || is_heard).then_some(Glance { chest, velocity: without_y(other.body.velocity), is_seen })
    }
}

impl Duel {
    /// Aims and fires if there is an opponent to face. Returns the direction to move in, if the fight decides that.
    pub fn engage(&mut self, view: BotView, style: BotStyle, rng: &mut Rng, input: &mut Input) -> Option<Vec3> {
        let clock = view.clock();
        let reaction = reaction_ticks(style.skill);
        if clock.is_multiple_of(GLANCE_TICKS) {
            self.think(view, reaction);
        }
        if clock.is_multiple_of(AIM_TICKS) {
            self.aim_error = draw_aim_error(rng).map(|error| error * style.aim_error_factor());
            self.strafes_left ^= rng.one_in(3);
        }
        let (_, glance, taken_at) = self.target?;
        let age = clock.saturating_sub(taken_at);
        let point = glance.chest + glance.velocity * ((reaction + age.min(GLANCE_TICKS)) as f32 / 100.0);
        let distance = point.distance(view.eye());
        let weapon = choose_weapon(view, distance);
        aim_and_fire(view, weapon, point, self.aim_error, glance.is_seen && age < 2 * GLANCE_TICKS, input);
        if !style.dodges {
            return Some(Vec3::zero());
        }
        let towards = normalise_or_zero(without_y(point - view.eye()));
        let closing = match weapon {
            Weapon::Knife => 3.0,
            Weapon::Shotgun if distance > 10.0 => 1.0,
            Weapon::Rifle | Weapon::Grenade => 0.0,
            _ => (distance / 25.0 - 1.0).clamp(-0.6, 0.8),
        };
        let aside = vec3(towards.z, 0.0, -towards.x) * if self.strafes_left { -1.0 } else { 1.0 };
        let direction = normalise_or_zero(aside + towards * closing);
        let is_safe = view.is_safe(direction);
        self.strafes_left ^= !is_safe && clock.is_multiple_of(GLANCE_TICKS);
        Some(if is_safe { direction } else { Vec3::zero() })
    }

    fn think(&mut self, view: BotView, reaction: u32) {
        let players = &view.game.state.players;
        let is_an_opponent = |id: PlayerId| id != view.game.viewpoint && players[id].is_alive();
        let mut glances = [None; MAX_PLAYERS];
        for id in players.ids().filter(|&id| is_an_opponent(id)) {
            glances[id.index()] = view.glance_at(&players[id]);
        }
        self.pending.push_back(glances);
        let is_due = self.pending.len() > (reaction / GLANCE_TICKS) as usize;
        let Some(glances) = is_due.then(|| self.pending.pop_front()).flatten() else { return };
        let current = self.target.map(|(id, ..)| id);
        let noticed = players.ids().filter(|&id| is_an_opponent(id)).filter_map(|id| Some((id, glances[id.index()]?)));
        let best = noticed.min_by_key(|&(id, glance)| {
            let distance = glance.chest.distance(view.eye()) * if current == Some(id) { 0.6 } else { 1.0 };
            (!glance.is_seen, distance.to_bits())
        });
        self.lead = best.map(|(_, glance)| glance.chest).or(self.lead);
        // The bot turns to a sound only where it could see the maker.
        let is_worth_facing = |(_, glance): &(PlayerId, Glance)| {
            let has_scope = view.ammunition(Weapon::Rifle) > 0;
            let range = view.game.sight_range() * if has_scope { SCOPE_SIGHT_FACTOR } else { 1.0 };
            glance.chest.distance(view.eye()) < range && (glance.is_seen || view.has_line_to(glance.chest))
        };
        let remembered = self
            .target
            .filter(|&(id, _, taken_at)| is_an_opponent(id) && view.clock() < taken_at + TARGET_MEMORY_TICKS);
        self.target = best.filter(is_worth_facing).map(|(id, glance)| (id, glance, view.clock())).or(remembered);
    }
}

fn choose_weapon(view: BotView, distance: f32) -> Weapon {
    let player = view.game.player();
    // The weapon in use is favoured, so that the bot does not switch back and forth.
    let slack = |weapon| if player.weapon_state.weapon() == weapon { 1.35 } else { 1.0 };
    let suits = |weapon| match weapon {
        Weapon::Shotgun => distance < 20.0 * slack(weapon),
        Weapon::Rifle => distance * slack(weapon) > 32.0f32.min(0.8 * view.game.sight_range()),
        Weapon::MachineGun => view.ammunition(weapon) > 8,
        Weapon::Grenade => distance > GRENADE_RADIUS + 3.0 && distance < 40.0,
        Weapon::Knife => distance < STABBING_DISTANCE * slack(weapon),
        Weapon::Pistol => true,
    };
    [Weapon::Shotgun, Weapon::Rifle, Weapon::MachineGun, Weapon::Grenade, Weapon::Knife]
        .into_iter()
        .find(|&weapon| player.inventory.can_fire(weapon) && suits(weapon))
        .unwrap_or(Weapon::Pistol)
}
