//! Quake's animated textures: `+0name` to `+9name` are shown in turn, and `+aname` to `+jname` are their alternates.

use std::collections::BTreeSet;

const SEQUENCES: [&str; 2] = ["0123456789", "abcdefghij"];

/// The names of all the frames that a texture may have: those of its own sequence, and then those of the other.
pub fn frame_names(name: &str) -> Option<[Vec<String>; 2]> {
    let (folder, own) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    let mut rest = own.strip_prefix('+')?.chars();
    let frame = rest.next()?;
    let own_sequence = SEQUENCES.iter().position(|sequence| sequence.contains(frame))?;
    let names = |sequence: usize| {
        SEQUENCES[sequence].chars().map(|frame| format!("{folder}+{frame}{}", rest.as_str())).collect()
    };
    Some([names(own_sequence), names(1 - own_sequence)])
}

/// The frames that the textures may have, other than the textures themselves.
pub fn possible_frames(names: &[String]) -> Vec<String> {
    let frames: BTreeSet<_> = names.iter().filter_map(|name| frame_names(name)).flatten().flatten().collect();
    frames.into_iter().filter(|frame| !names.contains(frame)).collect()
}
