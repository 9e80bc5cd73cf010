//! The scene graph of moving objects: a tree of transforms (G1), and a quadtree that finds its nodes by position.

mod member_pool;
mod quadtree;

use crate::geometry::{Bounds, Frustum, Mat4};
use cgmath::SquareMatrix;
use quadtree::Quadtree;

/// A node's index. Nodes are numbered in the order added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub u32);

pub struct SceneGraph {
    nodes: Vec<SceneNode>,
    quadtree: Box<Quadtree>,
}

struct SceneNode {
    parent: NodeId,
    children: Vec<NodeId>,
    local: Mat4,
    world: Mat4,
    /// The bounds in local space. A node without bounds only carries others.
    bounds: Option<Bounds>,
}

impl SceneNode {
    fn new(parent: NodeId, world: Mat4) -> Self {
        Self { parent, children: Vec::new(), local: Mat4::identity(), world, bounds: None }
    }
}

impl SceneGraph {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(extents: Bounds) -> Self {
        Self { nodes: vec![SceneNode::new(Self::ROOT, Mat4::identity())], quadtree: Box::new(Quadtree::new(extents)) }
    }

    pub fn add(&mut self, parent: NodeId) -> NodeId {
        let node = NodeId(self.nodes.len() as u32);
        self.nodes.push(SceneNode::new(parent, self.world_transform(parent)));
        self.nodes[parent.0 as usize].children.push(node);
        node
    }

    /// Sets a node's local transform and bounds. Its descendants move with it.
    pub fn set_transform(&mut self, id: NodeId, local: Mat4, bounds: Option<Bounds>) {
        let node = &mut self.nodes[id.0 as usize];
        node.local = local;
        node.bounds = bounds;
        self.update_world_transform(id);
    }

    fn update_world_transform(&mut self, id: NodeId) {
        let parent = self.world_transform(self.nodes[id.0 as usize].parent);
        let node = &mut self.nodes[id.0 as usize];
        node.world = parent * node.local;
        match node.bounds {
            Some(bounds) => self.quadtree.insert(id.0, bounds.transformed(&node.world)),
            None => self.quadtree.remove(id.0),
        }
        for index in 0..node.children.len() {
            self.update_world_transform(self.nodes[id.0 as usize].children[index]);
        }
    }

    pub fn world_transform(&self, id: NodeId) -> Mat4 {
        self.nodes[id.0 as usize].world
    }

    /// The quadtree's cells that hold anything, each with its depth in the tree.
    pub fn occupied_cells(&self) -> impl Iterator<Item = (usize, Bounds)> {
        self.quadtree.occupied_cells()
    }

    /// Visits each node that intersects the box and the frustum once, with its world bounds, in no set order.
    pub fn query(&self, bounds: &Bounds, frustum: Option<&Frustum>, mut visit: impl FnMut(NodeId, &Bounds)) {
        self.quadtree.query(bounds, frustum, &mut |object, bounds| visit(NodeId(object), bounds));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Vec3, yaw_rotation};
    use cgmath::vec3;

    #[test]
    fn g1_a_weapon_follows_its_holder_who_rides_a_lift() {
        let mut scene = SceneGraph::new(Bounds::cube(vec3(0.0, 0.0, 0.0), 100.0));
        let lift = scene.add(SceneGraph::ROOT);
        let holder = scene.add(lift);
        let weapon = scene.add(holder);
        scene.set_transform(
            weapon,
            Mat4::from_translation(vec3(0.0, 3.0, 2.0)),
            Some(Bounds::cube(vec3(0.0, 0.0, 0.0), 0.1)),
        );
        scene.set_transform(
            holder,
            Mat4::from_translation(vec3(10.0, 0.0, 0.0)) * yaw_rotation(std::f32::consts::FRAC_PI_2),
            None,
        );
        scene.set_transform(lift, Mat4::from_translation(vec3(0.0, 20.0, 0.0)), None);
        let found_at = |point: Vec3| {
            let mut found = Vec::new();
            scene.query(&Bounds::cube(point, 0.1), None, |node, _| found.push(node));
            found
        };
        assert_eq!([found_at(vec3(12.0, 23.0, 0.0)), found_at(vec3(12.0, 3.0, 0.0))], [vec![weapon], vec![]]);
    }
}
