// host: browser
// html: <input type="checkbox" id="agree">
// input: click #agree
// input: click #agree
const agree = document.querySelector('#agree');
for (const type of ['change', 'input', 'click']) {
  agree.addEventListener(type, () => console.log(type, agree.checked));
}
agree.addEventListener('click', (event) => {
  if (!agree.checked) event.preventDefault();
  setTimeout(() => console.log('settled', agree.checked), 0);
});
// expect: click true
// expect: input true
// expect: change true
// expect: settled true
// expect: click false
// expect: settled true
