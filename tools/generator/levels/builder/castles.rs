//! Parts of castles and other large stone buildings, and the fires that light them.

use super::*;

pub const GREAT_ASHLAR: Texture = ASHLAR.sized(112);

impl LevelBuilder {
    /// Like [`Self::arch`], but a true half circle, edged with a ring of `trim` that stands out.
    pub fn ringed_arch(&mut self, bounds: Bounds, span: Axis, wall: Texture, trim: Texture) {
        const CURVE: [[i32; 2]; 9] =
            [[-100, 0], [-92, 38], [-71, 71], [-38, 92], [0, 100], [38, 92], [71, 71], [92, 38], [100, 0]];
        let radius = bounds.length(span) / 2;
        let middle = bounds.base_centre()[span as usize];
        let across = bounds.span(span.other());
        let curve =
            |radius: i32| CURVE.map(|[on, up]| [middle + radius * on / 100, bounds.bottom() + radius * up / 100]);
        let inner = curve(radius);
        let outer = curve(radius + 8 + radius / 10);
        for stone in 0..8 {
            let outline = [inner[stone], inner[stone + 1], outer[stone], outer[stone + 1]];
            self.solid(Brush::upright_prism(span, &outline, [across.start - 4, across.end + 4], trim));
        }
        for ends in [[0, 2], [2, 4], [4, 6], [6, 8]].map(|pair| pair.map(|corner| outer[corner])) {
            let outline = [ends[0], ends[1], [ends[0][0], bounds.top()], [ends[1][0], bounds.top()]];
            self.solid(Brush::upright_prism(span, &outline, [across.start, across.end], wall));
        }
    }

    /// A parapet with merlons on the box's base.
    pub fn crenellate(&mut self, line: Bounds, along: Axis) {
        let parapet = line.with_z(line.bottom()..line.bottom() + 28);
        self.block(parapet, ASHLAR);
        self.battlements(parapet.stretched(along, -12), along, ASHLAR);
    }

    /// A corbelled cornice and a spire for a square tower.
    pub fn tower_spire(&mut self, tower: Bounds, rise: i32) {
        let top = tower.top();
        let eaves = tower.grown(20);
        self.solid(Brush::loft(tower.with_z(top - 28..top - 28), eaves.with_z(top..top), BRICK));
        self.block(eaves.with_z(top..top + 24), textures(ASHLAR, FRIEZE, ASHLAR));
        self.hipped_roof(eaves.grown(12).with_z(top + 24..top + 24 + rise));
    }

    /// An eight-sided turret under a pointed roof.
    pub fn turret(&mut self, foot: Point, radius: i32, height: i32) {
        self.lathe(foot, 8, &[[radius, 0], [radius, height - 48]], GREAT_ASHLAR);
        self.lathe(foot, 8, &[[radius, height - 48], [radius + 12, height - 28], [radius + 12, height]], BRICK);
        self.lathe(foot, 8, &[[radius + 22, height], [0, height + 3 * radius]], ROOF);
    }

    /// A buttress with a sloping top. `foot` is on the wall.
    pub fn buttress(&mut self, foot: Point, facing: Side, height: i32, texture: Texture) {
        let body = on_wall(foot, facing, 48, height - 40, 28);
        let head = on_wall(foot, facing, 48, height, 0);
        self.solid(Brush::loft(body, head, texture));
    }

    /// Timbers or girders under a room's ceiling, which span it along `span` and rest on brackets.
    pub fn rafters(&mut self, room: Bounds, span: Axis, count: i32, texture: Texture) {
        let along = span.other();
        let top = room.top();
        let ends = room.span(span);
        for rafter in 1..=count {
            let middle = room.span(along).start + room.length(along) * rafter / (count + 1);
            self.trim(room.with_span(along, middle - 10..middle + 10).with_z(top - 24..top), texture);
            for (wall, tip) in [(ends.start, ends.start + 56), (ends.end, ends.end - 56)] {
                let outline = [[wall, top - 72], [wall, top - 24], [tip, top - 24]];
                self.add_detail(
                    DetailKind::Illusionary,
                    Brush::upright_prism(span, &outline, [middle - 8, middle + 8], texture),
                );
            }
        }
    }

    /// Turns the walls above `height` into sky, so that an outdoor room has a skyline.
    pub fn skyline(&mut self, room: Bounds, height: i32) {
        for side in Side::ALL {
            self.paint_walls(room.side_slab(side, 0).with_z(height..room.top()), SKY);
        }
    }

    /// Bars across the middle of an opening, which rise when `name` is fired.
    pub fn portcullis(&mut self, opening: Bounds, through: Axis, name: &str) -> &mut Entity {
        let middle = opening.base_centre()[through as usize];
        self.door(opening.with_span(through, middle - 2..middle + 2), BARS).with_key("speed", 90).opened_by(name)
    }

    /// A bullseye with `foot` on the wall, large and bright enough for the scope to find in the fog.
    pub fn bullseye(&mut self, foot: Point, facing: Side, target: &str) -> &mut Entity {
        let board = Brush::block(on_wall(foot, facing, 80, 80, 16), PLANKS).with_face(facing, TARGET);
        self.light(facing.step(foot, 56, 40), 300, 240, FIRE_LIGHT);
        let button = self.brush_entity("func_button", [board]).with_key("angle", facing.opposite().angle());
        button.with_key("_minlight", 380).shootable().target(target)
    }

    /// A window with a lamp behind it.
    pub fn lit_window(&mut self, foot: Point, facing: Side, [width, height]: [i32; 2]) {
        self.trim(on_wall(facing.step(foot, 0, -6), facing, width + 12, height + 12, 2), BRICK);
        self.add_detail(
            DetailKind::Illusionary,
            Brush::block(on_wall(foot, facing, width, height, 3), SKIP).with_face(facing, LAMP),
        );
    }

    pub fn brazier(&mut self, foot: Point, range: i32) {
        for ends in [[(0, 11), (30, 3)], [(30, 3), (44, 17)]] {
            self.add_detail(
                DetailKind::Fence,
                Brush::rod(ends.map(|(up, radius)| (East.step(foot, 0, up), radius)), 4, RUST),
            );
        }
        self.flame(East.step(foot, 0, 44), 1.0, 380, range);
    }

    /// A flame in a wall bracket. `position` is on the wall.
    pub fn cresset(&mut self, position: Point, facing: Side, range: i32) {
        let head = facing.step(position, 16, 0);
        self.add_detail(DetailKind::Illusionary, Brush::rod([(facing.step(position, 0, -28), 0), (head, 6)], 4, RUST));
        self.flame(head, 0.5, 380, range);
    }
}
