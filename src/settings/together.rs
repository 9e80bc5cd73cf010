//! The choices that the menus offer for a game of several.

use super::value::NumberUnit;
use super::{RangedNumber, SettingEntry, SettingValue};
use crate::i18n::Language;
use crate::input::{
    Difficulty, GameType, MAX_FRAG_LIMIT, MAX_MINUTES, MAX_PLAYERS, MAX_PLAYERS_ON_ONE_SCREEN, MatchConfig,
};

#[derive(Clone, Debug, PartialEq)]
pub struct TogetherSettings {
    pub name: String,
    pub game: GameType,
    /// The people at this screen, in a game with no network.
    pub people: RangedNumber,
    pub bots: RangedNumber,
    pub bot_skill: Difficulty,
    pub frag_limit: RangedNumber,
    pub minutes: RangedNumber,
    pub records: bool,
    /// The address that was last typed to join a game.
    pub address: String,
    /// Where a hosted game listens.
    pub listen: String,
}

impl Default for TogetherSettings {
    fn default() -> Self {
        let usual = MatchConfig::new(GameType::Coop);
        let limit = |value: u16, most: u16| RangedNumber::new(value.into(), 0.0..=most.into(), 5.0, NumberUnit::Limit);
        Self {
            name: String::new(),
            game: usual.game,
            people: RangedNumber::new(2.0, 1.0..=MAX_PLAYERS_ON_ONE_SCREEN as f32, 1.0, NumberUnit::Count),
            bots: RangedNumber::new(0.0, 0.0..=(MAX_PLAYERS - 1) as f32, 1.0, NumberUnit::Count),
            bot_skill: usual.bot_skill,
            frag_limit: limit(usual.frag_limit, MAX_FRAG_LIMIT),
            minutes: limit(usual.minutes, MAX_MINUTES),
            records: false,
            address: String::new(),
            listen: "0.0.0.0".into(),
        }
    }
}

impl TogetherSettings {
    pub(super) fn entries(&mut self) -> impl Iterator<Item = SettingEntry<'_>> {
        let entries: [(&str, &str, &mut dyn SettingValue); 10] = [
            ("name", "together-name", &mut self.name),
            ("game", "together-game", &mut self.game),
            ("players", "together-people", &mut self.people),
            ("bots", "together-bots", &mut self.bots),
            ("bot_skill", "together-bot-skill", &mut self.bot_skill),
            ("frags", "together-frags", &mut self.frag_limit),
            ("minutes", "together-minutes", &mut self.minutes),
            ("record", "together-record", &mut self.records),
            ("address", "together-address", &mut self.address),
            ("listen", "together-listen", &mut self.listen),
        ];
        entries.into_iter().map(|(key, label, value)| SettingEntry { key: ("together", key), label, value })
    }

    pub fn shown_name(&self, language: Language) -> &str {
        if self.name.trim().is_empty() { language.text("together-default-name") } else { &self.name }
    }

    /// The game that has been chosen, for so many people. Bots take only the places that are left.
    pub fn config(&self, people: u8) -> MatchConfig {
        MatchConfig {
            game: self.game,
            people,
            bots: (self.bots.value as u8).min((self.game.max_players() as u8).saturating_sub(people)),
            bot_skill: self.bot_skill,
            frag_limit: self.frag_limit.value as u16,
            minutes: self.minutes.value as u16,
        }
    }
}
