//! What a level tells the player: objectives, messages and cutscenes. The rules know nothing of them.

mod cutscene;

pub use cutscene::CutsceneMoment;

use super::Seats;
use crate::formats::map::{Properties, from_quake};
use crate::geometry::{Camera, Vec3, to_f32};
use crate::i18n::Language;
use crate::rules::campaign::{Campaign, LevelDef, LevelStatus};
use crate::view::ui::prompts::Prompts;
use crate::world::Level;
use cutscene::Cutscene;
use std::cmp::Reverse;

/// An `info_objective`. It is open from the firing of one name to that of another, each given by its index.
struct Objective {
    keys: Properties,
    position: Vec3,
    /// With `None`, the objective is open from the start.
    opened_by: Option<u32>,
    closed_by: Option<u32>,
}

pub struct Story {
    pub prompts: Prompts,
    pub seats: Seats,
    objectives: Vec<Objective>,
    opening: Option<Cutscene>,
    ending: Option<Cutscene>,
    /// The view behind the level's results, if the level has one.
    intermission: Option<Camera>,
    /// The tick of the opening, while that is shown.
    opening_tick: Option<u32>,
}

impl Objective {
    /// The clock when the objective opened. `None` unless it is open.
    fn opened_at(&self, Campaign { state, level_def, .. }: &Campaign) -> Option<u32> {
        let opened_at = self.opened_by.map_or(Some(0), |name| state.first_fired_at(level_def, name))?;
        self.closed_by.and_then(|name| state.first_fired_at(level_def, name)).is_none().then_some(opened_at)
    }
}

fn intermission_camera(level: &Level) -> Option<Camera> {
    let keys =
        level.info.entities.iter().map(|entity| &entity.properties).find(|keys| keys.class() == "info_intermission")?;
    let [pitch, yaw, _] = keys.numbers("mangle").unwrap_or([0.0, keys.number("angle").unwrap_or(0.0), 0.0]);
    let mut camera = Camera { eye: to_f32(from_quake(keys.vector("origin")?)), yaw: 0.0, pitch: 0.0 };
    camera.turn((90.0 - yaw).to_radians() as f32, -pitch.to_radians() as f32);
    Some(camera)
}

impl Story {
    pub fn new(level: &Level, level_def: &LevelDef) -> Self {
        let has_story = level_def.rules.ruleset().has_story && !level_def.is_arena();
        let decorations = level.info.effects.decorations.iter();
        let objectives =
            decorations.filter(|decoration| has_story && decoration.properties.class() == "info_objective");
        let objectives = objectives.filter_map(|decoration| {
            let keys = &decoration.properties;
            let index_of = |name: &str| level_def.name_indices.get(name).copied();
            Some(Objective {
                keys: keys.clone(),
                position: decoration.bounds.centre(),
                // An objective whose name nothing fires never opens.
                opened_by: keys.text("targetname").map_or(Some(None), |name| index_of(name).map(Some))?,
                closed_by: keys.text("until").and_then(index_of),
            })
        });
        Self {
            prompts: Prompts::default(),
            seats: Seats::default(),
            objectives: objectives.collect(),
            opening: Cutscene::read(level, "opening").filter(|_| has_story),
            ending: Cutscene::read(level, "ending").filter(|_| has_story),
            intermission: intermission_camera(level).filter(|_| has_story),
            opening_tick: None,
        }
    }

    pub fn cutscene_names(&self) -> impl Iterator<Item = &'static str> {
        [&self.opening, &self.ending].into_iter().flatten().map(|cutscene| cutscene.name)
    }

    /// Returns whether the opening has this tick.
    pub fn show_opening(&mut self, tick: Option<u32>) -> bool {
        self.opening_tick = tick.filter(|&tick| self.opening.as_ref().is_some_and(|opening| tick < opening.ticks()));
        self.opening_tick.is_some()
    }

    /// The cutscene that is shown in place of the player's view. The ending's last shot stays behind the credits.
    pub fn cutscene(&self, game: &Campaign, tick_fraction: f32) -> Option<CutsceneMoment<'_>> {
        let (cutscene, ticks) = match (self.opening_tick, game.state.status) {
            (Some(tick), _) => (self.opening.as_ref()?, tick),
            (_, LevelStatus::Won { ticks, .. }) => (self.ending.as_ref()?, ticks),
            (_, LevelStatus::Finished { ticks, .. }) => {
                self.ending.as_ref().map(|ending| (ending, ending.ticks().saturating_add(ticks)))?
            }
            _ => return None,
        };
        Some(cutscene.at((ticks as f32 - 1.0 + tick_fraction).max(0.0)))
    }

    pub fn intermission_camera(&self, game: &Campaign) -> Option<Camera> {
        self.intermission.filter(|_| game.is_completed() && !game.has_camera_override())
    }

    /// The open objectives that opened last, with the clock when they did.
    fn current_objectives<'a>(&'a self, game: &'a Campaign) -> impl Iterator<Item = (&'a Objective, u32)> {
        let open = || self.objectives.iter().filter_map(|objective| Some((objective, objective.opened_at(game)?)));
        let latest = open().map(|(_, opened_at)| opened_at).max();
        open().filter(move |&(_, opened_at)| Some(opened_at) == latest)
    }

    /// The present objective's text, before its prompts are filled in, and the clock when it opened.
    pub(super) fn objective<'a>(&'a self, game: &'a Campaign, language: Language) -> Option<(&'a str, u32)> {
        self.current_objectives(game)
            .find_map(|(objective, opened_at)| Some((objective.keys.localised_text("message", language)?, opened_at)))
    }

    pub fn objective_text(&self, game: &Campaign, language: Language) -> Option<String> {
        self.objective(game, language).map(|(text, _)| self.prompts.fill(text).replace("\\n", " "))
    }

    /// The places that the compass and the map point to. An objective with spawn flag 1 has no mark.
    pub(super) fn objective_positions<'a>(&'a self, game: &'a Campaign) -> impl Iterator<Item = Vec3> + 'a {
        let marked = self.current_objectives(game).filter(|(objective, _)| objective.keys.spawn_flags() & 1 == 0);
        marked.map(|(objective, _)| objective.position)
    }

    /// The messages that have been shown in this try at the level, the latest first.
    pub fn past_messages(&self, level: &Level, game: &Campaign, language: Language) -> Vec<String> {
        let links = game.level_def.target_links.iter().zip(&game.state.link_times);
        let mut shown: Vec<_> = links
            .filter(|&(link, &time)| time > 0 && !link.skips_message)
            .filter_map(|(link, &time)| Some((Reverse(time), link.message_entity?)))
            .collect();
        shown.sort_unstable();
        let text =
            |(_, entity): (_, u32)| level.info.entities[entity as usize].properties.localised_text("message", language);
        shown.into_iter().filter_map(text).map(|text| self.prompts.fill(text).replace("\\n", " ")).collect()
    }
}
