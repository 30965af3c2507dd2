// host: browser
// file note.txt: hello
const xhr = new XMLHttpRequest();
xhr.onreadystatechange = () => console.log('state', xhr.readyState);
xhr.onloadstart = () => console.log('loadstart');
xhr.onload = () => {
  console.log('load', xhr.status, xhr.responseText);
  Promise.resolve().then(() => console.log('microtask of load'));
};
xhr.onloadend = () => console.log('loadend');
xhr.open('GET', 'note.txt');
console.log('opened');
xhr.send();
console.log('sent');
// expect: state 1
// expect: opened
// expect: loadstart
// expect: sent
// expect: state 2
// expect: state 3
// expect: state 4
// expect: load 200 hello
// expect: microtask of load
// expect: loadend
