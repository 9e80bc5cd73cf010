//! Places monsters in groups, each monster with the lowest skill at which it appears.

use super::*;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// A monster, the floor position under it, its angle and the lowest skill at which it appears.
pub type Post = (Monster, Point, i32, Skill);

const ABSENT_ON: [(Skill, u32); 3] = [(Skill::Easy, 256), (Skill::Normal, 512), (Skill::Hard, 1024)];

fn left_out(is_absent: impl Fn(Skill) -> bool) -> u32 {
    ABSENT_ON.iter().filter(|(skill, _)| is_absent(*skill)).map(|(_, flag)| flag).sum()
}

impl Level {
    fn post(&mut self, &(monster, foot, angle, least): &Post) -> &mut Entity {
        self.monster(monster, foot, angle).flag(left_out(|skill| skill < least))
    }

    pub fn guards(&mut self, posts: &[Post]) {
        for post in posts {
            self.post(post);
        }
    }

    pub fn lurkers(&mut self, posts: &[Post]) {
        for post in posts {
            self.post(post).in_ambush();
        }
    }

    pub fn reserves(&mut self, name: &str, posts: &[Post]) {
        for post in posts {
            self.post(post).appears_on(name);
        }
    }

    /// A wave of monsters that appears when `name` is fired, and fires `next` when its last monster has died.
    pub fn wave(&mut self, name: &str, next: &str, words: Words, posts: &[Post]) {
        let tally = format!("{name}_dead");
        let place = East.step(posts[0].1, 0, 64);
        for post in posts {
            self.post(post).appears_on(name).fires(&tally);
        }
        for (skill, _) in ABSENT_ON {
            let count = posts.iter().filter(|post| post.3 <= skill).count() as i32;
            self.counter(place, &tally, count, next).says(words).flag(left_out(|other| other != skill));
        }
    }
}
