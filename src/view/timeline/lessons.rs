//! Which of a level's lessons the player has reached.

use crate::formats::lvl::{Lesson, LessonEnd};
use crate::i18n::Language;
use crate::rules::timeline::Timeline;

/// No lesson goes sooner than this, so that it is not lost unread.
const MIN_TICKS: u64 = 150;
const READING_TICKS: u64 = 600;
/// The player starts at instant 20, so this is about a second's walk.
const WALKED_INSTANT: u32 = 45;

#[derive(Default)]
pub struct LessonProgress {
    index: usize,
    shown_at: u64,
}

impl LessonProgress {
    /// Goes past the lessons that are done. Returns the text of the present one, or `None` after the last.
    pub fn advance<'a>(&mut self, game: &'a Timeline, language: Language, first_tick: u64) -> Option<&'a str> {
        let state = &game.state;
        let lessons = || game.puzzle.lvl.lessons.get(language.code());
        let is_done = |lesson: &Lesson, age: u64| match lesson.until {
            LessonEnd::Read => age >= READING_TICKS,
            LessonEnd::Walked => state.player.instant() >= WALKED_INSTANT || !state.orders.is_empty(),
            LessonEnd::Ordered => !state.orders.is_empty(),
            LessonEnd::FlatterHome => game.trajectory.arrival_instant().is_some(),
            LessonEnd::PlayerHome => state.player_touched_goal,
        };
        let age = state.ticks.saturating_sub(self.shown_at.max(first_tick));
        if age >= MIN_TICKS && is_done(lessons().nth(self.index)?, age) {
            let skipped = lessons().skip(self.index + 1).take_while(|lesson| is_done(lesson, 0)).count();
            *self = Self { index: self.index + 1 + skipped, shown_at: state.ticks };
        }
        lessons().nth(self.index).map(|lesson| language.translate(&lesson.text))
    }
}
