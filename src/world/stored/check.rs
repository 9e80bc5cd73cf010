//! Validates a loaded level's indices, which the game then trusts. A checksum catches damage, but not a wrong file.

use crate::formats::grid::{CHARACTERS, TEXTURES};
use crate::world::tree::{Child, DEEPEST};
use crate::world::{Level, Picture};
use std::ops::Range;

/// An error names the part that refers to what is not there.
pub fn references(level: &Level) -> Result<(), &'static str> {
    let Level { setting, tree, walls, solids, portals, pvs, mesh, models, .. } = level;
    let leaves = tree.leaf_count();
    let is_model = |model: Option<u32>| model.is_none_or(|model| (model as usize) < models.len());
    let require = |holds: bool, part| if holds { Ok(()) } else { Err(part) };

    require(is_a_tree(level), "nodes")?;
    require(
        setting.materials.iter().all(|material| !matches!(material.picture, Picture::Numbered(TEXTURES..))),
        "materials",
    )?;
    require(setting.enemies.iter().all(|enemy| enemy.character < CHARACTERS), "characters")?;
    require(setting.entities.iter().all(|entity| is_model(entity.model)), "entities")?;
    require(follow_on(walls.polygons.iter().map(|wall| &wall.corners), walls.corners.len()), "walls")?;
    require(
        walls.by_leaf.len() == leaves
            && walls.by_leaf.iter().flatten().all(|&wall| (wall as usize) < walls.polygons.len()),
        "walls",
    )?;
    let joins_leaves = |portal: &crate::world::Portal| portal.front.max(portal.back).index() < leaves;
    require(portals.list.iter().all(joins_leaves), "portals")?;
    require(follow_on(portals.list.iter().map(|portal| &portal.corners), portals.corners.len()), "portals")?;
    require(follow_on(solids.list.iter().map(|solid| &solid.planes), solids.planes.len()), "solids")?;
    require(
        solids.list.iter().all(|solid| solid.faces as usize <= solid.planes.len() && is_model(solid.model)),
        "solids",
    )?;
    require(
        pvs.starts.len() == leaves && pvs.starts.iter().all(|&start| start as usize <= pvs.code.len()),
        "visible sets",
    )?;
    let exists = |page: u16, material: u16| {
        usize::from(page) < mesh.pages.len() && usize::from(material) < setting.materials.len()
    };
    require(mesh.batches.iter().all(|batch| exists(batch.page, batch.material)), "batches")?;
    require(
        mesh.part_runs.len() == leaves + models.len() && follow_on(mesh.part_runs.iter(), mesh.runs.len()),
        "parts",
    )?;
    require(follow_on(mesh.runs.iter().map(|run| &run.indices), mesh.indices.len()), "triangles")?;
    mesh.runs.iter().try_for_each(|run| {
        let page = &mesh.pages[usize::from(mesh.batches.get(run.batch as usize).ok_or("triangles")?.page)];
        let indices = &mesh.indices[run.indices.start as usize..run.indices.end as usize];
        require(
            indices.len().is_multiple_of(3) && indices.iter().all(|&index| usize::from(index) < page.len()),
            "triangles",
        )
    })
}

/// Ranges that overlapped could make a small file a vast amount of work.
fn follow_on<'a>(mut ranges: impl Iterator<Item = &'a Range<u32>>, length: usize) -> bool {
    let mut end = 0;
    ranges.all(|range| {
        std::mem::replace(&mut end, range.end) == range.start
            && range.start <= range.end
            && range.end as usize <= length
    })
}

/// Each node has one parent, which comes before it, so that every search ends.
fn is_a_tree(Level { tree, .. }: &Level) -> bool {
    let mut depths = vec![0; tree.nodes.len()];
    let mut children =
        tree.nodes.iter().enumerate().flat_map(|(parent, node)| [(parent, node.front), (parent, node.back)]);
    !tree.nodes.is_empty()
        && children.all(|(parent, child)| match child {
            Child::Solid => true,
            Child::Leaf(leaf) => leaf.index() < tree.leaf_count(),
            Child::Node(node) => {
                let depth = depths[parent] + 1;
                node as usize > parent
                    && depth < DEEPEST
                    && depths.get_mut(node as usize).is_some_and(|own| std::mem::replace(own, depth) == 0)
            }
        })
}
