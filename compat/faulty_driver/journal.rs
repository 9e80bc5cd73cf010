//! With `journal` among its faults, the stand-in draws nothing, and writes in `journal.txt` what an old card would do.
//!
//! | Line | Meaning |
//! |---|---|
//! | `load` | A texture was uploaded. The stand-in forgets what it has compiled, so that no level leans on an earlier one |
//! | `compile STATE` | The first draw in this state, for which an Intel 945, a Radeon RS480 or a VC4 compiles |
//! | `shade N M` | An indexed draw that uses M vertices, for which a Mali-400 shades N |
//! | `finish`, `swap` | A wait for the card; the end of a frame |
//! | `refusal` | A context was refused |

use crate::has_fault;
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::sync::{LazyLock, Mutex};

/// The fewest vertex attributes that ES 2.0 allows.
const ATTRIBUTE_COUNT: u32 = 8;

/// A trial keeps no journal, as its test card must be drawn.
static JOURNAL: LazyLock<Option<File>> = LazyLock::new(|| {
    let is_trial = std::env::args().any(|argument| argument == "try-rung");
    (has_fault("journal") && !is_trial).then(|| File::create("journal.txt").unwrap())
});
static COMPILED: Mutex<BTreeSet<DrawState>> = Mutex::new(BTreeSet::new());

/// All that a driver may build into a program's code, as GL reports it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct DrawState {
    program: i32,
    primitive: u32,
    /// The index, size, type, normalisation and stride of each attribute that is enabled.
    vertex_layout: Vec<[i32; 5]>,
    blends: i32,
    dithers: i32,
    /// Whether depth is written, or `None` with no depth test.
    writes_depth: Option<i32>,
    texture_format: i32,
    has_mipmaps: bool,
    /// The two filters, and the wrapping.
    sampler: [i32; 3],
    framebuffer: i32,
}

pub fn write(line: impl Display) {
    if let Some(mut journal) = JOURNAL.as_ref() {
        journal.write_all(format!("{line}\n").as_bytes()).unwrap();
    }
}

/// The function that takes the place of GL's, if there is one.
pub fn function(name: &str) -> Option<*const c_void> {
    JOURNAL.as_ref()?;
    match name {
        "glGenTextures" => Some(create_textures as _),
        "glDrawArrays" => Some(draw_arrays as _),
        "glDrawElements" => Some(draw_elements as _),
        "glFinish" => Some(finish as _),
        _ => None,
    }
}

extern "C" fn create_textures(count: i32, names: *mut u32) {
    write("load");
    COMPILED.lock().unwrap().clear();
    mesa!(glGenTextures(count => i32, names => *mut u32));
}

extern "C" fn finish() {
    write("finish");
}

extern "C" fn draw_arrays(primitive: u32, _first: i32, _count: i32) {
    compile(primitive);
}

extern "C" fn draw_elements(primitive: u32, count: i32, index_type: u32, offset: isize) {
    assert_eq!(index_type, glow::UNSIGNED_SHORT);
    compile(primitive);
    let mut indices = vec![0_u16; count as usize];
    mesa!(glGetBufferSubData(
        glow::ELEMENT_ARRAY_BUFFER => u32, offset => isize, 2 * count as isize => isize, indices.as_mut_ptr() => *mut u16
    ));
    let (least, greatest) = (*indices.iter().min().unwrap(), *indices.iter().max().unwrap());
    let mut is_used = vec![false; usize::from(greatest - least) + 1];
    indices.iter().for_each(|index| is_used[usize::from(index - least)] = true);
    write(format_args!("shade {} {}", is_used.len(), is_used.iter().filter(|&&is_used| is_used).count()));
}

fn compile(primitive: u32) {
    let state = current_state(primitive);
    if COMPILED.lock().unwrap().insert(state.clone()) {
        write(format_args!("compile {state:?}"));
    }
}

fn current_state(primitive: u32) -> DrawState {
    fn answer(query: impl FnOnce(*mut i32)) -> i32 {
        let mut value = 0;
        query(&mut value);
        value
    }
    let integer = |name| answer(|value| mesa!(glGetIntegerv(name => u32, value => *mut i32)));
    let attribute =
        |index, name| answer(|value| mesa!(glGetVertexAttribiv(index => u32, name => u32, value => *mut i32)));
    let sampler =
        |name| answer(|value| mesa!(glGetTexParameteriv(glow::TEXTURE_2D => u32, name => u32, value => *mut i32)));
    let mip_level = |level, name| {
        answer(
            |value| mesa!(glGetTexLevelParameteriv(glow::TEXTURE_2D => u32, level => i32, name => u32, value => *mut i32)),
        )
    };
    let format_of = |index| {
        [
            index as i32,
            attribute(index, glow::VERTEX_ATTRIB_ARRAY_SIZE),
            attribute(index, glow::VERTEX_ATTRIB_ARRAY_TYPE),
            attribute(index, glow::VERTEX_ATTRIB_ARRAY_NORMALIZED),
            attribute(index, glow::VERTEX_ATTRIB_ARRAY_STRIDE),
        ]
    };
    let enabled = (0..ATTRIBUTE_COUNT).filter(|&index| attribute(index, glow::VERTEX_ATTRIB_ARRAY_ENABLED) != 0);
    DrawState {
        program: integer(glow::CURRENT_PROGRAM),
        primitive,
        vertex_layout: enabled.map(format_of).collect(),
        blends: integer(glow::BLEND),
        dithers: integer(glow::DITHER),
        writes_depth: (integer(glow::DEPTH_TEST) != 0).then(|| integer(glow::DEPTH_WRITEMASK)),
        texture_format: mip_level(0, glow::TEXTURE_INTERNAL_FORMAT),
        has_mipmaps: mip_level(1, glow::TEXTURE_WIDTH) != 0,
        sampler: [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER, glow::TEXTURE_WRAP_S].map(sampler),
        framebuffer: integer(glow::FRAMEBUFFER_BINDING),
    }
}
