//! Captions of the enemies' sounds, for a player who cannot hear them.

use crate::game::SoundRequest;
use crate::geometry::{Camera, Vec3, direction_to_yaw, yaw_between};
use crate::i18n::Language;
use crate::named::Named;
use crate::rules::campaign::EnemyKind;
use crate::view::SoundCaption;
use cgmath::MetricSpace;
use std::time::Duration;

const MAX_CAPTIONS: usize = 4;
const LIFETIME: Duration = Duration::from_millis(2200);
/// A sound of the usual loudness is captioned within this distance.
const RANGE: f32 = 80.0;
/// A like sound from this near is the same enemy's, and renews its caption.
const SAME_SOURCE_DISTANCE: f32 = 12.0;

struct Caption {
    /// The sound's caption, with the kind of enemy that it names.
    ids: (&'static str, Option<u8>),
    position: Vec3,
    is_warning: bool,
    ends_at: Duration,
}

#[derive(Default)]
pub struct Captions(Vec<Caption>);

impl Captions {
    pub fn add(&mut self, sound: &SoundRequest, listener: Vec3, now: Duration) {
        let id = match sound.name.0 {
            "alert" => "caption-alert",
            "windup" => "caption-attack",
            "idle" => "caption-near",
            "rifle" => "caption-gunfire",
            "step1" | "step2" | "stomp" => "caption-steps",
            _ => return,
        };
        let Some(position) = sound.position.filter(|at| at.distance(listener) < RANGE * sound.gain) else { return };
        let new = Caption { ids: (id, sound.name.1), position, is_warning: sound.is_warning, ends_at: now + LIFETIME };
        self.0.retain(|old| old.ends_at > now);
        let same =
            self.0.iter().position(|old| old.ids == new.ids && old.position.distance(position) < SAME_SOURCE_DISTANCE);
        // In a crowd, a warning outlasts any other sound.
        let weakest = (0..self.0.len()).min_by_key(|&index| (self.0[index].is_warning, self.0[index].ends_at));
        match same.or(weakest.filter(|_| self.0.len() >= MAX_CAPTIONS)) {
            Some(index) if new.is_warning || !self.0[index].is_warning => self.0[index] = new,
            Some(_) => {}
            None => self.0.push(new),
        }
    }

    pub fn shown(&self, camera: Camera, language: Language, now: Duration) -> Vec<SoundCaption> {
        let show = |&Caption { ids: (id, kind), position, is_warning, .. }: &Caption| {
            let who =
                kind.map_or("", |kind| language.text(&format!("enemy-{}", EnemyKind::ALL[usize::from(kind)].name())));
            let angle = yaw_between(camera.yaw, direction_to_yaw(position - camera.eye));
            SoundCaption { text: language.format(id, &[("who", &who)]), angle, is_warning }
        };
        self.0.iter().filter(|caption| caption.ends_at > now).map(show).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::EffectVoice;
    use cgmath::vec3;
    use std::f32::consts::FRAC_PI_2;

    #[test]
    fn a_caption_points_to_its_sound_as_the_player_turns_and_steps_do_not_push_out_a_warning() {
        let camera = |yaw| Camera { eye: vec3(0.0, 0.0, 0.0), yaw, pitch: 0.0 };
        let mut captions = Captions::default();
        let mut hear = |name, x: f32, is_warning| {
            let sound = SoundRequest {
                name,
                gain: 1.0,
                is_warning,
                position: Some(vec3(x, 0.0, 0.0)),
                voice: EffectVoice::Second,
            };
            captions.add(&sound, camera(0.0).eye, Duration::ZERO);
        };
        hear(("windup", Some(EnemyKind::Sniper as u8)), 30.0, true);
        hear(("alert", Some(0)), 81.0, true);
        [-15.0, -30.0, -45.0, -60.0, -75.0].into_iter().for_each(|x| hear(("step1", None), x, false));
        let shown = |yaw, seconds| captions.shown(camera(yaw), Language::ENGLISH, Duration::from_secs(seconds));
        let texts: Vec<_> = shown(0.0, 2).into_iter().map(|caption| caption.text).collect();
        assert_eq!(texts, ["Sniper attacks", "Footsteps", "Footsteps", "Footsteps"]);
        assert_eq!([0.0, FRAC_PI_2].map(|yaw| shown(yaw, 0)[0].angle), [FRAC_PI_2, 0.0]);
        assert!(shown(0.0, 3).is_empty());
    }
}
