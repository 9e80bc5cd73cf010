//! The pages that list files: saves, levels and demos.

use super::{Deed, Facts, Item, Row};
use crate::app::saves::{NUMBERED_SLOTS, PICTURE, Slot};
use crate::content::LevelName;
use crate::files;
use crate::formats::lvl;
use crate::input::{GameTime, Mode};
use crate::language::Words;
use crate::platform::Home;
use crate::ruleset::Ruleset;
use crate::sorting::Arrange;
use crate::view::Sheet;
use chrono::{DateTime, Local};
use image::{DynamicImage, RgbaImage, imageops};

const CANVAS: u32 = 512;
const COLUMNS: u32 = CANVAS / PICTURE[0];
const MOST_PICTURES: usize = (COLUMNS * (CANVAS / PICTURE[1])) as usize;
/// The levels' titles, in the order of `CAMPAIGN`.
const TITLES: [Words; 6] = [
    ["The Quay", "El muelle"],
    ["The Old Town", "El casco viejo"],
    ["The Cistern", "El aljibe"],
    ["The Aqueduct", "El acueducto"],
    ["The Foundry", "La fundición"],
    ["The Alcázar", "El Alcázar"],
];

struct Summary {
    made_at: i64,
    title: [String; 2],
    ticks: u64,
    mode: Mode,
}

/// The saved games, newest first. A save that cannot be read has its error in place of a summary.
#[derive(Default)]
pub struct SaveList(Vec<(Slot, Result<Summary, String>)>);

impl SaveList {
    /// Reads every save, and returns the list with an atlas of the thumbnails.
    pub fn read(home: &Home) -> (Self, RgbaImage) {
        let mut saves: Vec<_> = Slot::all(home).into_iter().map(|slot| (slot.read(home), slot)).collect();
        saves.arrange_by_key(|(save, _)| std::cmp::Reverse(save.as_ref().ok().map(|save| save.made_at)));
        let mut canvas = RgbaImage::new(CANVAS, CANVAS);
        for (place, picture) in (0..MOST_PICTURES as u32)
            .zip(&saves)
            .filter_map(|(place, (save, _))| Some((place, save.as_ref().ok()?.picture()?)))
        {
            let [x, y] = [place % COLUMNS * PICTURE[0], place / COLUMNS * PICTURE[1]].map(i64::from);
            imageops::replace(&mut canvas, &DynamicImage::from(picture).into_rgba8(), x, y);
        }
        let summaries = saves.into_iter().map(|(save, slot)| {
            (
                slot,
                save.map(|save| Summary {
                    made_at: save.made_at,
                    title: save.title,
                    ticks: save.ticks,
                    mode: save.terms.mode,
                })
                .map_err(|error| error.root_cause().to_string()),
            )
        });
        (Self(summaries.collect()), canvas)
    }

    pub fn part_of_canvas(place: usize) -> [[f32; 2]; 2] {
        let cell = [place as u32 % COLUMNS, place as u32 / COLUMNS];
        [
            [0, 1].map(|axis| ((cell[axis] * PICTURE[axis]) as f32 + 0.5) / CANVAS as f32),
            PICTURE.map(|side| (side - 1) as f32 / CANVAS as f32),
        ]
    }

    pub fn newest(&self, mode: Mode) -> Option<&Slot> {
        self.0
            .iter()
            .find(|(_, summary)| summary.as_ref().is_ok_and(|summary| summary.mode == mode))
            .map(|(slot, _)| slot)
    }
}

impl Facts<'_, '_> {
    fn slot_row(&self, slot: Slot, deed: fn(Slot) -> Deed) -> Row {
        let name = match slot.0.strip_prefix("slot") {
            Some(number) => format!("{} {number}", self.say(["Slot", "Ranura"])),
            None if slot.0.starts_with("quick") => self.say(["Quick", "Rápida"]).into(),
            None if slot.0.starts_with("last") => self.say(["On leaving", "Al salir"]).into(),
            None if slot.0.starts_with("start") => self.say(["Level start", "Inicio"]).into(),
            None => slot.0.clone(),
        };
        let found = self.saves.0.iter().enumerate().find(|(_, (own, _))| *own == slot);
        let mut row = Row::new(name, Item::Do(deed(slot)));
        match found {
            None => row.line.value = self.say(["Empty", "Vacía"]).into(),
            Some((_, (_, Err(fault)))) => {
                (row.line.value, row.line.is_faulty, row.note) =
                    (self.say(["Damaged", "Dañada"]).into(), true, fault.clone())
            }
            Some((place, (_, Ok(Summary { made_at, title, ticks, .. })))) => {
                let date = DateTime::from_timestamp_millis(*made_at).unwrap_or_default().with_timezone(&Local);
                row.line.value = self.settings.language.of(title.clone());
                row.picture = (place < MOST_PICTURES).then_some(place);
                row.note = format!(
                    "{}    {} {}",
                    date.format("%Y-%m-%d %H:%M"),
                    self.say(["Played", "Jugado"]),
                    GameTime(*ticks)
                );
            }
        }
        row
    }

    pub(super) fn save_rows(&self, sheet: &mut Sheet, is_for_saving: bool) -> Vec<Row> {
        sheet.has_pictures = is_for_saving || !self.saves.0.is_empty();
        if is_for_saving {
            return (1..=NUMBERED_SLOTS).map(|number| self.slot_row(Slot::numbered(number), Deed::Save)).collect();
        }
        sheet.note = if self.saves.0.is_empty() {
            self.say(["Nothing has been saved yet.", "Aún no hay nada guardado."]).into()
        } else {
            String::new()
        };
        self.saves.0.iter().map(|(slot, _)| self.slot_row(slot.clone(), Deed::Load)).collect()
    }

    pub(super) fn level_rows(&self, sheet: &mut Sheet) -> Vec<Row> {
        let folder = self.workshop.home.levels();
        sheet.note = format!(
            "{} {}",
            self.say(["Drop a level on this window, or put it in", "Suelta un nivel en esta ventana, o ponlo en"]),
            folder.display()
        );
        let play = |label: String, level: LevelName, mode| Row::new(label, Item::Do(Deed::Play(level, mode)));
        let Ruleset { campaign_levels, timeline_levels, .. } = *self.workshop.library.rules.ruleset();
        let campaign = (1..).zip(campaign_levels.iter().zip(TITLES)).map(|(number, (&name, title))| {
            play(format!("{number}. {}", self.say(title)), LevelName::Listed(name.into()), Some(Mode::Campaign))
        });
        let timeline = (1..).zip(timeline_levels).map(|(number, &name)| {
            let level = LevelName::Listed(name.into());
            let lvl = self.workshop.library.level_file(&level).and_then(|file| file.parse(lvl::parse));
            let title = lvl.ok().and_then(|lvl| self.settings.language.of(lvl.titles));
            play(format!("Timeline {number}. {}", title.as_deref().unwrap_or(name)), level, None)
        });
        let others = self
            .workshop
            .library
            .levels_with(&folder)
            .into_iter()
            .filter(|level| !matches!(level, LevelName::Listed(name) if campaign_levels.iter().chain(timeline_levels).any(|known| known == name)));
        campaign.chain(timeline).chain(others.map(|level| play(level.short(), level, None))).collect()
    }

    pub(super) fn demo_rows(&self, sheet: &mut Sheet) -> Vec<Row> {
        let folder = self.workshop.home.demos();
        sheet.note = format!("{} {}", self.say(["Your own demos are in", "Tus demos están en"]), folder.display());
        let label = if self.is_recording {
            ["Stop recording", "Dejar de grabar"]
        } else {
            ["Record this level from its start", "Grabar este nivel desde el inicio"]
        };
        let listed = self.workshop.library.list("demos", &["demo"]).into_iter().map(|name| (name.clone(), name.into()));
        let own = files::names_in(&folder)
            .into_iter()
            .rev()
            .filter(|name| name.to_lowercase().ends_with(".demo"))
            .map(|name| (name.clone(), folder.join(name)));
        let demos = listed.chain(own).map(|(label, path)| Row::new(label, Item::Do(Deed::Watch(path))));
        self.is_playing.then(|| self.row(label, Item::Do(Deed::Record))).into_iter().chain(demos).collect()
    }
}
