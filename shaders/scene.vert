// The vertex shader for all draws: transform, morphing, the flashlight and fog.
uniform mat4 transform;
uniform vec4 tint;

attribute vec3 position;
attribute vec2 uv;
attribute vec4 colour;

varying vec2 v_uv;
varying vec4 v_colour;

#if defined(FOG_VERTEX) || defined(FOG_TABLE)
uniform vec2 fog_terms;
varying float v_fog;
#endif

#if defined(MORPH_AND_TORCH)
attribute vec3 next_position;
uniform vec3 weight;
uniform vec3 next_weight;

uniform vec3 torch_colour;
uniform vec2 torch_slopes;
// The squares of the beam's radius at the eye, of the spread's tangent and of 1 / range.
uniform vec3 torch_shape;

vec3 torch_light(vec4 clip) {
    vec2 across = clip.xy * torch_slopes;
    float aside = dot(across, across);
    float ahead = max(clip.w, 0.0);
    float within = max(1.0 - aside / (torch_shape.x + torch_shape.y * ahead * ahead), 0.0);
    float nearness = max(1.0 - (aside + clip.w * clip.w) * torch_shape.z, 0.0);
    return torch_colour * (within * within * (3.0 - 2.0 * within) * nearness * nearness);
}
#endif

void main() {
    v_uv = uv;
#if defined(MORPH_AND_TORCH)
    gl_Position = transform * vec4(position * weight + next_position * next_weight, 1.0);
    v_colour = min(colour * tint + vec4(torch_light(gl_Position), 0.0), 1.0);
#else
    gl_Position = transform * vec4(position, 1.0);
    v_colour = colour * tint;
#endif
#if defined(FOG_VERTEX)
    // Behind the eye the curve goes on above 1, so that a polygon which reaches there stays true.
    v_fog = clamp(surface_share(gl_Position.w * fog_terms.x + fog_terms.y), 0.0, 2.0);
#elif defined(FOG_TABLE)
    v_fog = gl_Position.w * fog_terms.x + fog_terms.y;
#endif
}
