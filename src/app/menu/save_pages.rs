//! The Save and Load pages. A save is read only once its row is near the selected one.

use super::atlas::AtlasLayout;
use super::{MenuAction, MenuRow};
use crate::app::context::AppContext;
use crate::app::session;
use crate::i18n::Language;
use crate::input::GameTime;
use crate::persist::{NUMBERED_SLOTS, SaveGame, SaveSlot, THUMBNAIL_SIZE};
use crate::view::{MenuContent, MenuPicture};
use chrono::{DateTime, Local};
use image::DynamicImage;

const ATLAS: AtlasLayout = AtlasLayout { size: [512; 2], cell_size: THUMBNAIL_SIZE };
/// The rows are read in groups of as many thumbnails as the atlas holds, which is more than a page shows at once.
const GROUP_ROWS: usize = ATLAS.cell_count();

/// The saves behind a page's first rows. It is empty on the other pages.
#[derive(Default)]
pub struct SaveList {
    slots: Vec<SaveSlot>,
    /// The group of rows whose thumbnails are in the atlas, and whether each of its rows has one.
    group: Option<(usize, [bool; GROUP_ROWS])>,
}

impl SaveList {
    pub fn rows_for_saving(&mut self, context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
        content.has_thumbnails = true;
        self.set_slots((1..=NUMBERED_SLOTS).map(SaveSlot::numbered).collect(), context.language(), MenuAction::Save)
    }

    pub fn rows_for_loading(&mut self, context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
        let slots = SaveSlot::newest_first(context.config.loader.home);
        content.has_thumbnails = !slots.is_empty();
        if slots.is_empty() {
            content.note = context.text("save-none").into();
        }
        self.set_slots(slots, context.language(), MenuAction::Load)
    }

    fn set_slots(
        &mut self,
        slots: Vec<SaveSlot>,
        language: Language,
        action: fn(SaveSlot) -> MenuAction,
    ) -> Vec<MenuRow> {
        *self = Self { slots, group: None };
        self.slots.iter().map(|slot| MenuRow::new(slot_label(slot, language), action(slot.clone()))).collect()
    }

    /// Fills in the rows that can be seen with `selected`, and returns its thumbnail as a texture and a part of it.
    pub fn fill_rows_near(
        &mut self,
        selected: usize,
        rows: &mut [MenuRow],
        context: &mut AppContext,
    ) -> Option<MenuPicture> {
        let group = selected.min(self.slots.len().checked_sub(1)?) / GROUP_ROWS;
        if self.group.is_none_or(|(loaded, _)| loaded != group) {
            self.group = Some((group, self.read_group(group, rows, context)));
        }
        let (_, has_thumbnail) = self.group?;
        let cell = selected % GROUP_ROWS;
        (selected < self.slots.len() && has_thumbnail[cell])
            .then_some((context.renderer.menu_texture, ATLAS.uv_rect(cell)))
    }

    /// The groups on either side are described too, as the page may show their rows.
    fn read_group(&self, group: usize, rows: &mut [MenuRow], context: &mut AppContext) -> [bool; GROUP_ROWS] {
        let home = context.config.loader.home;
        let language = context.language();
        let mut atlas = ATLAS.blank_image();
        let mut has_thumbnail = [false; GROUP_ROWS];
        let near =
            self.slots.iter().zip(rows).enumerate().filter(|(index, _)| (index / GROUP_ROWS).abs_diff(group) <= 1);
        for (index, (slot, row)) in near {
            if !slot.path(home).exists() {
                row.line.value = language.text("save-empty").into();
                continue;
            }
            let save = slot.read(home);
            fill_save_row(row, &save, language);
            if let Some(thumbnail) = save.ok().filter(|_| index / GROUP_ROWS == group).and_then(|save| save.thumbnail())
            {
                ATLAS.put(&mut atlas, index % GROUP_ROWS, &DynamicImage::from(thumbnail).into_rgba8());
                has_thumbnail[index % GROUP_ROWS] = true;
            }
        }
        // The atlas is one of the game's textures, so a reload of those must come first.
        if session::load_game_resources(context).is_ok() {
            context.video.replace_texture(context.renderer.menu_texture, atlas);
            context.renderer.menu_pictures.clear();
        }
        has_thumbnail
    }
}

fn slot_label(slot: &SaveSlot, language: Language) -> String {
    let kinds = [("quick", "save-quick"), ("last", "save-on-leaving"), ("start", "save-level-start")];
    match slot.0.strip_prefix("slot") {
        Some(number) => language.format("save-slot", &[("number", &number)]),
        None => kinds
            .iter()
            .find(|kind| slot.0.starts_with(kind.0))
            .map_or(slot.0.clone(), |kind| language.text(kind.1).into()),
    }
}

fn fill_save_row(row: &mut MenuRow, save: &anyhow::Result<SaveGame>, language: Language) {
    match save {
        Ok(save) => {
            let date = DateTime::from_timestamp_millis(save.timestamp_ms).unwrap_or_default().with_timezone(&Local);
            let date = date.format("%Y-%m-%d %H:%M");
            row.line.value = save.title(language).into();
            row.note = language.format("save-details", &[("date", &date), ("time", &GameTime(save.ticks))]);
        }
        Err(error) => {
            row.line.value = language.text("save-damaged").into();
            row.line.has_warning = true;
            row.note = error.root_cause().to_string();
        }
    }
}
