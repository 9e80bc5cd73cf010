//! What the player is told to do.

use super::*;

pub fn place(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-208..208, -272..272, ROAD_Z..ROAD_Z + 64), "water_tower");
    level.trigger_once(aabb(2128..2240, 448..560, CHANNEL_Z..CHANNEL_Z + 64), "channel");
    let steps = [
        (
            "west_gate",
            [0, 0, ROAD_Z + 40],
            ["Follow the road to the water tower", "Sigue la calzada hasta la torre del agua"],
        ),
        (
            "water_tower",
            [480, -1400, 200],
            ["Go down to the mill for the silver key", "Baja al molino por la llave de plata"],
        ),
        (
            "mill",
            [-352, 1704, 40],
            ["Shoot the bridge's catch from the hermitage", "Dispara al pestillo desde la ermita"],
        ),
        (
            "bridge",
            [1792, 540, ROAD_Z + 40],
            ["Climb through the barracks to the channel", "Sube al canal por el cuartel"],
        ),
        (
            "channel",
            [736, 0, CHANNEL_Z + 40],
            ["Shoot the targets up and down the river", "Dispara a las dianas río arriba y río abajo"],
        ),
        (
            "sluice",
            [-2304, 0, CHANNEL_Z + 40],
            ["Cross to the west for the gold key", "Cruza al oeste por la llave de oro"],
        ),
        (
            "basin",
            [2700, 0, CHANNEL_Z + 40],
            ["Open the gold door at the spring", "Abre la puerta de oro del manantial"],
        ),
    ];
    level.objective_chain(
        (
            [-1180, -480, ROAD_Z + 40],
            ["Shoot the target from the lookout point", "Dispara a la diana desde el mirador"],
        ),
        &steps,
    );
}
