//! The pages that list files: saves, levels and demos.

use super::{MenuAction, MenuContext, Row, RowAction};
use crate::app::saves::{NUMBERED_SLOTS, SaveSlot, THUMBNAIL_SIZE};
use crate::app::text_pairs::Localised;
use crate::content::LevelName;
use crate::files;
use crate::formats::lvl;
use crate::input::{GameTime, Mode};
use crate::platform::Home;
use crate::ruleset::Ruleset;
use crate::sorting::Arrange;
use crate::view::MenuContent;
use chrono::{DateTime, Local};
use image::{DynamicImage, RgbaImage, imageops};

const ATLAS_SIZE: u32 = 512;
const ATLAS_COLUMNS: u32 = ATLAS_SIZE / THUMBNAIL_SIZE[0];
const MAX_THUMBNAILS: usize = (ATLAS_COLUMNS * (ATLAS_SIZE / THUMBNAIL_SIZE[1])) as usize;
/// The levels' titles, in the order of `CAMPAIGN`.
const CAMPAIGN_TITLES: [Localised; 6] = [
    ["The Quay", "El muelle"],
    ["The Old Town", "El casco viejo"],
    ["The Cistern", "El aljibe"],
    ["The Aqueduct", "El acueducto"],
    ["The Foundry", "La fundición"],
    ["The Alcázar", "El Alcázar"],
];

struct SaveSummary {
    timestamp_ms: i64,
    title: [String; 2],
    ticks: u64,
    mode: Mode,
}

/// The saved games, newest first. A save that cannot be read has its error in place of a summary.
#[derive(Default)]
pub struct SaveList(Vec<(SaveSlot, Result<SaveSummary, String>)>);

impl SaveList {
    /// Reads every save, and returns the list with an atlas of the thumbnails.
    pub fn read(home: &Home) -> (Self, RgbaImage) {
        let mut saves: Vec<_> = SaveSlot::all(home).into_iter().map(|slot| (slot.read(home), slot)).collect();
        saves.arrange_by_key(|(save, _)| std::cmp::Reverse(save.as_ref().ok().map(|save| save.timestamp_ms)));
        let mut atlas = RgbaImage::new(ATLAS_SIZE, ATLAS_SIZE);
        for (index, thumbnail) in (0..MAX_THUMBNAILS as u32)
            .zip(&saves)
            .filter_map(|(index, (save, _))| Some((index, save.as_ref().ok()?.thumbnail()?)))
        {
            let [x, y] =
                [index % ATLAS_COLUMNS * THUMBNAIL_SIZE[0], index / ATLAS_COLUMNS * THUMBNAIL_SIZE[1]].map(i64::from);
            imageops::replace(&mut atlas, &DynamicImage::from(thumbnail).into_rgba8(), x, y);
        }
        let summaries = saves.into_iter().map(|(save, slot)| {
            (
                slot,
                save.map(|save| SaveSummary {
                    timestamp_ms: save.timestamp_ms,
                    title: save.title,
                    ticks: save.ticks,
                    mode: save.config.mode,
                })
                .map_err(|error| error.root_cause().to_string()),
            )
        });
        (Self(summaries.collect()), atlas)
    }

    pub fn thumbnail_rect(index: usize) -> [[f32; 2]; 2] {
        let cell = [index as u32 % ATLAS_COLUMNS, index as u32 / ATLAS_COLUMNS];
        [
            [0, 1].map(|axis| ((cell[axis] * THUMBNAIL_SIZE[axis]) as f32 + 0.5) / ATLAS_SIZE as f32),
            THUMBNAIL_SIZE.map(|side| (side - 1) as f32 / ATLAS_SIZE as f32),
        ]
    }

    pub fn newest(&self, mode: Mode) -> Option<&SaveSlot> {
        self.0
            .iter()
            .find(|(_, summary)| summary.as_ref().is_ok_and(|summary| summary.mode == mode))
            .map(|(slot, _)| slot)
    }
}

impl MenuContext<'_, '_> {
    fn slot_row(&self, slot: SaveSlot, make_action: fn(SaveSlot) -> MenuAction) -> Row {
        let name = match slot.0.strip_prefix("slot") {
            Some(number) => format!("{} {number}", self.translate(["Slot", "Ranura"])),
            None if slot.0.starts_with("quick") => self.translate(["Quick", "Rápida"]).into(),
            None if slot.0.starts_with("last") => self.translate(["On leaving", "Al salir"]).into(),
            None if slot.0.starts_with("start") => self.translate(["Level start", "Inicio"]).into(),
            None => slot.0.clone(),
        };
        let found = self.saves.0.iter().enumerate().find(|(_, (saved_slot, _))| *saved_slot == slot);
        let mut row = Row::new(name, RowAction::Run(make_action(slot)));
        match found {
            None => row.line.value = self.translate(["Empty", "Vacía"]).into(),
            Some((_, (_, Err(error)))) => {
                (row.line.value, row.line.has_warning, row.note) =
                    (self.translate(["Damaged", "Dañada"]).into(), true, error.clone())
            }
            Some((index, (_, Ok(SaveSummary { timestamp_ms, title, ticks, .. })))) => {
                let date = DateTime::from_timestamp_millis(*timestamp_ms).unwrap_or_default().with_timezone(&Local);
                row.line.value = self.settings.language.pick(title.clone());
                row.thumbnail = (index < MAX_THUMBNAILS).then_some(index);
                row.note = format!(
                    "{}    {} {}",
                    date.format("%Y-%m-%d %H:%M"),
                    self.translate(["Played", "Jugado"]),
                    GameTime(*ticks)
                );
            }
        }
        row
    }

    pub(super) fn save_rows(&self, content: &mut MenuContent, is_for_saving: bool) -> Vec<Row> {
        content.has_thumbnails = is_for_saving || !self.saves.0.is_empty();
        if is_for_saving {
            return (1..=NUMBERED_SLOTS)
                .map(|number| self.slot_row(SaveSlot::numbered(number), MenuAction::Save))
                .collect();
        }
        content.note = if self.saves.0.is_empty() {
            self.translate(["Nothing has been saved yet.", "Aún no hay nada guardado."]).into()
        } else {
            String::new()
        };
        self.saves.0.iter().map(|(slot, _)| self.slot_row(slot.clone(), MenuAction::Load)).collect()
    }

    pub(super) fn level_rows(&self, content: &mut MenuContent) -> Vec<Row> {
        let folder = self.loader.home.levels_folder();
        content.note = format!(
            "{} {}",
            self.translate([
                "Drop a level on this window, or put it in",
                "Suelta un nivel en esta ventana, o ponlo en"
            ]),
            folder.display()
        );
        let play =
            |label: String, level: LevelName, mode| Row::new(label, RowAction::Run(MenuAction::Play(level, mode)));
        let Ruleset { campaign_levels, timeline_levels, .. } = *self.loader.vfs.rules.ruleset();
        let campaign = (1..).zip(campaign_levels.iter().zip(CAMPAIGN_TITLES)).map(|(number, (&name, title))| {
            play(format!("{number}. {}", self.translate(title)), LevelName::Listed(name.into()), Some(Mode::Campaign))
        });
        let timeline = (1..).zip(timeline_levels).map(|(number, &name)| {
            let level = LevelName::Listed(name.into());
            let lvl = self.loader.vfs.level_file(&level).and_then(|file| file.parse(lvl::parse));
            let title = lvl.ok().and_then(|lvl| self.settings.language.pick(lvl.titles));
            play(format!("Timeline {number}. {}", title.as_deref().unwrap_or(name)), level, None)
        });
        let others = self
            .loader
            .vfs
            .list_levels(&folder)
            .into_iter()
            .filter(|level| !matches!(level, LevelName::Listed(name) if campaign_levels.iter().chain(timeline_levels).any(|known| known == name)));
        campaign.chain(timeline).chain(others.map(|level| play(level.short_name(), level, None))).collect()
    }

    pub(super) fn demo_rows(&self, content: &mut MenuContent) -> Vec<Row> {
        let folder = self.loader.home.demos_folder();
        content.note =
            format!("{} {}", self.translate(["Your own demos are in", "Tus demos están en"]), folder.display());
        let label = if self.is_recording {
            ["Stop recording", "Dejar de grabar"]
        } else {
            ["Record this level from its start", "Grabar este nivel desde el inicio"]
        };
        let built_in = self.loader.vfs.list("demos", &["demo"]).into_iter().map(|name| (name.clone(), name.into()));
        let user_demos = files::list_folder(&folder)
            .into_iter()
            .rev()
            .filter(|name| name.to_lowercase().ends_with(".demo"))
            .map(|name| (name.clone(), folder.join(name)));
        let demos =
            built_in.chain(user_demos).map(|(label, path)| Row::new(label, RowAction::Run(MenuAction::PlayDemo(path))));
        self.is_playing
            .then(|| self.row(label, RowAction::Run(MenuAction::ToggleRecording)))
            .into_iter()
            .chain(demos)
            .collect()
    }
}
