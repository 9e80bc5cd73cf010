// The fog factor: 1 is clear, 0 is all fog. `x` is the depth, already scaled and biased for the curve, which
// keeps it small enough for the half floats of a Mali-400.
#if defined(CURVE_EXP)
float fog_factor(float x) { return exp2(-x); }
#elif defined(CURVE_EXP2)
float fog_factor(float x) { return exp2(-x * x); }
#elif defined(CURVE_LINEAR)
float fog_factor(float x) { return x; }
#endif
