//! Objectives, and the shots of cutscenes.

use super::effects::triple;
use super::*;

impl Entity {
    /// Closes an objective when `name` is fired.
    pub fn until(&mut self, name: &str) -> &mut Self {
        self.with_key("until", name)
    }

    /// Moves a camera by `travel` during its shot, while it turns to a yaw and a pitch.
    pub fn moving(&mut self, travel: Point, [yaw, pitch]: [i32; 2]) -> &mut Self {
        self.with_key("move", triple(travel)).with_key("mangle_end", triple([yaw, pitch, 0]))
    }
}

impl LevelBuilder {
    /// An objective that is open from the start, or once it is `named` and that name is fired.
    pub fn objective(&mut self, position: Point, text: Translations) -> &mut Entity {
        self.point_entity("info_objective", position).message(text)
    }

    /// A first objective, and then others. The name of each opens it, and closes the one before.
    pub fn objective_chain(&mut self, (position, text): (Point, Translations), steps: &[(&str, Point, Translations)]) {
        let mut objective = self.objective(position, text);
        for &(name, position, text) in steps {
            objective.until(name);
            objective = self.objective(position, text).named(name);
        }
    }

    /// The next shot of the `opening` or the `ending`. The camera looks towards `yaw`, and down at a negative `pitch`.
    pub fn shot(&mut self, scene: &str, eye: Point, [yaw, pitch]: [i32; 2], seconds: i32) -> &mut Entity {
        let camera = self.point_entity("info_camera", eye).with_key("scene", scene);
        camera.with_key("mangle", triple([yaw, pitch, 0])).with_key("wait", seconds)
    }
}
