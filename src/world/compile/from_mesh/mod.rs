//! Builds the compiler's input from an OBJ or from the original's polygon file (W2).

mod watertight;

use super::input::{CLASSIC_SPACING, CompileInput, Lattice, LevelSurface, MAX_TILES, SourceGeometry, SurfaceCorner};
use super::light::ClassicLighting;
use super::mesh_shell::MeshShell;
use crate::formats::PackedImage;
use crate::formats::grid::{CLASSIC_AMBIENT, EnemyStart, StartPoint, TEXTURE_COUNT};
use crate::formats::obj::Obj;
use crate::formats::{FileLocation, FormatError, mwm};
use crate::geometry::{DVec3, MAX_COORDINATE, Side, Vec3, Vertex, polygon, to_f32, to_f64, triangulate};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::world::{Atmosphere, Leak, LevelInfo, Material, MaterialImage, MaterialKind, SourceFormat};
use cgmath::{InnerSpace, Vector2, vec2, vec3};
use image::RgbaImage;

const ENEMY_POSITIONS: [[f64; 2]; 5] = [[10.0, -10.0], [-10.0, -10.0], [10.0, 10.0], [-10.0, 10.0], [0.0, 0.0]]; // M7
const EYE_HEIGHT: f64 = 3.0; // P2
/// The size in world units of a texture on a face that has no UVs of its own.
const PLANAR_TEXTURE_SIZE: f64 = 8.0;

struct FaceOutline {
    corners: Vec<SurfaceCorner>,
    material: u16,
    location: FileLocation,
}

/// An OBJ's materials, with their images loaded.
#[derive(Default)]
pub struct ObjMaterials {
    pub images: Vec<RgbaImage>,
    pub materials: Vec<ObjMaterial>,
}

pub struct ObjMaterial {
    /// An index into the images.
    pub image: Option<usize>,
    /// The colour of a material that has no image.
    pub colour: [u8; 3],
    pub mapping: crate::formats::mtl::UvMapping,
}

impl CompileInput {
    pub fn from_obj(
        obj: &Obj,
        obj_materials: ObjMaterials,
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let embedded = |image| Material {
            motion: Default::default(),
            image: MaterialImage::Embedded(PackedImage::compact(image)),
            kind: MaterialKind::Opaque,
        };
        let materials: Vec<_> = Material::built_in().chain(obj_materials.images.into_iter().map(embedded)).collect();
        let resolve_material = |material: usize| match obj_materials.materials[material] {
            ObjMaterial { image: Some(image), .. } => {
                (Some(u16::from(TEXTURE_COUNT) + image as u16), vec3(1.0, 1.0, 1.0))
            }
            ObjMaterial { colour, .. } => (None, Vec3::from(colour.map(f32::from)) / 255.0),
        };
        let outline = |face: &crate::formats::obj::ObjFace| {
            let corners = obj.corners[face.corners.clone()].iter().rev();
            // An OBJ is right-handed. Turning Z round keeps it unmirrored, and so reverses its faces.
            let positions: Vec<_> = corners
                .clone()
                .map(|corner| obj.positions[corner.position as usize])
                .map(|at| vec3(at.x, at.y, -at.z))
                .collect();
            // The halves of a face that crosses itself may cancel out.
            let normal = Some(polygon::area_vector(&positions)).filter(|area| area.magnitude2() > 1e-30);
            let normal = normal.map_or(DVec3::unit_y(), DVec3::normalize);
            let (material, colour) = face.material.map_or((None, vec3(1.0, 1.0, 1.0)), resolve_material);
            let mapped = |(corner, position): (&crate::formats::obj::ObjCorner, DVec3)| {
                let mapping =
                    face.material.filter(|_| material.is_some()).map(|own| obj_materials.materials[own].mapping);
                let own_uv = corner.uv.zip(mapping).map(|(uv, mapping)| mapping.apply(obj.uvs[uv as usize]));
                SurfaceCorner { position, uv: own_uv.map_or_else(|| planar_uv(position, normal), Into::into), colour }
            };
            // A face without an image gets a grid's default: flagstones below, beams above, and brick on walls.
            let material = material.unwrap_or(if normal.y > 0.7 {
                1
            } else if normal.y < -0.7 {
                2
            } else {
                0
            });
            FaceOutline {
                corners: corners.zip(positions).map(mapped).collect(),
                material,
                location: FileLocation::Line(face.line),
            }
        };
        from_outlines(obj.faces.iter().map(outline), materials, |at| vec3(at.x, at.y, 0.0 - at.z), rules, warnings)
    }

    pub fn from_mwm(
        polygons: &[mwm::Polygon],
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let corner = |&Vertex { position, uv, colour: [red, green, blue, _] }: &Vertex| SurfaceCorner {
            position: to_f64(position.into()),
            uv: uv.map(f64::from).into(),
            colour: vec3(red, green, blue).map(f32::from) / 255.0,
        };
        let outline = |polygon: &mwm::Polygon| FaceOutline {
            corners: polygon.corners.iter().map(corner).collect(),
            material: polygon.texture.into(),
            location: FileLocation::Byte(polygon.file_offset),
        };
        from_outlines(polygons.iter().map(outline), Material::built_in().collect(), |at| at, rules, warnings)
    }
}

fn planar_uv(position: DVec3, normal: DVec3) -> Vector2<f64> {
    let [across, up] = crate::geometry::Plane { normal, offset: 0.0 }.tangents();
    vec2(across.dot(position), -up.dot(position)) / PLANAR_TEXTURE_SIZE
}

/// `to_file_axes` takes a point back to the file's own axes, for messages.
fn from_outlines(
    outlines: impl Iterator<Item = FaceOutline>,
    materials: Vec<Material>,
    to_file_axes: fn(DVec3) -> DVec3,
    rules: RulesVersion,
    warnings: &mut Vec<FormatError>,
) -> Result<CompileInput, FormatError> {
    let outlines: Vec<_> = outlines.collect();
    let format_point = |point: DVec3| to_file_axes(point).map(|part| (part * 1000.0).round() / 1000.0 + 0.0);
    let format_point =
        |point| format!("({}, {}, {})", format_point(point).x, format_point(point).y, format_point(point).z);
    let is_far = |corner: &SurfaceCorner| (0..3).any(|axis| corner.position[axis].abs() > MAX_COORDINATE);
    if let Some(outline) = outlines.iter().find(|outline| outline.corners.iter().any(is_far)) {
        return Err(FormatError {
            location: outline.location,
            cause: format!("this face reaches over {MAX_COORDINATE} units from the origin"),
        });
    }
    let welded = watertight::welded(&outlines);
    let leak = watertight::find_open_edge(&outlines, &welded).map(|(location, [from, to])| Leak {
        description: format!(
            "{location}the mesh is open, or a face is flipped, along the edge from {} to {}",
            format_point(from),
            format_point(to)
        ),
        trail: Vec::new(),
    });
    let inside_out = |outline: &FaceOutline| {
        let cause = format!(
            "the mesh is inside out at {}: faces must face the air, so flip these normals",
            format_point(polygon::centre(&outline.corners))
        );
        FormatError { location: outline.location, cause }
    };
    let kept = if leak.is_some() {
        outlines.iter().collect()
    } else {
        watertight::without_outer_skin(&outlines, &welded).map_err(inside_out)?
    };
    let surfaces: Vec<_> = kept.into_iter().flat_map(convex_surfaces).collect();
    if surfaces.is_empty() {
        return Err(FormatError::whole_file("no face has any area"));
    }
    let shell = MeshShell::new(&surfaces);
    let (player, enemies) = find_starts(&shell, &surfaces, leak.is_none(), warnings);
    let mut hash = StableHash::EMPTY;
    surfaces.iter().flat_map(|surface| &surface.corners).for_each(|corner| hash.write_vector(to_f32(corner.position)));
    let info = LevelInfo {
        effects: Default::default(),
        rules,
        source_format: SourceFormat::Polygons,
        materials,
        ambient: CLASSIC_AMBIENT,
        atmosphere: Atmosphere::Classic,
        player_start: player,
        enemy_starts: enemies,
        entities: Vec::new(),
        hash,
    };
    // A long thin face makes more tiles than its area suggests.
    let length: f64 =
        surfaces.iter().map(|surface| f64::from(polygon::bounds(&surface.corners).size().magnitude())).sum();
    let spacing = CLASSIC_SPACING
        .max((surfaces.iter().map(LevelSurface::area).sum::<f64>() / MAX_TILES).sqrt())
        .max(length / MAX_TILES);
    let lighting = ClassicLighting { ambient: CLASSIC_AMBIENT, lights: Vec::new() };
    Ok(CompileInput {
        entity_lines: Vec::new(),
        info,
        geometry: SourceGeometry::Mesh { surfaces, leak, lighting },
        lattice: Lattice::cubic(spacing),
    })
}

/// The outline itself if it is flat and convex, and otherwise its triangles.
fn convex_surfaces(FaceOutline { corners, material, .. }: &FaceOutline) -> Vec<LevelSurface> {
    let surface =
        |corners: Vec<SurfaceCorner>| (polygon::area(&corners) > 1e-9).then(|| LevelSurface::new(corners, *material));
    let turns_outwards = |normal: DVec3| {
        let at = |index: usize| corners[index % corners.len()].position;
        (0..corners.len())
            .all(|index| (at(index + 1) - at(index)).cross(at(index + 2) - at(index + 1)).dot(normal) >= 0.0)
    };
    match surface(corners.clone()) {
        Some(whole) if polygon::side(corners, &whole.plane) == Side::On && turns_outwards(whole.plane.normal) => {
            vec![whole]
        }
        _ => {
            let positions: Vec<_> = corners.iter().map(|corner| corner.position).collect();
            triangulate(&positions)
                .into_iter()
                .filter_map(|triangle| surface(triangle.map(|index| corners[index]).into()))
                .collect()
        }
    }
}

/// The player starts just south of the origin, or else on the largest floor with room, and each
/// character at its usual position if the floor there is at the player's height.
fn find_starts(
    shell: &MeshShell,
    surfaces: &[LevelSurface],
    is_closed: bool,
    warnings: &mut Vec<FormatError>,
) -> (StartPoint, Vec<EnemyStart>) {
    let fits = |foot: &DVec3| {
        let eye = foot + DVec3::unit_y() * EYE_HEIGHT;
        shell.has_clearance(eye, 0.99) && (!is_closed || shell.is_air(eye))
    };
    let floor_at = |[x, z]: [f64; 2]| {
        let top = f64::from(shell.bounds.max.y) + 1.0;
        let mut floors = Vec::new();
        shell.cast_ray(vec3(x, top, z), -DVec3::unit_y(), |surface, distance| {
            floors.extend((surface.plane.normal.y > 0.7).then(|| vec3(x, top - distance, z)))
        });
        floors.into_iter().filter(fits).min_by(|a, b| a.y.abs().total_cmp(&b.y.abs()))
    };
    let largest_floor = || {
        let mut floors: Vec<_> = surfaces.iter().filter(|surface| surface.plane.normal.y > 0.7).collect();
        floors.sort_by(|a, b| b.area().total_cmp(&a.area()));
        floors.iter().take(1000).map(|floor| polygon::centre(&floor.corners)).find(fits)
    };
    let player = floor_at([0.0, -5.0]).or_else(|| floor_at([0.0, 0.0])).or_else(largest_floor);
    let player = player.unwrap_or_else(|| {
        warnings.push(FormatError::whole_file(
            "no floor has room for the player, who is 4 units tall; is the scale right?",
        ));
        to_f64(shell.bounds.centre()) - DVec3::unit_y() * EYE_HEIGHT
    });
    let start = |at: DVec3| StartPoint { x: at.x as f32, y: at.y as f32, z: at.z as f32, yaw: 0.0 };
    let enemy = |(character, position)| {
        let foot =
            floor_at(position).filter(|foot| (foot.y - player.y).abs() < 0.5 && (foot - player).magnitude() > 3.0)?;
        Some(EnemyStart { character, start: start(foot) })
    };
    (start(player), (0..).zip(ENEMY_POSITIONS).filter_map(enemy).collect())
}
