#version 150 core

flat in vec3 fill;
flat in vec3 outline;
flat in float isDisc;

out vec4 fragment;

void main() {
    float radius = isDisc > 0.0 ? 2.0 * length(gl_PointCoord - 0.5) : 0.0;
    if (radius > 1.0) {
        discard;
    }
    fragment = vec4(mix(fill, outline, smoothstep(0.58, 0.74, radius)), 1.0);
}
