// A change shows only when the next frame is painted.
const label = document.querySelector('output');
let clicks = 0;

document.querySelector('button').onclick = () => {
  label.textContent = 'never painted';
  requestAnimationFrame(function beforePaint() {
    clicks += 1;
    label.textContent = `clicks: ${clicks}`;
  });
};
