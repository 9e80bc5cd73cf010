//! Builds small Quake maps as text.

pub fn face(points: [[f64; 3]; 3], texture: &str) -> String {
    points.map(|[x, y, z]| format!("( {x} {y} {z} ) ")).concat() + texture + " 0 0 0 1 1\n"
}

/// A box brush in Quake's axes and units, with each point put through `transform`.
pub fn transformed_block(
    low: [f64; 3],
    high: [f64; 3],
    texture: &str,
    transform: impl Fn([f64; 3]) -> [f64; 3],
) -> String {
    let side = |(axis, at, turn): (usize, [f64; 3], [usize; 2])| {
        let step =
            |along: usize| std::array::from_fn(|own| at[own] + if own == (axis + along) % 3 { 16.0 } else { 0.0 });
        face([step(turn[0]), at, step(turn[1])].map(&transform), texture)
    };
    format!(
        "{{\n{}}}\n",
        (0..3).flat_map(|axis| [(axis, high, [1, 2]), (axis, low, [2, 1])]).map(side).collect::<String>()
    )
}

pub fn block(low: [f64; 3], high: [f64; 3], texture: &str) -> String {
    transformed_block(low, high, texture, |point| point)
}

/// The brushes of a room 400 × 400 × 200 inside, with its floor's centre at the origin. They overlap at the edges.
pub fn walls(ceiling: &str) -> [String; 6] {
    let low = [-216.0, -216.0, -16.0];
    let high = [216.0, 216.0, 216.0];
    std::array::from_fn(|side| {
        let mut from = low;
        let mut to = high;
        let axis = side / 2;
        if side % 2 == 0 {
            to[axis] = low[axis] + 16.0
        } else {
            from[axis] = high[axis] - 16.0
        }
        block(from, to, if side == 5 { ceiling } else { "wall" })
    })
}

pub fn entity(class: &str, rest: &str) -> String {
    format!("{{\n\"classname\" \"{class}\"\n{rest}\n}}\n")
}

pub fn room(world: &str, entities: &str) -> String {
    entity("worldspawn", &(walls("wall").concat() + world))
        + &entity("info_player_start", "\"origin\" \"-150 -160 24\"\n\"angle\" \"90\"")
        + entities
}

/// Formats an entity's keys from pairs such as `light=300; fog=0.1 1 1 1`.
pub fn key_lines(pairs: &str) -> String {
    let pairs = pairs.split(';').filter_map(|pair| pair.trim().split_once('='));
    pairs.map(|(key, value)| format!("\"{key}\" \"{value}\"\n")).collect()
}

pub fn keyed(class: &str, pairs: &str, brushes: &str) -> String {
    entity(class, &(key_lines(pairs) + brushes))
}
