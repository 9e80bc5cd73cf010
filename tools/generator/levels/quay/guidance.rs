//! The objectives, and the messages that teach the game.

use super::customs::COURT_Z;
use super::lighthouse::{TOP_Z, TOWER};
use super::market::GROUND_Z;
use super::warehouse::GALLERY_Z;
use super::*;

pub fn build(level: &mut LevelBuilder) {
    objectives(level);
    hints(level);
}

fn objectives(level: &mut LevelBuilder) {
    let steps = [
        ("shotgun", [-760, 1940, GROUND_Z], ["Find the switch in the tavern", "Busca el interruptor de la taberna"]),
        ("store", [-250, 476, GALLERY_Z], ["Climb to the warehouse's gallery", "Sube a la galería del almacén"]),
        ("loading", [-70, -540, 0], ["Open the mole's gate from the ship", "Abre el dique desde el barco"]),
        ("mole", [TOWER[0], TOWER[1], TOP_Z], ["Fetch the key from the lighthouse", "Coge la llave del faro"]),
        ("key", [1150, 400, 0], ["Unlock the customs house", "Abre la aduana"]),
        ("customs", [1330, 1840, COURT_Z], ["Reach the sea gate", "Llega a la puerta del mar"]),
        ("gate", [1330, 1460, COURT_Z], ["Clear the court", "Despeja el patio"]),
        ("stair", [1330, 2380, 192], ["Go up into the town", "Sube al pueblo"]),
    ];
    level.objective_chain(([-1576, 544, 14], ["Get into the boatyard", "Entra en el astillero"]), &steps);
}

fn hints(level: &mut LevelBuilder) {
    let hints = [
        (
            aabb(-1400..-1064, -1290..-1250, 0..96),
            ["The mark on the compass shows where to go.", "La marca de la brújula indica adónde ir."],
        ),
        (
            aabb(-1360..-1104, -700..-660, 0..96),
            ["Listen: in fog you hear them first.", "Escucha: en la niebla se les oye antes."],
        ),
        (
            aabb(-1680..-1472, 270..384, 0..96),
            ["Hold {crouch} to crouch under the shutter.", "Mantén {crouch} para pasar agachado."],
        ),
        (
            aabb(-1776..-1376, 1030..1108, GROUND_Z..160),
            ["Badly hurt? Hold {rewind} to turn back time.", "¿Malherido? Mantén {rewind} para volver atrás."],
        ),
        (
            aabb(-1340..-1300, 1424..1552, GROUND_Z..160),
            ["Press {map} to see the map.", "Pulsa {map} para ver el mapa."],
        ),
        (
            aabb(-1136..-1060, 1760..1870, GROUND_Z..160),
            ["Those bricks look loose. Shoot them.", "Esos ladrillos parecen sueltos. Dispárales."],
        ),
        (
            aabb(-948..-852, 1620..1660, GROUND_Z..160),
            ["Walk into a switch to press it.", "Acércate a un interruptor para pulsarlo."],
        ),
        (
            aabb(-268..-230, 1120..1232, GROUND_Z..160),
            ["Powder kegs explode. Shoot them from afar.", "Los barriles de pólvora estallan. Dispara de lejos."],
        ),
        (aabb(440..572, 1272..1400, 0..96), ["Stand on the lift.", "Súbete al montacargas."]),
        (
            aabb(572..700, 1180..1240, GALLERY_Z..GALLERY_Z + 96),
            [
                "Press {quick_save} to save, and {quick_load} to load.",
                "Pulsa {quick_save} para guardar y {quick_load} para cargar.",
            ],
        ),
    ];
    for (bounds, text) in hints {
        level.message_trigger(bounds, text);
    }
    let messages = [
        (
            "shotgun",
            [
                "The shotgun is best close up. {pistol} and {shotgun} change weapon.",
                "La escopeta, de cerca. {pistol} y {shotgun} cambian de arma.",
            ],
        ),
        ("armour", ["Armour takes half of each blow.", "La armadura para la mitad de cada golpe."]),
        ("aboard", ["A harpy! Step aside when she dives.", "¡Una arpía! Apártate cuando se lance."]),
        (
            "rifle",
            [
                "Hold {scope}: the scope sees through the fog.\\nLook down the mole.",
                "Mantén {scope}: la mira atraviesa la niebla.\\nApunta al fondo del dique.",
            ],
        ),
        ("key", ["Wings in the beam!", "¡Alas en el haz del faro!"]),
        ("gate", ["The guard turns out. Mind the powder!", "Sale la guardia. ¡Ojo con la pólvora!"]),
    ];
    for (name, text) in messages {
        level.message_on([-1232, -1340, 64], name, text);
    }
}
