// host: browser
// html: <input id="age" value="7">
const age = document.querySelector('#age');
age.addEventListener('input', (event) => console.log('input event', event.target.value));
age.addEventListener('change', () => console.log('change event'));
new MutationObserver(() => console.log('attribute changed')).observe(age, { attributes: true });
age.value = 41;
console.log(age.value + 1, age.getAttribute('value'));
age.dispatchEvent(new Event('input'));
setTimeout(() => console.log('done'), 30);
// expect: 411 7
// expect: input event 41
// expect: done
