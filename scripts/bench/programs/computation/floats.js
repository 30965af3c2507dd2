// Arrays and floating point: orbiting bodies, a matrix product and the Mandelbrot set.
function orbit(steps) {
  const bodies = [];
  for (let i = 0; i < 6; i++) bodies.push({ x: i + 0.5, y: i * i * 0.3, vx: 0.1 * i, vy: -0.05, mass: 1 + i / 3 });
  for (let step = 0; step < steps; step++) {
    for (const body of bodies) {
      for (const other of bodies) {
        if (other === body) continue;
        const dx = other.x - body.x;
        const dy = other.y - body.y;
        const distance = Math.sqrt(dx * dx + dy * dy + 0.5);
        const pull = (other.mass * 0.001) / (distance * distance * distance);
        body.vx += dx * pull;
        body.vy += dy * pull;
      }
    }
    for (const body of bodies) {
      body.x += body.vx * 0.001;
      body.y += body.vy * 0.001;
    }
  }
  return bodies[0].x;
}
function square(size) {
  const a = Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => (i + 1) / (j + 2)));
  const product = a.map(() => new Array(size).fill(0));
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      let sum = 0;
      for (let k = 0; k < size; k++) sum += a[i][k] * a[k][j];
      product[i][j] = sum;
    }
  }
  return product[size - 1][0];
}
function mandelbrot(size) {
  let inside = 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const cx = (3 * column) / size - 2;
      const cy = (2 * row) / size - 1;
      let x = 0;
      let y = 0;
      let n = 0;
      for (; n < 60 && x * x + y * y < 4; n++) {
        const next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
      }
      if (n === 60) inside++;
    }
  }
  return inside;
}
console.log(orbit(10000).toFixed(6), square(100).toFixed(3), mandelbrot(200));
