//! The campaign's levels and the arenas, as maps that TrenchBroom can open.

mod alcazar;
mod aqueduct;
mod builder;
mod bullring;
mod cistern;
mod cloister;
mod dockyard;
mod foundry;
mod quay;
mod town;

use crate::output::Asset;
use builder::LevelBuilder;

type BuildFn = fn() -> LevelBuilder;

const LEVELS: &[(&str, BuildFn)] = &[
    ("quay", quay::build),
    ("town", town::build),
    ("cistern", cistern::build),
    ("aqueduct", aqueduct::build),
    ("foundry", foundry::build),
    ("alcazar", alcazar::build),
];

/// The levels for deathmatch and survival.
const ARENAS: &[(&str, BuildFn)] =
    &[("dockyard", dockyard::build), ("cloister", cloister::build), ("bullring", bullring::build)];

pub fn assets() -> Vec<Asset> {
    LEVELS
        .iter()
        .chain(ARENAS)
        .map(|(name, build)| Asset::new(format!("levels/{name}.map"), build().into_map_text().into_bytes()))
        .collect()
}
