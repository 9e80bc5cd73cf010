//! The campaign's levels, as maps that TrenchBroom can open.

mod alcazar;
mod aqueduct;
mod builder;
mod cistern;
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

pub fn assets() -> Vec<Asset> {
    LEVELS
        .iter()
        .map(|(name, build)| Asset::new(format!("levels/{name}.map"), build().into_map_text().into_bytes()))
        .collect()
}
