struct Quad {
    // In clip space: the centre, and the whole of the top and of the left edge.
    @location(0) centre: vec2f,
    @location(1) across: vec2f,
    @location(2) down: vec2f,
    // The top left and the bottom right of the part of the picture.
    @location(3) part: vec4f,
    @location(4) tint: vec4f,
}

struct Point {
    @builtin(position) place: vec4f,
    @location(0) in_picture: vec2f,
    @location(1) @interpolate(flat, either) tint: vec4f,
    // From 0 on the top edge to 1 on the bottom one.
    @location(2) down: f32,
}

override night_red: f32;
override night_green: f32;
override night_blue: f32;

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var sampling: sampler;

@vertex
fn corner(@builtin(vertex_index) index: u32, quad: Quad) -> Point {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u));
    let place = quad.centre + (corner.x - 0.5) * quad.across + (corner.y - 0.5) * quad.down;
    return Point(vec4f(place, 0.0, 1.0), mix(quad.part.xy, quad.part.zw, corner), quad.tint, corner.y);
}

@fragment
fn sprite(point: Point) -> @location(0) vec4f {
    return point.tint * textureSample(picture, sampling, point.in_picture);
}

// Its long edges fade over a pixel, or they would be steps.
@fragment
fn slanted(point: Point) -> @location(0) vec4f {
    let pixels_inside = min(point.down, 1.0 - point.down) / length(vec2f(dpdx(point.down), dpdy(point.down)));
    let color = point.tint * textureSample(picture, sampling, point.in_picture);
    return vec4f(color.rgb, color.a * saturate(pixels_inside));
}

// Nothing lies under it but the clear colour, so it need not read the window.
@fragment
fn backdrop(point: Point) -> @location(0) vec4f {
    let color = point.tint * textureSample(picture, sampling, point.in_picture);
    return vec4f(mix(vec3f(night_red, night_green, night_blue), color.rgb, color.a), 1.0);
}
