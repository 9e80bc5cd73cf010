//! Keeps a co-op party together: whoever a door shuts out is brought to the player who set it off.

use crate::geometry::Vec3;
use crate::input::GameType;
use crate::rules::campaign::nav::{NavGate, NavLink, PathQuery};
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, MoverKind, MoverPhase, PlayerId};
use cgmath::{MetricSpace, Zero};

/// A partner who is nearer than this can be walked to.
const MIN_REGROUP_DISTANCE: f32 = 8.0;

impl TickContext<'_> {
    pub fn set_activator(&mut self, id: PlayerId) {
        if let Some(state) = &mut self.state.multiplayer {
            state.activator = id;
        }
    }

    pub(super) fn regroup(&mut self, id: PlayerId) {
        let Some(partner) = self.state.partner_of(id) else { return };
        let Some(feet) = self.state.member(partner).map(|member| member.safe_feet) else { return };
        if feet.distance(self.state.players[id].body.feet) > MIN_REGROUP_DISTANCE {
            self.bring(id, feet, partner);
        }
    }

    fn bring(&mut self, id: PlayerId, feet: Vec3, partner: PlayerId) {
        let yaw = self.state.players[partner].yaw;
        if let Some(state) = &mut self.state.multiplayer {
            state.members[id.index()].safe_feet = feet;
        }
        let height = self.state.players[id].body.height;
        let feet = self.free_position(feet, height).unwrap_or(feet);
        let player = &mut self.state.players[id];
        if player.is_alive() {
            player.body.feet = feet;
            player.body.velocity = Vec3::zero();
            player.body.ground = None;
            player.yaw = yaw;
            self.emit(CampaignEvent::Teleported(id));
        }
    }

    /// Call when a mover has reached a stop.
    pub fn fetch_players_cut_off_by(&mut self, index: u32) {
        let def = &self.level_def.mover_defs[index as usize];
        let has_stopped = matches!(self.state.movers[index as usize].phase, MoverPhase::Resting | MoverPhase::Waiting);
        let may_block = matches!(def.kind, MoverKind::Door | MoverKind::Train) && !def.is_automatic();
        let Some(state) = self.state.multiplayer.as_ref().filter(|_| has_stopped && may_block) else { return };
        if self.game_type() != Some(GameType::Coop) {
            return;
        }
        let activator = state.mover_activators[index as usize];
        let places: Vec<_> = state.members.iter().map(|member| member.safe_feet).collect();
        let goal = places[activator.index()];
        for id in self.state.players.ids().filter(|&id| id != activator) {
            // The graph lacks some ways, so a missing one counts only if this mover is what closes it.
            let from = places[id.index()];
            if !self.has_way(from, goal, None) && self.has_way(from, goal, Some(def.leader)) {
                self.bring(id, goal, activator);
            }
        }
    }

    /// Whether one can walk from place to place, if the team of movers that `ignored_team` leads is no obstacle.
    fn has_way(&mut self, from: Vec3, to: Vec3, ignored_team: Option<u32>) -> bool {
        let level_def = self.level_def;
        let nav = level_def.nav();
        let Some((start, end)) = nav.node_under(from).zip(nav.node_under(to)) else { return false };
        let will_open = |gate: &NavGate| {
            Some(level_def.mover_defs[gate.mover as usize].leader) == ignored_team
                || gate.will_open(level_def, &self.state.movers, self.state.keys)
        };
        let cost = |_, link: &NavLink| nav.gates(link).iter().all(will_open).then_some(link.length);
        let query = PathQuery { from: start, towards: Some(to), max_expansions: u32::MAX };
        self.scratch.search.run(nav, query, cost, |node, _| node == end).is_ok()
    }
}
