//! Which of a model's frames make up the four animations (M3).

use std::ops::RangeInclusive;

/// MD2 animations are made for ten frames a second (M4).
pub const TICKS_PER_FRAME: u32 = 10;
pub const STANDARD_FRAME_COUNT: usize = 198;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Idle,
    Run,
    Attack,
    Death,
}

impl Animation {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Run, Self::Attack, Self::Death];
}

/// Frames that follow on from each other by name, such as `run1` to `run6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameSequence {
    /// The frames' shared name, in lower case and without the number.
    pub name: String,
    pub frames: RangeInclusive<u16>,
}

pub fn sequences<'a>(frame_names: impl IntoIterator<Item = &'a str>) -> Vec<FrameSequence> {
    let mut found: Vec<FrameSequence> = Vec::new();
    let mut last_number = None;
    for (index, name) in frame_names.into_iter().enumerate() {
        let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
        let number = name[stem.len()..].parse::<u64>().ok();
        let name = stem.trim_end_matches(['_', '-', '.', ' ']).to_lowercase();
        // `death106` is followed by `death201`, which starts another death.
        let is_new_sequence =
            number.zip(last_number).is_some_and(|(now, last): (u64, u64)| now < last || now - last > 50);
        match found.last_mut() {
            Some(sequence) if sequence.name == name && !is_new_sequence => {
                sequence.frames = *sequence.frames.start()..=index as u16
            }
            _ => found.push(FrameSequence { name, frames: index as u16..=index as u16 }),
        }
        last_number = number;
    }
    found
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animations([RangeInclusive<u16>; 4]);

impl Animations {
    /// `frame_names` must not be empty.
    pub fn from_frame_names(frame_names: &[&str]) -> Self {
        if frame_names.len() == STANDARD_FRAME_COUNT {
            // The original's run stops a frame short of the model's.
            return Self([0..=39, 40..=44, 46..=53, 190..=197]);
        }
        let sequences = sequences(frame_names.iter().copied());
        // The two-letter names are Egoboo's, which must match whole.
        let find_named = |words: &[&str]| {
            let matches = |word: &str, name: &str| name == word || word.len() > 2 && name.starts_with(word);
            let first_match = |word: &&str| sequences.iter().find(|sequence| matches(word, &sequence.name));
            words.iter().find_map(first_match).map(|sequence| sequence.frames.clone())
        };
        let idle = find_named(&["stand", "idle", "wait", "da"]).unwrap_or_else(|| sequences[0].frames.clone());
        let run = find_named(&["run", "walk", "move", "fly", "swim", "wc", "wb", "wa"]).unwrap_or(idle.clone());
        let attack = find_named(&["att", "fire", "shoot", "melee", "ua", "ta", "ca"]).unwrap_or(idle.clone());
        let death = find_named(&["death", "die", "dead", "dying", "ka"]).unwrap_or(*idle.start()..=*idle.start());
        Self([idle, run, attack, death])
    }

    pub fn frames(&self, animation: Animation) -> RangeInclusive<u16> {
        self.0[animation as usize].clone()
    }

    pub fn contains_frame(&self, frame: u16) -> bool {
        self.0.iter().any(|frames| frames.contains(&frame))
    }

    /// The ticks that an animation takes to play once.
    pub fn duration(&self, animation: Animation) -> u32 {
        self.frames(animation).len() as u32 * TICKS_PER_FRAME
    }

    /// Idle and run loop; the others hold their last frame. Frames are not blended.
    pub fn frame(&self, animation: Animation, ticks: u32) -> u16 {
        let duration = self.duration(animation);
        let ticks = match animation {
            Animation::Idle | Animation::Run => ticks % duration,
            Animation::Attack | Animation::Death => ticks.min(duration - 1),
        };
        self.frames(animation).start() + (ticks / TICKS_PER_FRAME) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::Animation::*;
    use super::*;

    #[test]
    fn m3_a_standard_model_has_the_reports_ranges_whatever_its_names() {
        let animations = Animations::from_frame_names(&["x"; 198]);
        assert_eq!(Animation::ALL.map(|animation| animations.frames(animation)), [0..=39, 40..=44, 46..=53, 190..=197]);
    }

    #[test]
    fn m4_a_frame_lasts_ten_ticks_and_only_idle_and_run_loop() {
        let animations = Animations::from_frame_names(&["x"; 198]);
        assert_eq!([0, 9, 10, 49, 50].map(|ticks| animations.frame(Run, ticks)), [40, 40, 41, 44, 40]);
        assert_eq!([399, 400].map(|ticks| animations.frame(Idle, ticks)), [39, 0]);
        assert_eq!([69, 70, 9999].map(|ticks| animations.frame(Death, ticks)), [196, 197, 197]);
    }

    #[test]
    fn m3_other_models_go_by_frame_names() {
        let animations = Animations::from_frame_names(&[
            "Walk_1", "Walk_2", "stand01", "death101", "death102", "death201", "attak1",
        ]);
        assert_eq!(Animation::ALL.map(|animation| animations.frames(animation)), [2..=2, 0..=1, 6..=6, 3..=4]);
    }

    #[test]
    fn a_model_with_no_known_names_plays_its_first_sequence() {
        let animations = Animations::from_frame_names(&["glide1", "glide2", "jump1"]);
        assert_eq!(Animation::ALL.map(|animation| animations.frames(animation)), [0..=1, 0..=1, 0..=1, 0..=0]);
    }
}
