// host: browser
// html: <div id="panel"><button id="soft">Soft</button><button id="hard">Hard</button></div>
// input: click #soft
// input: click #hard
const methods = { soft: 'stopPropagation', hard: 'stopImmediatePropagation' };
for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', (event) => {
    console.log(button.id, 'first');
    event[methods[button.id]]();
  });
  button.addEventListener('click', () => console.log(button.id, 'second'));
}
document.querySelector('#panel').addEventListener('click', () => console.log('panel'));
// expect: soft first
// expect: soft second
// expect: hard first
