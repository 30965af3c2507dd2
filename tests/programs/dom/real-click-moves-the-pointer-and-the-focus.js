// host: browser
// html: <input id="field"><p><button id="go">Go</button></p>
// input: type #field x
// input: click #go
for (const type of ['mouseover', 'pointerdown', 'mousedown', 'change', 'blur', 'focus', 'mouseup', 'click']) {
  document.addEventListener(type, (event) => console.log(type, event.target.id, event.constructor.name), true);
}
// expect: focus field FocusEvent
// expect: mouseover go MouseEvent
// expect: pointerdown go PointerEvent
// expect: mousedown go MouseEvent
// expect: change field Event
// expect: blur field FocusEvent
// expect: focus go FocusEvent
// expect: mouseup go MouseEvent
// expect: click go PointerEvent
