//! What Quake or ericw-tools act on, and Niebla leaves out on purpose. `docs/quake-maps.md` has the same table.

/// Each group of keys, with the reason that a warning gives.
pub const KEYS: [(&str, &str); 9] = [
    ("sounds worldtype _noambient", "Niebla has sounds and keys of its own"),
    ("use think touch", "Niebla runs no QuakeC"),
    (
        "_lightmap_scale _lmscale _world_units_per_luxel _samples _dirtmode _bouncelightsubdivision _surflightsubdivision \
         _choplight _minlight_mottle _minlightmottle _compilerstyle_start _compilerstyle_max",
        "light is stored at the vertices, and there is no lightmap",
    ),
    (
        "_project_texture _project_mangle _project_fov _suntexture _lightcolorscale _bouncecolorscale _bouncestyled",
        "light takes no colour or pattern from a texture",
    ),
    (
        "_shadowself _selfshadow _switchableshadow _switchableshadow_target _light_twosided _light_alpha _light_channel_mask \
         _shadow_channel_mask _object_channel_mask",
        "a brush casts a fixed shadow from every light, or none",
    ),
    (
        "_surflightscale _surflightskyscale _surflight_atten _surflight_color _surflight_group _surflight_minlight_scale \
         _surflight_radiosity _surflight_rescale _surflight_style _surflight_targetname _surface_radiosity _sky_surface _sun_surface",
        "a surface shines only through a light's `_surface`",
    ),
    ("_autominlight _autominlight_target", "set `_minlight` instead"),
    ("_splitturb", "set `_litwater` in `worldspawn` instead"),
    ("_mirrorinside _chop _chop_order _hulls _noclipfaces _nofill", "Niebla's compiler cuts brushes in its own way"),
];

pub const CLASSES: [(&str, &str); 2] = [
    ("trigger_setskill", "the difficulty is chosen in the menu"),
    ("viewthing misc_noisemaker testplayerstart noclass test_teleport test_fodder", "it only served to test Quake"),
];

/// Each spawn flag with its class.
pub const FLAGS: [(&str, u32, &str); 1] = [("trigger_changelevel", 1, "a level's results are always shown")];

fn reason_in(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(names, _)| names.split(' ').any(|known| known == name)).map(|&(_, reason)| reason)
}

pub fn reason_for_key(key: &str) -> Option<&'static str> {
    reason_in(&KEYS, key)
}

pub fn reason_for_class(class: &str) -> Option<&'static str> {
    reason_in(&CLASSES, class)
}

pub fn reason_for_flag(class: &str, flag: u32) -> Option<&'static str> {
    FLAGS.iter().find(|known| (known.0, known.1) == (class, flag)).map(|&(.., reason)| reason)
}
