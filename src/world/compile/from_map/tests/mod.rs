//! Tests of compiling Quake maps.

mod effects;

use crate::content::LevelName;
use crate::formats::map::{self, from_quake, swap_yz};
use crate::geometry::{Bounds, Bvh, DVec3, Plane, Vec3, to_f32, to_f64};
use crate::testing::maps::*;
use crate::testing::{is_watertight, samples, seeded};
use crate::world::{Atmosphere, Contents, LeafSet, Level, PvsQuality};
use cgmath::{ElementWise, InnerSpace, Zero, vec3};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rayon::prelude::*;

const ROOM_AREA: f64 = 2.0 * 40.0 * 40.0 + 4.0 * 40.0 * 20.0;

#[track_caller]
fn assert_area(level: &Level, expected: f64) {
    let area: f64 = level.tree.leaves().map(|leaf| level.mesh.area_of(level.leaf_part(leaf))).sum();
    assert!((area - expected).abs() < 0.05, "{area} is not {expected}");
}

#[test]
fn a_room_keeps_only_its_inner_faces_and_has_its_start_and_fog() {
    let level = compile(&room("\"_fog\" \"0.064 1 0.2 0\"", ""));
    assert_area(&level, ROOM_AREA);
    assert_eq!((level.tree.leaf_count(), level.polygon_count, &level.leak), (1, 6, &None));
    assert!(level.tree.leaf_at(vec3(0.0, 30.0, 0.0)).is_none());
    let start = level.info.player_start;
    assert_eq!([start.x, start.y, start.z, start.yaw], [-15.0, 0.0, -16.0, 0.0]);
    assert_eq!(level.info.atmosphere, Atmosphere::Fog { density: 0.01, colour: [255, 51, 0] });
}

#[test]
fn each_kind_of_brush_is_drawn_hides_and_divides_as_it_should() {
    let cube = |texture| block([0.0; 3], [100.0; 3], texture);
    // Each case has a map, the area that its brush adds, whether the brush makes leaves, and its contents.
    let cases = [
        (room(&cube("wall").repeat(2), ""), 400.0, true, Some(Contents::Opaque)),
        (room("", &entity("func_group", &cube("wall"))), 400.0, true, Some(Contents::Opaque)),
        (room("", &entity("func_detail", &cube("wall"))), 400.0, false, Some(Contents::Opaque)),
        (room("", &entity("func_detail_wall", &cube("wall"))), 400.0, false, Some(Contents::Opaque)),
        (room("", &entity("func_detail_illusionary", &cube("wall"))), 500.0, false, None),
        (room(&cube("{bars"), ""), 500.0, false, Some(Contents::Fence)),
        (room(&cube("*lava1"), ""), 1000.0, false, Some(Contents::Lava)),
        (room(&cube("CLIP"), ""), 0.0, false, Some(Contents::Clip)),
        (room(&cube("skip"), ""), -100.0, true, Some(Contents::Opaque)),
        (room(&cube("hint"), ""), 0.0, true, None),
        (room("", &entity("func_door", &cube("wall"))), 0.0, false, None),
        (
            room("", &entity("func_group", &("\"_tb_layer_omit_from_export\" \"1\"".to_owned() + &cube("wall")))),
            0.0,
            false,
            None,
        ),
    ];
    for (text, added, divides, contents) in cases {
        let level = compile(&text);
        let centre = vec3(5.0, 5.0, 5.0);
        assert_area(&level, ROOM_AREA + added);
        assert_eq!(level.tree.leaf_count() > 1, divides, "{text}");
        let holds = |wanted: Option<Contents>| {
            level
                .collision
                .sweep(centre, centre, Vec3::zero(), |own| wanted.is_none_or(|wanted| own == wanted))
                .is_some()
        };
        assert_eq!(holds(contents), contents.is_some(), "{text}");
    }
}

#[test]
fn a_brush_entity_is_a_model_and_a_trigger_has_no_faces() {
    let cube = block([0.0; 3], [100.0; 3], "wall");
    let level = compile(&room("", &(entity("func_door", &cube) + &entity("trigger_once", &cube))));
    assert_eq!(
        level.info.entities.iter().map(|entity| entity.model).collect::<Vec<_>>(),
        [None, Some(0), Some(1), None]
    );
    assert_eq!([0, 1].map(|model| level.mesh.area_of(level.model_part(model)).round()), [600.0, 0.0]);
    assert_eq!(level.model_bounds[1], Bounds::cube(vec3(5.0, 5.0, 5.0), 5.0));
}

#[test]
fn broken_brushes_and_unknown_entities_are_skipped_with_their_lines() {
    let open = format!("{{\n{}}}\n", face([[0.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]], "wall"));
    let flat = format!("{{\n{}}}\n", face([[0.0; 3]; 3], "wall"));
    let (level, warnings) = compile_with_warnings(&room(
        &(open + &flat + &block([9.0; 3], [0.0; 3], "wall")),
        &entity("misc_ufo", "").repeat(3),
    ));
    assert_area(&level, ROOM_AREA);
    assert_eq!(
        warnings,
        [
            "line 72: the unknown entity `misc_ufo` is skipped, with 2 more of its kind",
            "line 51: this brush is skipped: it is open on one side, or too far away",
            "line 54: this brush is skipped: a face's three points lie on one line",
            "line 57: this brush is skipped: its faces enclose nothing",
        ]
    );
}

#[test]
fn a_leak_names_the_entity_and_the_gap_and_leaves_everything_visible() {
    let holed = room("", "").replace(&walls("wall")[5], &block([-216.0, -216.0, 200.0], [190.0, 216.0, 216.0], "wall"));
    let level = compile(&holed);
    let leak = level.leak.as_ref().unwrap();
    assert!(leak.description.starts_with("line 53: the map leaks: the `info_player_start` at (-150 -160 24) can reach the void, through a gap near (195 "), "{leak:?}");
    assert!(leak.trail.windows(2).all(|leg| level.collision.has_line_of_sight(leg[0], leg[1])));
    assert_eq!(level.pvs_stats_at(vec3(900.0, 0.0, 0.0)).unwrap().0, level.tree.leaf_count());
}

/// The vertex colours on the floor's plane, where the texture has been doubled.
fn floor_light(level: &Level) -> Vec<([f32; 2], f32)> {
    let triangles = level.tree.leaves().flat_map(|leaf| level.mesh.vertices_of(level.leaf_part(leaf)));
    let corners = triangles.filter(|corners| corners.iter().all(|corner| corner.position[1] == 0.0)).flatten();
    corners.map(|corner| ([corner.position[0], corner.position[2]], f32::from(corner.colour[0]) / 127.5)).collect()
}

#[test]
fn a_light_fades_as_in_quake_casts_a_shadow_and_has_the_floor_cut_finely_at_its_edge() {
    let light_entity = entity("light", "\"origin\" \"0 0 100\"\n\"light\" \"400\"");
    let open = compile(&room("", &light_entity));
    let shaded = compile(&room(&block([-40.0, -40.0, 40.0], [40.0, 40.0, 50.0], "wall"), &light_entity));
    for ([x, z], light) in floor_light(&open) {
        let distance = vec3(x, 10.0, z).magnitude();
        let direct = (400.0 - 10.0 * distance) / 256.0 * (0.5 + 0.5 * 10.0 / distance);
        assert!((direct..direct + 0.5).contains(&light), "{light} at {x}, {z}, where the direct light is {direct}");
    }
    let shadow: Vec<_> = floor_light(&shaded).into_iter().filter(|([x, z], _)| x.abs().max(z.abs()) < 7.0).collect();
    assert!(!shadow.is_empty() && shadow.iter().all(|&(_, light)| light < 0.5), "{shadow:?}");
    assert!(floor_light(&shaded).len() > 2 * floor_light(&open).len() && is_watertight(&shaded));
}

#[test]
fn the_sun_shines_only_through_the_sky() {
    let sunny = room("\"_sunlight\" \"256\"", "");
    assert!(floor_light(&compile(&sunny)).iter().all(|&(_, light)| light < 0.15));
    assert!(
        floor_light(&compile(&sunny.replace(&walls("wall")[5], &walls("sky1")[5])))
            .iter()
            .all(|&(_, light)| light > 1.0)
    );
}

/// A block that is turned about two axes and shifted off the grid: its text, half edges and centre.
fn rotated_block() -> impl Strategy<Value = (String, [DVec3; 3], DVec3)> {
    (0.0..6.0f64, 0.0..6.0f64, prop::array::uniform3(-60.0..60.0f64)).prop_map(|(yaw, roll, shift)| {
        let turn = cgmath::Matrix3::from_angle_z(cgmath::Rad(yaw)) * cgmath::Matrix3::from_angle_x(cgmath::Rad(roll));
        let centre = DVec3::from(shift) + vec3(0.0, 0.0, 100.0);
        let text = transformed_block([-50.0, -30.0, -20.0], [50.0, 30.0, 20.0], "wall", |point| {
            (turn * DVec3::from(point) + centre).into()
        });
        (text, [turn.x * 50.0, turn.y * 30.0, turn.z * 20.0].map(from_quake), from_quake(centre))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn overlapping_brushes_off_the_grid_leave_no_crack_and_no_miss(brushes in prop::collection::vec(rotated_block(), 1..7), detail in rotated_block()) {
        let text = room(&brushes.iter().map(|(text, ..)| text.as_str()).collect::<String>(), &entity("func_detail", &detail.0));
        let level = compile(&text);
        prop_assert!(level.leak.is_none() && is_watertight(&level));
        prop_assert_eq!(pvs_misses(&level, &map::parse(text.as_bytes()).unwrap(), 4000).first().copied(), None);
    }

    /// Two boxes are apart exactly when one of fifteen axes separates them.
    #[test]
    fn with_its_bevels_a_solid_stops_a_box_exactly_where_they_meet((text, edges, centre) in rotated_block(), offsets_from_centre in prop::collection::vec(prop::array::uniform3(-8.0..8.0f64), 300)) {
        let level = compile(&(room("", "") + &entity("func_detail", &text.replace("wall", "clip"))));
        let half = vec3(1.6, 2.8, 1.6);
        let own = [DVec3::unit_x(), DVec3::unit_y(), DVec3::unit_z()];
        let axes: Vec<_> = edges.iter().flat_map(|edge| own.map(|axis| edge.cross(axis))).chain(edges).chain(own).map(DVec3::normalize).collect();
        for offset_from_centre in offsets_from_centre.into_iter().map(DVec3::from) {
            let gap = |axis: &DVec3| axis.dot(offset_from_centre).abs() - axis.map(f64::abs).dot(half) - edges.iter().map(|edge| edge.dot(*axis).abs()).sum::<f64>();
            let gap = axes.iter().map(gap).fold(f64::MIN, f64::max);
            let at = to_f32(centre + offset_from_centre);
            let meets = level.collision.sweep(at, at, to_f32(half), |contents| contents == Contents::Clip).is_some();
            prop_assert!(gap.abs() < 1e-3 || meets == (gap < 0.0), "{gap}");
        }
    }
}

/// The file's own brushes that surely block sight, untouched by the compiler.
struct Occluders(Vec<Vec<Plane<f64>>>, Bvh);

impl Occluders {
    fn from_map(map: &map::Map) -> Self {
        let world =
            map.entities.iter().filter(|entity| ["worldspawn", "func_group"].contains(&entity.properties.class()));
        let is_clear = |name: &str| name.starts_with(['*', '{']) || name.starts_with("hint") || name == "clip";
        let opaque = world
            .flat_map(|entity| &entity.brushes)
            .filter(|brush| !brush.faces.iter().any(|face| is_clear(&map.textures[usize::from(face.texture)])));
        let plane =
            |face: &map::Face| Plane::from_point_normal(from_quake(face.points[0]), swap_yz(face.normal().unwrap()));
        let brushes: Vec<Vec<_>> = opaque.map(|brush| brush.faces.iter().map(plane).collect()).collect();
        let bounds = |planes: &Vec<_>| {
            Some(
                Bounds::from_points(super::Brush::polygons(planes).ok()?.into_iter().flatten().flatten().map(to_f32))
                    .expanded(0.01),
            )
        };
        let bvh = Bvh::new((0..).zip(&brushes).filter_map(|(index, planes)| Some((index, bounds(planes)?))));
        Self(brushes, bvh)
    }

    /// How far along the segment the first occluder lies, from 0 to 1.
    fn clear_fraction(&self, from: DVec3, to: DVec3) -> f64 {
        let mut clear = 1.0f64;
        self.1.query_sweep(to_f32(from), to_f32(to), Vec3::zero(), |index| {
            let mut enters = 0.0f64;
            let mut leaves = 1.0f64;
            for plane in &self.0[index as usize] {
                let before = plane.distance(from);
                let after = plane.distance(to);
                if before > after {
                    enters = enters.max(before / (before - after))
                } else {
                    leaves = leaves.min(before / (before - after))
                }
            }
            clear = if enters < leaves { clear.min(enters) } else { clear };
            clear as f32 + 1e-4
        });
        clear
    }
}

/// Samples clear lines of sight, and returns those whose far end the PVS hides or the tree calls solid.
fn pvs_misses(level: &Level, map: &map::Map, lines: usize) -> Vec<[DVec3; 2]> {
    const LINES_PER_EYE: usize = 50;
    let occluders = Occluders::from_map(map);
    let from_an_eye = |eye: usize| {
        let mut rng = TestRng::from_seed(
            RngAlgorithm::ChaCha,
            std::array::from_fn::<_, 32, _>(|byte| (eye >> (byte % 4 * 8)) as u8).as_slice(),
        );
        let mut random_offset =
            move || vec3(rng.random_range(-0.5..0.5), rng.random_range(-0.5..0.5), rng.random_range(-0.5..0.5));
        // Half the eyes are anywhere, and half are near some leaf, however small.
        let (from, leaf) = std::iter::repeat_with(|| {
            let near = level
                .tree
                .leaves()
                .nth(((random_offset().x + 0.5) * level.tree.leaf_count() as f64) as usize)
                .filter(|_| eye % 2 == 1);
            let bounds = near.map_or(level.bounds, |leaf| level.tree.leaf_bounds_of(leaf).expanded(0.5));
            to_f64(to_f32(to_f64(bounds.centre()) + to_f64(bounds.size()).mul_element_wise(random_offset())))
        })
        .find_map(|from| {
            Some((
                from,
                level.tree.leaf_at(to_f32(from)).filter(|_| occluders.clear_fraction(from, from + NUDGE) > 0.0)?,
            ))
        })
        .unwrap();
        let mut visible = LeafSet::empty(level.tree.leaf_count());
        level.pvs.decode_into(leaf, &mut visible);
        let mut line = || {
            let delta = random_offset().normalize_to(level.bounds.size().magnitude().into());
            // Most lines end near the first occluder, where the PVS is most likely to be wrong.
            [
                from,
                from + delta
                    * occluders.clear_fraction(from, from + delta)
                    * (0.999 - (random_offset().x + 0.5).powi(4) * 0.999),
            ]
        };
        let is_missed = |&[_, to]: &[DVec3; 2]| {
            // A point on the very surface may round into the solid.
            let around = [-1.0, 1.0].into_iter().flat_map(|sign| {
                [DVec3::unit_x(), DVec3::unit_y(), DVec3::unit_z()].map(|axis| to + axis * sign * 1e-3)
            });
            let is_seen = |point| level.tree.leaf_at(to_f32(point)).map(|leaf| visible.contains(leaf));
            !is_seen(to).unwrap_or_else(|| around.map(is_seen).any(|seen| seen == Some(true)))
        };
        std::iter::repeat_with(&mut line).take(LINES_PER_EYE).filter(is_missed).collect::<Vec<_>>()
    };
    const NUDGE: DVec3 = vec3(0.001, 0.002, 0.003);
    (0..lines / LINES_PER_EYE).into_par_iter().flat_map_iter(from_an_eye).collect()
}

#[test]
fn every_sample_map_is_sealed_and_its_pvs_misses_none_of_a_million_lines_of_sight() {
    let Some(folder) = samples().map(|samples| samples.join("maps")) else { return };
    let names: Vec<_> = crate::files::list_folder(&folder).into_iter().filter(|name| name.ends_with(".map")).collect();
    assert_eq!(names.len(), 9);
    let check = |name: &String| {
        let level = load(LevelName::File(folder.join(name)), PvsQuality::Full);
        let missed = pvs_misses(&level, &map::parse(&std::fs::read(folder.join(name)).unwrap()).unwrap(), 1_000_000);
        (level.leak.is_some() || !missed.is_empty())
            .then(|| format!("{name}: {:?}, {} misses such as {:?}", level.leak, missed.len(), missed.first()))
    };
    assert_eq!(names.iter().filter_map(check).collect::<Vec<_>>(), [""; 0]);
}
