// The fragment shader of every draw: texture, alpha test and fog.
// It has no branches and no loops: an Intel 915 or a Radeon 9500 has neither. They do have `discard`.
uniform sampler2D diffuse_map;

varying vec2 v_uv;
varying vec4 v_colour;

#if defined(FOG_VERTEX) || defined(FOG_TABLE)
uniform vec3 fog_colour;
varying float v_fog;
#endif

void main() {
    vec4 surface = texture2D(diffuse_map, v_uv) * v_colour;
#if defined(CUT_OUT)
    if (surface.a < 0.5) discard;
    surface.a = 1.0;
#endif
#if defined(FOG_VERTEX)
    surface.rgb = mix(fog_colour, surface.rgb, clamp(v_fog, 0.0, 1.0));
#elif defined(FOG_TABLE)
    surface.rgb = mix(fog_colour, surface.rgb, clamp(fog_factor(v_fog), 0.0, 1.0));
#endif
    gl_FragColor = surface;
}
