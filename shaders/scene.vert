// The vertex shader for all draws: transform, morphing, the flashlight, fog and mist.
uniform mat4 transform;
uniform vec4 tint;

attribute vec3 position;
attribute vec2 uv;
attribute vec4 colour;

varying vec2 v_uv;
varying vec4 v_colour;

#if defined(FOG_VERTEX) || defined(FOG_TABLE)
uniform vec2 fog_scale_bias;
varying float v_fog;
#endif

#if defined(MORPH_AND_FLASHLIGHT)
attribute vec3 next_position;
uniform vec3 weight;
uniform vec3 next_weight;

uniform vec3 flashlight_colour;
uniform vec2 flashlight_tangents;
// The squares of the beam's radius at the eye, of the spread's tangent and of 1 / range.
uniform vec3 flashlight_shape;

vec3 flashlight(vec4 clip) {
    vec2 across = clip.xy * flashlight_tangents;
    float off_axis_squared = dot(across, across);
    float ahead = max(clip.w, 0.0);
    float cone = max(1.0 - off_axis_squared / (flashlight_shape.x + flashlight_shape.y * ahead * ahead), 0.0);
    float falloff = max(1.0 - (off_axis_squared + clip.w * clip.w) * flashlight_shape.z, 0.0);
    return flashlight_colour * (cone * cone * (3.0 - 2.0 * cone) * falloff * falloff);
}
#endif

#if defined(MIST)
// `src/device/mist.rs` explains these uniforms, and has the same arithmetic.
uniform mat3 mist_axes;
uniform vec4 mist_eye;
uniform vec4 mist_shape;
varying float v_mist;

float mist_transmittance(vec3 clip) {
    float to_vertex = max(length(vec3(clip.xy * mist_shape.xy, clip.z)), 0.001);
#if defined(SKY)
    float in_mist = mist_eye.w;
#else
    float in_mist = min(to_vertex, mist_eye.w);
#endif
    vec3 change = mist_axes * clip * (in_mist / to_vertex);
    vec4 crests = abs(2.0 * fract(mist_eye.xyxy + change.xyxy * vec4(0.45, 0.45, 0.9, 0.9)) - 1.0);
    crests *= crests * (3.0 - 2.0 * crests);
    float banks = dot(crests.xz, crests.yw);
    vec2 heights = 1.0 + max(vec2(mist_eye.z, mist_eye.z + change.z), 0.0);
    float product = heights.x * heights.y;
    float layer = (heights.x + heights.y) / (2.0 * product * product);
    float density = mist_shape.z * layer * (0.35 + 1.3 * banks) + mist_shape.w * banks * banks;
    float depth = max(in_mist - 5.0, 0.0) * density;
    return 1.0 / (1.0 + depth * (1.0 + 0.5 * depth));
}
#endif

void main() {
    v_uv = uv;
#if defined(MORPH_AND_FLASHLIGHT)
    gl_Position = transform * vec4(position * weight + next_position * next_weight, 1.0);
    v_colour = min(colour * tint + vec4(flashlight(gl_Position), 0.0), 1.0);
#else
    gl_Position = transform * vec4(position, 1.0);
    v_colour = colour * tint;
#endif
#if defined(MIST)
    v_mist = mist_transmittance(gl_Position.xyw);
#endif
#if defined(SKY)
    v_fog = v_colour.a;
    v_colour.a = 1.0;
#elif defined(FOG_VERTEX)
    // Behind the eye the curve goes on above 1, so that a polygon which reaches there stays true.
    v_fog = clamp(fog_factor(gl_Position.w * fog_scale_bias.x + fog_scale_bias.y), 0.0, 2.0);
#elif defined(FOG_TABLE)
    v_fog = gl_Position.w * fog_scale_bias.x + fog_scale_bias.y;
#endif
}
