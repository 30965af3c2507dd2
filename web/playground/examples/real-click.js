// Microtasks run between the listeners of a real click,
// but not within button.click().
const button = document.querySelector('button');

for (const name of ['first', 'second']) {
  button.addEventListener('click', () => {
    queueMicrotask(() => console.log(name, 'microtask'));
    console.log(name, 'listener');
  });
}

button.click();
