//! Validates a loaded level's indices, which the game then trusts. A checksum catches damage, but not a wrong file.

use crate::formats::grid::{CHARACTER_COUNT, TEXTURE_COUNT};
use crate::world::bsp_tree::{BspChild, MAX_TREE_DEPTH};
use crate::world::{Decoration, Level, MaterialImage, SKYBOX_SUFFIXES, STEADY_STYLE};
use std::ops::Range;

/// An error names the part that refers to what is not there.
pub fn validate_references(level: &Level) -> Result<(), &'static str> {
    let Level { info, tree, collision_polygons, collision, portals, pvs, mesh, model_bounds, .. } = level;
    let leaves = tree.leaf_count();
    let is_model = |model: Option<u32>| model.is_none_or(|model| (model as usize) < model_bounds.len());
    let require = |holds: bool, part| if holds { Ok(()) } else { Err(part) };

    require(is_a_tree(level), "nodes")?;
    require(
        info.materials.iter().enumerate().all(|(index, material)| match material.image {
            MaterialImage::BuiltIn(number) => number < TEXTURE_COUNT,
            MaterialImage::Embedded(_) => true,
            MaterialImage::SameAs(other) => usize::from(other) < index,
        }),
        "materials",
    )?;
    require(info.enemy_starts.iter().all(|enemy| enemy.character < CHARACTER_COUNT), "characters")?;
    require(info.entities.iter().all(|entity| is_model(entity.model)), "entities")?;
    validate_effects(level)?;
    require(
        are_contiguous(
            collision_polygons.list.iter().map(|polygon| &polygon.corners),
            collision_polygons.corners.len(),
        ),
        "walls",
    )?;
    require(
        collision_polygons.by_leaf.len() == leaves
            && collision_polygons
                .by_leaf
                .iter()
                .flatten()
                .all(|&polygon| (polygon as usize) < collision_polygons.list.len()),
        "walls",
    )?;
    let joins_leaves = |portal: &crate::world::Portal| portal.front.max(portal.back).index() < leaves;
    require(portals.list.iter().all(joins_leaves), "portals")?;
    require(are_contiguous(portals.list.iter().map(|portal| &portal.corners), portals.corners.len()), "portals")?;
    require(are_contiguous(collision.brushes.iter().map(|brush| &brush.planes), collision.planes.len()), "solids")?;
    require(
        collision.brushes.iter().all(|brush| brush.face_count as usize <= brush.planes.len() && is_model(brush.model)),
        "solids",
    )?;
    require(
        pvs.offsets.len() == leaves && pvs.offsets.iter().all(|&start| start as usize <= pvs.compressed.len()),
        "visible sets",
    )?;
    let exists =
        |page: u16, material: u16| usize::from(page) < mesh.pages.len() && usize::from(material) < info.materials.len();
    require(mesh.batches.iter().all(|batch| exists(batch.page, batch.material)), "batches")?;
    require(
        mesh.part_runs.len() == leaves + model_bounds.len() && are_contiguous(mesh.part_runs.iter(), mesh.runs.len()),
        "parts",
    )?;
    require(are_contiguous(mesh.runs.iter().map(|run| &run.indices), mesh.indices.len()), "triangles")?;
    mesh.runs.iter().try_for_each(|run| {
        let page = &mesh.pages[usize::from(mesh.batches.get(run.batch as usize).ok_or("triangles")?.page)];
        let indices = &mesh.indices[run.indices.start as usize..run.indices.end as usize];
        require(
            indices.len().is_multiple_of(3) && indices.iter().all(|&index| usize::from(index) < page.len()),
            "triangles",
        )
    })
}

fn validate_effects(Level { info, mesh, model_bounds, .. }: &Level) -> Result<(), &'static str> {
    let effects = &info.effects;
    let is_style = |style| style == STEADY_STYLE || effects.style(style).is_some();
    let is_vertex =
        |page: u16, vertex: u16| mesh.pages.get(usize::from(page)).is_some_and(|page| usize::from(vertex) < page.len());
    let is_valid = |decoration: &Decoration| {
        is_style(decoration.style) && decoration.model.is_none_or(|model| (model as usize) < model_bounds.len())
    };
    let frames =
        info.materials.iter().flat_map(|material| [&material.motion.frames, &material.motion.alternate_frames]);
    let mut materials = frames.chain([&effects.skybox]).flatten();
    let holds = effects.decorations.iter().all(is_valid)
        && effects.light_styles.iter().all(|style| !style.pattern.is_empty())
        && [0, SKYBOX_SUFFIXES.len()].contains(&effects.skybox.len())
        && materials.all(|&material| usize::from(material) < info.materials.len())
        && mesh.styled_lights.iter().all(|light| is_style(light.style) && is_vertex(light.page, light.vertex))
        && mesh.styled_lights.is_sorted_by(|a, b| (a.page, a.vertex, a.style) < (b.page, b.vertex, b.style));
    if holds { Ok(()) } else { Err("effects") }
}

/// Ranges that overlapped could make a small file a vast amount of work.
fn are_contiguous<'a>(mut ranges: impl Iterator<Item = &'a Range<u32>>, length: usize) -> bool {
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
            BspChild::Solid => true,
            BspChild::Leaf(leaf) => leaf.index() < tree.leaf_count(),
            BspChild::Node(node) => {
                let depth = depths[parent] + 1;
                node as usize > parent
                    && depth < MAX_TREE_DEPTH
                    && depths.get_mut(node as usize).is_some_and(|own| std::mem::replace(own, depth) == 0)
            }
        })
}
