// The fragment shader of every draw: texture, glow, alpha test, fog and mist.
// It has no branches and no loops: an Intel 915 or a Radeon 9500 has neither. They do have `discard`.
uniform sampler2D diffuse_map;

varying vec2 v_uv;
varying vec4 v_colour;

#if defined(FOG_VERTEX) || defined(FOG_TABLE)
uniform vec3 fog_colour;
varying float v_fog;
#endif

#if defined(MIST)
uniform vec3 mist_colour;
varying float v_mist;
#endif

void main() {
    vec4 texel = texture2D(diffuse_map, v_uv);
#if defined(GLOW)
    vec4 surface = vec4(texel.rgb * max(v_colour.rgb, 1.0 - texel.a), v_colour.a);
#else
    vec4 surface = texel * v_colour;
#endif
#if defined(CUT_OUT)
    if (surface.a < 0.5) discard;
    surface.a = 1.0;
#endif
#if defined(FOG_VERTEX)
    surface.rgb = mix(fog_colour, surface.rgb, clamp(v_fog, 0.0, 1.0));
#elif defined(FOG_TABLE)
    surface.rgb = mix(fog_colour, surface.rgb, clamp(fog_factor(v_fog), 0.0, 1.0));
#endif
#if defined(MIST)
    surface.rgb = mix(mist_colour, surface.rgb, v_mist);
#endif
    gl_FragColor = surface;
}
