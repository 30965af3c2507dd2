// A ray tracer: immutable vectors, spheres on a checkered floor, shadows and reflections.
class Vector {
  static ZERO = new Vector(0, 0, 0);
  constructor(x, y, z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
  plus({ x, y, z }) {
    return new Vector(this.x + x, this.y + y, this.z + z);
  }
  minus(other) {
    return this.plus(other.times(-1));
  }
  times(factor) {
    return new Vector(this.x * factor, this.y * factor, this.z * factor);
  }
  dot(other) {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }
  get length() {
    return Math.sqrt(this.dot(this));
  }
  get unit() {
    return this.times(1 / this.length);
  }
}
class Sphere {
  #center;
  #radius;
  constructor({ at, radius = 1, color, shine = 0.3 }) {
    this.#center = new Vector(...at);
    this.#radius = radius;
    Object.assign(this, { color: new Vector(...color), shine });
  }
  distanceAlong({ origin, direction }) {
    const offset = this.#center.minus(origin);
    const along = offset.dot(direction);
    const discriminant = this.#radius ** 2 - (offset.dot(offset) - along * along);
    return discriminant < 0 ? null : along - Math.sqrt(discriminant);
  }
  surfaceAt(point) {
    return { normal: point.minus(this.#center).unit, color: this.color, shine: this.shine };
  }
}
const floor = {
  distanceAlong: ({ origin, direction }) => (direction.y < 0 ? -origin.y / direction.y : null),
  surfaceAt({ x, z }) {
    const gray = (Math.floor(x) + Math.floor(z)) % 2 ? 0.9 : 0.2;
    return { normal: new Vector(0, 1, 0), color: new Vector(gray, gray, gray), shine: 0.2 };
  },
};
const shapes = [
  floor,
  new Sphere({ at: [0, 1, 5], color: [1, 0.2, 0.2] }),
  new Sphere({ at: [-2, 0.7, 4], radius: 0.7, color: [0.2, 1, 0.2], shine: 0.6 }),
  new Sphere({ at: [1.6, 0.5, 3.5], radius: 0.5, color: [0.2, 0.2, 1] }),
];
const lights = [new Vector(5, 8, 0), new Vector(-6, 5, 1)];

function nearestHit(ray) {
  let nearest;
  for (const shape of shapes) {
    const distance = shape.distanceAlong(ray);
    if (distance > 1e-6 && distance < (nearest?.distance ?? Infinity)) nearest = { shape, distance };
  }
  return nearest;
}
function trace(ray, depth = 0) {
  const hit = nearestHit(ray);
  if (!hit) return Vector.ZERO;
  const origin = ray.origin.plus(ray.direction.times(hit.distance));
  const { normal, color, shine } = hit.shape.surfaceAt(origin);
  const brightness = lights
    .map((light) => light.minus(origin).unit)
    .filter((direction) => !nearestHit({ origin, direction }))
    .reduce((sum, direction) => sum + Math.max(0, direction.dot(normal)) / 2, 0.1);
  if (depth === 2) return color.times(brightness);
  const direction = ray.direction.minus(normal.times(2 * ray.direction.dot(normal)));
  return color.times(brightness).plus(trace({ origin, direction }, depth + 1).times(shine));
}

const SIZE = 64;
const pixels = new Uint8ClampedArray(SIZE * SIZE * 3);
for (let row = 0; row < SIZE; row++) {
  for (let column = 0; column < SIZE; column++) {
    const direction = new Vector(column / SIZE - 0.5, 0.4 - row / SIZE, 1).unit;
    const { x, y, z } = trace({ origin: new Vector(0, 1.2, 0), direction }).times(255);
    pixels.set([x, y, z], (row * SIZE + column) * 3);
  }
}
console.log(pixels.reduce((sum, value) => sum + value, 0));
