// The pixels of a thread, with its packet of light.
in vec2 across;
in vec4 tint;
in float packet;
in vec4 packetTint;
out vec4 pixel;

void main() {
  float lit = clamp(min(packet, (1.0 - packet) * 12.0), 0.0, 1.0);
  pixel = (tint + packetTint * (lit * lit)) * clamp(across.y - abs(across.x), 0.0, 1.0);
}
