//! Enemies' attacks. Each is a wind-up, the strike itself, and a recovery in which the attacker is exposed.

use super::kinds::Harshness;
use super::{Act, Enemy, Kind, Mind, TURN_SECONDS};
use crate::geometry::{Vec3, flat, heading, unit};
use crate::shooter::campaign::gestures::Clip;
use crate::shooter::campaign::turn::Turn;
use crate::shooter::campaign::vicinity::Matter;
use crate::shooter::campaign::walker::GRAVITY;
use crate::shooter::campaign::{Bolt, Event, Noise};
use cgmath::{InnerSpace, MetricSpace, vec3};

const RUSH_SPEED: f32 = 42.0;
const LONGEST_RUSH: u32 = 150;
const STUNNED_TICKS: u32 = 160;
const LEAP_SPEED: f32 = 36.0;
const RECOVERY_TICKS: u32 = 36;
/// How far away a bell, and a lookout's shout, alert other enemies.
const BELL: f32 = 110.0;
const SHOUT: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Blow,
    Shot,
    Rush,
    Leap,
    Alarm,
}

impl Attack {
    /// The attack's clip, and the phase at which the wind-up ends.
    fn clip(self) -> (Clip, f32) {
        match self {
            Self::Blow => (Clip::Attack, 0.6),
            Self::Shot => (Clip::Attack, 0.29),
            Self::Rush => (Clip::Attack, 0.3),
            Self::Leap => (Clip::Leap, 0.2),
            Self::Alarm => (Clip::Shout, 0.7),
        }
    }
}

impl Turn<'_> {
    fn harshness(&self) -> Harshness {
        Harshness::of(self.plan.difficulty)
    }

    pub(super) fn warn(&mut self, enemy: &mut Enemy, attack: Attack) {
        enemy.begin(Act::WindUp(attack));
        enemy.show(attack.clip().0, 0.0);
        self.sound(
            if attack == Attack::Alarm { Noise::Alert(enemy.kind) } else { Noise::WindUp(enemy.kind) },
            enemy.eye(),
        );
        self.coast(enemy);
    }

    pub(super) fn wind_up(&mut self, enemy: &mut Enemy, attack: Attack) {
        let ticks = match attack {
            Attack::Blow | Attack::Shot => enemy.kind.traits().warning,
            Attack::Rush => 76,
            Attack::Leap => 44,
            Attack::Alarm => 100,
        };
        let share = (enemy.act_ticks as f32 / (ticks * self.harshness().patience / 100) as f32).min(1.0);
        // A rifle comes up at once and is then held on its target.
        enemy.gesture.phase = attack.clip().1 * if attack == Attack::Shot { (2.0 * share).min(1.0) } else { share };
        enemy.face(enemy.lead - enemy.body.feet);
        if enemy.kind == Kind::Swordsman && share > 0.6 {
            enemy.body.velocity = heading(enemy.yaw) * 22.0 + vec3(0.0, enemy.body.velocity.y, 0.0);
        }
        self.coast(enemy);
        if share < 1.0 {
            return;
        }
        enemy.begin(if matches!(attack, Attack::Rush | Attack::Leap) {
            Act::Strike(attack)
        } else {
            Act::Recover(attack)
        });
        match attack {
            Attack::Blow => self.swing(enemy),
            Attack::Shot => self.fire_rifle(enemy),
            Attack::Rush => {}
            Attack::Leap => {
                let way = enemy.lead - enemy.body.feet;
                let seconds = (flat(way).magnitude() / LEAP_SPEED).clamp(0.35, 0.7);
                let velocity = (way + vec3(0.0, 1.5, 0.0)) / seconds + vec3(0.0, GRAVITY * seconds / 2.0, 0.0);
                enemy.body.velocity = velocity * (55.0 / velocity.magnitude().max(55.0));
                enemy.body.ground = None;
            }
            Attack::Alarm => self.raise_alarm(enemy),
        }
    }

    fn hit_player(&mut self, enemy: &Enemy, damage: i32) {
        self.hurt_player(enemy.target, damage * self.harshness().damage / 100, Some(enemy.body.middle()));
    }

    fn swing(&mut self, enemy: &Enemy) {
        let traits = enemy.kind.traits();
        let from = enemy.body.middle();
        let to = self.state.players[enemy.target].body.middle();
        self.sound(Noise::Swing, from);
        let is_ahead = heading(enemy.yaw).dot(unit(flat(to - from))) > 0.3 || flat(to - from).magnitude() < 2.0;
        if from.distance(to) < traits.reach && is_ahead && self.plan.first_hit(&self.state.movers, from, to).is_none() {
            self.hit_player(enemy, traits.damage);
        }
    }

    fn fire_rifle(&mut self, enemy: &Enemy) {
        let Harshness { damage, bolt_speed, .. } = self.harshness();
        let at = enemy.eye();
        let player = &self.state.players[enemy.target];
        // The soldier aims at what he can see of the player, which over a parapet is only the head.
        let is_exposed = self.plan.first_hit(&self.state.movers, at, player.body.middle()).is_none();
        let mark = enemy.lead + if is_exposed { player.body.middle() } else { player.eye() } - player.body.feet;
        let stray = [(); 3].map(|()| self.state.dice.spread() * 0.018);
        let velocity = unit(unit(mark - at) + Vec3::from(stray)) * bolt_speed;
        self.loose(Bolt { at, velocity, damage: enemy.kind.traits().damage * damage / 100, ticks_left: 300 });
        self.sound(Noise::Gunfire, at);
    }

    fn raise_alarm(&mut self, enemy: &mut Enemy) {
        let bell = if let Mind::Fleeing { alarm, .. } = enemy.mind { alarm } else { None };
        enemy.mind = Mind::Hunting { unseen: 0 };
        enemy.has_raised_alarm = true;
        if let Some(bell) = bell.map(|number| &self.plan.alarms[number as usize]) {
            self.sound(Noise::Bell, bell.at);
            self.set_off(bell.wire);
        }
        self.tell(Event::AlarmRaised);
        let radius = if bell.is_some() { BELL } else { SHOUT };
        self.alert_around(enemy.body.feet, radius, (enemy.target, enemy.lead), |turn, other| {
            !turn.plan.posts[other as usize].is_deaf
        });
    }

    /// A rush or a leap goes on until it hits something.
    pub(super) fn press_attack(&mut self, enemy: &mut Enemy, attack: Attack) {
        let start = enemy.body.feet;
        if attack == Attack::Rush {
            enemy.body.velocity = heading(enemy.yaw) * RUSH_SPEED + vec3(0.0, enemy.body.velocity.y, 0.0);
            self.stride_on(enemy, RUSH_SPEED * TURN_SECONDS / 2.0);
        } else {
            enemy.gesture.phase = (0.2 + enemy.act_ticks as f32 / 120.0).min(0.6);
        }
        let met = self.shift(enemy, true);
        let is_stopped =
            attack == Attack::Rush && flat(enemy.body.feet - start).magnitude() < 0.5 * RUSH_SPEED * TURN_SECONDS;
        if enemy.body.bounds().grown(0.3).touches(&self.state.players[enemy.target].body.bounds()) {
            self.hit_player(enemy, enemy.kind.traits().damage + 4);
            enemy.body.velocity = -flat(enemy.body.velocity) * 0.25;
        } else if is_stopped && met != Some(Matter::Body) {
            self.sound(Noise::Stomp, enemy.body.middle());
            return self.stagger(enemy, STUNNED_TICKS);
        } else if enemy.act_ticks < LONGEST_RUSH && (attack == Attack::Rush || enemy.body.ground.is_none()) {
            return;
        }
        enemy.begin(Act::Recover(attack));
    }

    pub(super) fn recover(&mut self, enemy: &mut Enemy, attack: Attack) {
        let (clip, start) = attack.clip();
        let share = enemy.act_ticks as f32 / RECOVERY_TICKS as f32;
        let start = if attack == Attack::Leap { 0.6 } else { start };
        enemy.show(clip, start + (1.0 - start) * share.min(1.0));
        self.coast(enemy);
        if share >= 1.0 {
            let rest = match attack {
                Attack::Shot => 90 + self.state.dice.below(90),
                Attack::Rush | Attack::Leap => 60 + self.state.dice.below(60),
                Attack::Blow | Attack::Alarm => 20 + self.state.dice.below(30),
            };
            enemy.cooldown = rest * self.harshness().patience / 100;
            enemy.side *= if self.state.dice.one_in(2) { -1.0 } else { 1.0 };
            enemy.begin(Act::Free);
        }
    }
}
