//! Architecture: blocks, stairs, arches, columns, roofs and railings. All of it is detail geometry.

use super::*;

impl LevelBuilder {
    pub fn block(&mut self, bounds: Bounds, textures: impl Into<TextureSet>) {
        self.solid(Brush::block(bounds, textures));
    }

    pub fn solid(&mut self, brush: Brush) {
        self.add_detail(DetailKind::Solid, brush);
    }

    /// A block with no collision, for something flat or thin on which nobody should snag.
    pub fn trim(&mut self, bounds: Bounds, textures: impl Into<TextureSet>) {
        self.add_detail(DetailKind::Illusionary, Brush::block(bounds, textures));
    }

    pub fn clip(&mut self, bounds: Bounds) {
        self.world.brushes.push(Brush::block(bounds, CLIP));
    }

    pub fn liquid(&mut self, bounds: Bounds, texture: Texture) {
        self.liquid_brush(Brush::block(bounds, texture));
    }

    /// Adds a liquid of any shape.
    pub fn liquid_brush(&mut self, brush: Brush) {
        self.world.brushes.push(brush);
    }

    /// Steps of at most 16 that fill the box, and whose last is level with its top.
    pub fn stairs(&mut self, bounds: Bounds, up: Side, textures: impl Into<TextureSet>) {
        let textures = textures.into();
        let count = (bounds.height() + 15) / 16;
        let run = bounds.length(up.axis());
        assert!(run >= 24 * count, "the stairs are too steep: {bounds:?}");
        let height = |step| bounds.bottom() + bounds.height() * step / count;
        for step in 0..count {
            self.block(bounds.side_slab(up, run - run * step / count).with_z(height(step)..height(step + 1)), textures);
        }
    }

    /// Stairs with a parapet along their open side.
    pub fn walled_stairs(&mut self, bounds: Bounds, up: Side, open: Side, textures: TextureSet) {
        let wall = bounds.side_slab(open, -12);
        let [low, high] = [(up.opposite(), bounds.bottom() + 48), (up, bounds.top() + 24)]
            .map(|(end, top)| wall.side_slab(end, 0).with_z(bounds.bottom()..top));
        self.stairs(bounds, up, textures);
        self.solid(Brush::loft(low, high, textures));
    }

    /// The masonry over a round opening that spans the box along `span`, from its bottom to `crown` below its top.
    pub fn arch(&mut self, bounds: Bounds, span: Axis, crown: i32, textures: impl Into<TextureSet>) {
        const CURVE: [[i32; 2]; 7] = [[0, 0], [7, 50], [25, 87], [50, 100], [75, 87], [93, 50], [100, 0]];
        let textures = textures.into();
        let across = bounds.span(span.other());
        let top = bounds.top();
        let curve = CURVE.map(|[along, up]| {
            let along = bounds.span(span).start + (bounds.length(span) * along + 50) / 100;
            [along, bounds.bottom() + (bounds.height() - crown) * up / 100]
        });
        for pair in curve.windows(2) {
            let outline = [pair[0], pair[1], [pair[0][0], top], [pair[1][0], top]];
            self.solid(Brush::upright_prism(span, &outline, [across.start, across.end], textures));
        }
    }

    /// A wall pierced by arches, with a pier at each end and between them.
    pub fn arcade(&mut self, bounds: Bounds, along: Axis, bays: i32, pier: i32, texture: Texture) {
        let start = |bay| bounds.span(along).start + (bounds.length(along) - pier) * bay / bays;
        for bay in 0..=bays {
            self.block(bounds.with_span(along, start(bay)..start(bay) + pier), texture);
        }
        for bay in 0..bays {
            let gap = bounds.with_span(along, start(bay) + pier..start(bay + 1));
            let rise = (gap.length(along) / 2).min(bounds.height() - 80);
            self.arch(gap.with_z(bounds.top() - 16 - rise..bounds.top()), along, 16, texture);
        }
    }

    /// Carves an opening through a wall, to be walked along `through`, and rounds its top.
    pub fn archway(&mut self, bounds: Bounds, through: Axis, textures: impl Into<TextureSet>) {
        let textures = textures.into();
        let rise = (bounds.length(through.other()) / 2).min(bounds.height() - 64).max(16);
        self.room(bounds, textures);
        self.arch(bounds.with_z(bounds.top() - rise..bounds.top()), through.other(), 0, textures.side);
    }

    /// Jambs and a lintel that stand out on both sides of an opening.
    pub fn frame(&mut self, opening: Bounds, through: Axis, texture: Texture) {
        let outer = opening.stretched(through, 4);
        let across = through.other();
        let Bounds { min, max } = opening;
        for jamb in [min[across as usize] - 12, max[across as usize] - 2] {
            self.block(outer.with_span(across, jamb..jamb + 14).with_z(min[2]..max[2] - 2), texture);
        }
        self.block(outer.stretched(across, 18).stretched(through, 2).with_z(max[2] - 2..max[2] + 14), texture);
    }

    /// A shape turned about an upright axis, from pairs of a radius and a height above `foot`.
    pub fn lathe(&mut self, [x, y, z]: Point, sides: i32, outline: &[[i32; 2]], textures: impl Into<TextureSet>) {
        let textures = textures.into();
        for pair in outline.windows(2).filter(|pair| pair[0][1] != pair[1][1]) {
            self.solid(Brush::rod([0, 1].map(|end| ([x, y, z + pair[end][1]], pair[end][0])), sides, textures));
        }
    }

    /// An eight-sided column with a square base and capital.
    pub fn column(&mut self, foot: Point, radius: i32, height: i32, texture: Texture) {
        let [x, y, z] = foot;
        self.block(Bounds::from_base_centre(foot, 2 * radius + 8, 20), texture);
        let ends = [20, height - 16].map(|up| ([x, y, z + up], radius));
        self.add_detail(DetailKind::Smooth, Brush::rod(ends, 8, texture));
        self.lathe([x, y, z + height], 4, &[[radius, -16], [radius + 8, 0]], texture);
    }

    /// A square timber or bar at any slope.
    pub fn beam(&mut self, from: Point, to: Point, thickness: i32, texture: Texture) {
        self.solid(Brush::rod([from, to].map(|end| (end, thickness / 2)), 4, texture));
    }

    /// A tiled roof that fills the box, with `gable` at its ends.
    pub fn roof(&mut self, bounds: Bounds, ridge: Axis, gable: Texture) {
        let middle = bounds.base_centre()[ridge.other() as usize];
        let crest = bounds.with_span(ridge.other(), middle..middle).with_z(bounds.top()..bounds.top());
        self.solid(Brush::loft(
            bounds.with_z(bounds.bottom()..bounds.bottom() + 6),
            crest,
            textures(ROOF, gable, BEAMS),
        ));
    }

    /// A tiled roof that slopes on all sides; over a square, a spire.
    pub fn hipped_roof(&mut self, bounds: Bounds) {
        let crest = bounds.grown(-bounds.length(X).min(bounds.length(Y)) / 2).with_z(bounds.top()..bounds.top());
        self.solid(Brush::loft(bounds.with_z(bounds.bottom()..bounds.bottom()), crest, textures(ROOF, ROOF, BEAMS)));
    }

    /// Posts and a handrail between two points on the floor, through which shots pass and bodies do not.
    pub fn railing(&mut self, from: Point, to: Point, texture: Texture) {
        const HEIGHT: i32 = 34;
        let bays = ((to[0] - from[0]).abs().max((to[1] - from[1]).abs()) / 96).max(1);
        for post in 0..=bays {
            let foot = std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * post / bays);
            self.add_detail(DetailKind::Fence, Brush::block(Bounds::from_base_centre(foot, 6, HEIGHT + 6), texture));
        }
        self.add_detail(DetailKind::Fence, Brush::rod([from, to].map(|[x, y, z]| ([x, y, z + HEIGHT], 2)), 4, texture));
    }

    /// A flat image on a wall: a window, a false door, a sign.
    pub fn panel(&mut self, foot: Point, facing: Side, [width, height]: [i32; 2], texture: Texture) {
        self.add_detail(
            DetailKind::Illusionary,
            Brush::block(on_wall(foot, facing, width, height, 2), SKIP).with_face(facing, texture),
        );
    }

    /// A course round the inside of a room, at the box's height.
    pub fn band(&mut self, room: Bounds, depth: i32, textures: impl Into<TextureSet>) {
        let textures = textures.into();
        for side in Side::ALL {
            let inset = if side.axis() == X { 0 } else { -depth };
            self.block(room.side_slab(side, depth).stretched(X, inset), textures);
        }
    }
}
