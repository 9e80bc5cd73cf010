//! The Linux packages, each under qemu on its least CPU, against the native build. `make cross` runs these tests.

mod contents;
mod package;
mod same_results;
mod window;

/// Declares each test once for each CPU, in a module of that CPU's name.
macro_rules! for_each_cpu {
    ($tests:tt, $($cpu:ident)*) => {$(for_each_cpu!(@one $cpu $tests);)*};
    (@one $cpu:ident [$($module:ident::$test:ident,)*]) => {
        mod $cpu {$(
            #[test]
            #[ignore = "it needs the packages, which `make cross` builds"]
            fn $test() {
                super::$module::$test(&super::package::Package::unpacked(stringify!($cpu)));
            }
        )*}
    };
}

for_each_cpu!(
    [
        contents::both_downloads_hold_the_same_game,
        contents::lintian_finds_no_error,
        same_results::games_end_with_the_native_hashes,
        same_results::it_plays_with_the_native_build_over_a_network,
        same_results::levels_compile_to_the_native_bytes,
        same_results::software_frames_are_the_native_ones,
        window::it_plays_with_sound_through_alsa,
        window::it_plays_with_sound_through_pulseaudio,
        window::gl_and_es_draw_the_test_card,
    ],
    x86_64 i686 armv7 aarch64
);
