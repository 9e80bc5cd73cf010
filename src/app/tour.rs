//! The guided tour of classic: the stages of the 2002 project, what the engine shows at each, and its rows of the ledger.

use crate::content::LevelName;
use crate::files::Asset;
use crate::formats::text;
use crate::game::{GameRequest, LevelFile, LevelLoader, PendingGame};
use crate::i18n::Language;
use crate::input::{DebugView, Difficulty, Mode};
use crate::ruleset::RulesVersion;
use crate::view::{Culling, RenderOptions};
use anyhow::Result;

const LEDGER: &str = include_str!("../../compat/fidelity.md");

/// What the project had gained by a stage. Each has all that came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Squares,
    Room,
    Tree,
    Textures,
    Light,
    Frustum,
    Pvs,
    Characters,
    Spheres,
    Fog,
    Scope,
}

pub struct Stage {
    pub feature: Feature,
    /// The id of its title, whose attribute `text` tells of it.
    pub id: &'static str,
    level: &'static str,
    views: &'static [DebugView],
    ledger_ids: &'static str,
}

const fn stage(
    feature: Feature,
    id: &'static str,
    level: &'static str,
    views: &'static [DebugView],
    ledger_ids: &'static str,
) -> Stage {
    Stage { feature, id, level, views, ledger_ids }
}

pub const STAGES: [Stage; 11] = [
    stage(Feature::Squares, "tour-squares", "arena", &[], "S1 S3 S4"),
    stage(Feature::Room, "tour-room", "room", &[DebugView::Wireframe], "W1 P1 P2"),
    stage(Feature::Tree, "tour-tree", "arena", &[DebugView::Leaves], "W3 W4 W5"),
    stage(Feature::Textures, "tour-textures", "arena", &[], "D1 D4"),
    stage(Feature::Light, "tour-light", "room", &[], "D5"),
    stage(Feature::Frustum, "tour-frustum", "arena", &[DebugView::Frozen], "D2 D3"),
    stage(Feature::Pvs, "tour-pvs", "arena", &[DebugView::Portals], "W6 W7 W8 W9"),
    stage(Feature::Characters, "tour-characters", "arena", &[], "M1 M3 M4 M7 M8"),
    stage(Feature::Spheres, "tour-spheres", "arena", &[DebugView::Spheres], "P3 P4 P7"),
    stage(Feature::Fog, "tour-fog", "arena", &[], "D6 D7"),
    stage(Feature::Scope, "tour-scope", "arena", &[], "D8 D9 D10 D11"),
];

pub struct LedgerRow {
    pub id: &'static str,
    pub original: String,
    pub niebla: String,
    pub standing: &'static str,
}

impl Stage {
    /// The player's options, less what the project did not have yet.
    pub fn render_options(&self, usual: RenderOptions) -> RenderOptions {
        RenderOptions {
            fog_kind: usual.fog_kind.filter(|_| self.feature >= Feature::Fog),
            culling: Culling { frustum: self.feature >= Feature::Frustum, pvs: self.feature >= Feature::Pvs },
            debug_views: self.views.iter().copied().collect(),
            hud: usual.hud && self.feature >= Feature::Spheres,
            ..usual
        }
    }
}

pub fn heading(stage: usize, language: Language) -> String {
    format!("{}. {}", stage + 1, language.text(STAGES[stage].id))
}

/// Opens a stage's built-in grid, without its characters if the stage comes before them.
pub fn open_stage(loader: &LevelLoader, stage: usize) -> Result<PendingGame> {
    let stage = &STAGES[stage];
    let level = LevelName::Listed(stage.level.into());
    let file = loader.vfs.built_in().level_file(&level)?;
    let grid = text::decode(&file.bytes)?;
    let lines = grid.lines().filter(|line| stage.feature >= Feature::Characters || !line.starts_with("enemy"));
    let file = Asset::built_in(file.name.clone(), lines.collect::<Vec<_>>().join("\n").into_bytes());
    let request = GameRequest::new(level, Some(Mode::Classic), RulesVersion::CURRENT, Difficulty::default());
    PendingGame::open(loader, &request, LevelFile::Saved(file))
}

/// Drops the targets of Markdown's links, and its marks for code and stress.
fn plain_text(markdown: &str) -> String {
    let mut parts = markdown.split("](");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(')').map_or(part, |(_, after)| after));
    [first].into_iter().chain(rest).collect::<String>().replace(['[', '`', '*'], "")
}

pub fn ledger_rows(stage: usize) -> impl Iterator<Item = LedgerRow> {
    STAGES[stage].ledger_ids.split(' ').filter_map(|id| {
        let mut cells = LEDGER
            .lines()
            .find_map(|line| line.strip_prefix("| ")?.strip_prefix(id)?.strip_prefix(" | "))?
            .split(" | ");
        Some(LedgerRow {
            id,
            original: plain_text(cells.next()?),
            niebla: plain_text(cells.next()?),
            standing: cells.next()?,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_that_a_stage_names_is_in_the_ledger_and_reads_as_plain_text() {
        for (index, stage) in STAGES.iter().enumerate() {
            let rows: Vec<_> = ledger_rows(index).collect();
            assert_eq!(rows.iter().map(|row| row.id).collect::<Vec<_>>().join(" "), stage.ledger_ids);
            for text in rows.iter().flat_map(|row| [&row.original, &row.niebla]) {
                assert!(text.len() > 10 && !text.contains(".md") && !text.contains(['[', ']', '`']), "{text}");
            }
        }
        assert_eq!(plain_text("A [tree](a.md#b) (`x`), *so*."), "A tree (x), so.");
    }
}
