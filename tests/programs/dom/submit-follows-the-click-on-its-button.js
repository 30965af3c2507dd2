// host: browser
// html: <form id="form"><input name="city" value="Oslo"><button id="save">Save</button></form>
// input: click #save
const form = document.querySelector('#form');
form.addEventListener('submit', (event) => {
  event.preventDefault();
  console.log('submit', form.elements.city.value);
});
document.querySelector('#save').addEventListener('click', () => {
  console.log('click on the button');
  setTimeout(() => console.log('timer'), 0);
  queueMicrotask(() => console.log('microtask'));
});
document.addEventListener('click', () => console.log('click reached the document'));
// expect: click on the button
// expect: microtask
// expect: click reached the document
// expect: submit Oslo
// expect: timer
