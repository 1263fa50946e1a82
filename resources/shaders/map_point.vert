#version 150 core

in vec3 vertexPosition;
in vec3 colour;
in float window;

uniform mat4 toScreen;
uniform vec2 focusRange;
uniform float selected;
// Of other points, those in focus, and the selected one.
uniform vec3 diameters;
// Of the other points, one in this many is drawn.
uniform float thinning;
uniform vec3 background;
uniform vec3 ink;

flat out vec3 fill;
flat out vec3 outline;
flat out float isDisc;

void main() {
    isDisc = float(window >= 0.0);
    if (window < 0.0) {
        // A corner of the lasso.
        gl_Position = vec4(vertexPosition.xy, -0.99, 1.0);
        fill = outline = ink;
        return;
    }
    gl_Position = toScreen * vec4(vertexPosition, 1.0);
    float depth = clamp(0.5 + 0.5 * gl_Position.z, 0.0, 1.0);
    int rank = window == selected ? 2 : int(window >= focusRange.x && window < focusRange.y);
    // Each rank has its own third of the depth range, so the selection is never hidden.
    gl_Position.z = (depth - float(rank)) * 0.6 + 0.3;
    if (rank == 0 && int(window) % int(thinning) != 0) {
        gl_Position.z = 2.0;
    }
    gl_PointSize = diameters[rank];
    fill = rank == 0 ? mix(colour, background, 0.1 + 0.55 * depth) : colour;
    outline = rank == 0 ? fill : rank == 1 ? mix(colour, ink, 0.55) : ink;
}
