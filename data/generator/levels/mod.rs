//! The campaign's levels, as maps that TrenchBroom can open.

mod alcazar;
mod aqueduct;
mod cistern;
mod foundry;
mod kit;
mod quay;
mod town;

use crate::output::Asset;
use kit::Level;

type Builder = fn() -> Level;

const LEVELS: &[(&str, Builder)] = &[
    ("quay", quay::build),
    ("town", town::build),
    ("cistern", cistern::build),
    ("aqueduct", aqueduct::build),
    ("foundry", foundry::build),
    ("alcazar", alcazar::build),
];

pub fn assets() -> Vec<Asset> {
    LEVELS.iter().map(|(name, build)| Asset::new(format!("levels/{name}.map"), build().text().into_bytes())).collect()
}
