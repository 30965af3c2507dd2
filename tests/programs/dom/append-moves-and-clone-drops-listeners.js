// host: browser
// html: <div id="from"><button>Move</button></div><div id="to"></div>
const from = document.getElementById('from');
const to = document.getElementById('to');
const button = from.firstElementChild;
button.addEventListener('click', () => console.log('clicked in', button.parentNode.id));
console.log(to.appendChild(button) === button, from.children.length);
const copy = button.cloneNode(true);
console.log(from.append(copy, '<i>text</i>'));
copy.click();
button.click();
console.log(from.innerHTML);
// expect: true 0
// expect: undefined
// expect: clicked in to
// expect: <button>Move</button>&lt;i&gt;text&lt;/i&gt;
