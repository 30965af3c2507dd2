// host: browser
// html: <form><input id="code" maxlength="2"><button id="save">Save</button></form>
// input: type #code a1.
// input: key #code Backspace
// input: key #code Enter
// input: key #code Tab
for (const type of ['keydown', 'keypress', 'input', 'change', 'click', 'submit', 'focusin']) {
  addEventListener(type, (event) => console.log(type, event.target.localName, event.code, event.which, code.value));
}
document.forms[0].onsubmit = (event) => event.preventDefault();
// expect: focusin input undefined 0 
// expect: keydown input KeyA 65 
// expect: keypress input KeyA 97 
// expect: input input undefined 0 a
// expect: keydown input Digit1 49 a
// expect: keypress input Digit1 49 a
// expect: input input undefined 0 a1
// expect: keydown input Period 190 a1
// expect: keypress input Period 46 a1
// expect: keydown input Backspace 8 a1
// expect: input input undefined 0 a
// expect: keydown input Enter 13 a
// expect: keypress input Enter 13 a
// expect: change input undefined undefined a
// expect: click button undefined 1 a
// expect: submit form undefined undefined a
// expect: keydown input Tab 9 a
// expect: focusin button undefined 0 a
