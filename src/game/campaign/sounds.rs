//! All that is heard in the campaign: its events, the level's own sounds, and the choice of song.

use super::match_sounds::MatchSounds;
use super::sound_sources::SoundSources;
use crate::audio::{Cue, Soundscape};
use crate::game::shooter_sounds::ShooterSounds;
use crate::game::{GameConfig, SoundRequest};
use crate::named::Named;
use crate::rules::campaign::{Campaign, EnemyKind, PlayerId};
use crate::rules::shooter::ShooterEvent;
use crate::view::Story;
use crate::world::Level;

pub struct CampaignSounds {
    /// The songs of the level's bosses and cutscenes.
    pub other_songs: Vec<&'static str>,
    event_sounds: ShooterSounds,
    /// `None` under rules 1.
    sources: Option<SoundSources>,
    /// `None` in a game for one.
    match_sounds: Option<MatchSounds>,
}

impl CampaignSounds {
    pub fn new(level: &Level, game: &Campaign, story: &Story, config: GameConfig) -> Self {
        let has_effects = config.rules.ruleset().has_effects;
        let bosses = EnemyKind::ALL
            .iter()
            .filter(|&&kind| kind.is_boss() && game.state.enemies.iter().any(|enemy| enemy.kind == kind));
        Self {
            other_songs: bosses.map(|kind| kind.name()).chain(story.cutscene_names()).collect(),
            event_sounds: ShooterSounds::new(has_effects),
            sources: has_effects.then(|| SoundSources::new(level, &game.level_def)),
            match_sounds: config.multiplayer.map(|_| MatchSounds::default()),
        }
    }

    pub fn level_sounds(&self) -> &[String] {
        self.sources.as_ref().map_or(&[], |sources| &sources.names)
    }

    pub fn soundscape(&self, level: &Level, game: &Campaign, story: &Story) -> Option<Soundscape> {
        let cutscene = story.cutscene(game, 1.0);
        let camera = cutscene.map_or_else(|| game.camera(), |cutscene| cutscene.camera());
        let soundscape = self.sources.as_ref()?.soundscape(level, game, camera);
        let boss = || game.state.active_boss().map(|(_, boss)| boss.kind.name());
        let song = cutscene.map(|cutscene| cutscene.name()).or_else(boss);
        Some(match self.other_songs.iter().position(|&known| Some(known) == song) {
            Some(index) => Soundscape { song: index + 1, is_in_a_fight: true, ..soundscape },
            None => soundscape,
        })
    }

    pub fn emit_level_sounds(&self, level: &Level, game: &Campaign, story: &Story, play: &mut dyn FnMut(Cue)) {
        let Some(sources) = &self.sources else { return };
        match story.cutscene(game, 1.0) {
            Some(cutscene) => sources.emit_by_name(cutscene.starting_sound(), play),
            None => sources.emit(level, game, play),
        }
    }

    /// `listeners` are the players at this screen.
    pub fn emit(
        &mut self,
        events: &[ShooterEvent],
        game: &Campaign,
        listeners: &[PlayerId],
        play: &mut dyn FnMut(SoundRequest),
    ) {
        let Some(match_sounds) = &mut self.match_sounds else { return self.event_sounds.emit(events, play) };
        let is_repeated = match_sounds.begin_tick(game.state.ticks);
        self.event_sounds.emit_with_events(events, &mut |event, sound| {
            if let Some(sound) = match_sounds.adapt(event, sound, game, listeners, is_repeated) {
                play(sound);
            }
        });
    }
}
