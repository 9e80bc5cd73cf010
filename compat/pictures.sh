#!/bin/sh
# Draws the pictures of docs/pictures.md and docs/preservation.md again.
set -eu
cd "$(dirname "$0")/.."

niebla() {
    cargo run --locked --quiet -- "$@"
}

# NAME, and then the flags.
shot() {
    name=$1
    shift
    niebla shot --renderer soft --size 256x192 --no-hud --out "docs/images/kit/$name.png" "$@"
}

mkdir -p docs/images/kit
for format in x8r8g8b8 r5g6b5 x1r5g5b5; do
    shot "$format" arena --pos 0,3,-16 --pitch 0.3 --format "$format"
done
niebla compare docs/images/kit/x8r8g8b8.png docs/images/kit/r5g6b5.png --out docs/images/kit/depths.png
shot vertex arena --pos 0,3,-16
shot table arena --pos 0,3,-16 --fog table
niebla compare docs/images/kit/vertex.png docs/images/kit/table.png --out docs/images/kit/fog-kinds.png
rm docs/images/kit/table.png
shot linear arena --pos 0,3,-16 --fog-curve linear
for fov in 0.7 0.4 0.1; do
    shot "scope-$fov" arena --pos 0,3,-16 --yaw 0.37 --pitch 0.02 --scope "$fov"
done
shot room room --pos -4,3,-30 --yaw 0.2 --pitch 0.3
for view in portals leaves wireframe spheres quadtree; do
    shot "$view" arena --pos -3,5,-21 --yaw 0.3 --pitch -0.1 --view "$view"
done
shot frozen arena --pos 0,75,-45 --pitch -1 --fog off --view frozen
