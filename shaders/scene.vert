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

void main() {
    gl_Position = transform * vec4(position, 1.0);
    v_uv = uv;
    v_colour = colour * tint;
#if defined(FOG_VERTEX)
    // Behind the eye the curve goes on above 1, so that a polygon which reaches there stays true.
    v_fog = clamp(surface_share(gl_Position.w * fog_terms.x + fog_terms.y), 0.0, 2.0);
#elif defined(FOG_TABLE)
    v_fog = gl_Position.w * fog_terms.x + fog_terms.y;
#endif
}
