// host: browser
for (const [name, value] of [
  ['color', '#F00'],
  ['width', 0],
  ['width', '-1px'],
  ['width', undefined],
  ['left', `${100 / 3}px`],
  ['opacity', 0.5],
  ['margin', '0 auto'],
  ['padding', '5px 5px'],
  ['border', '1px solid #000'],
  ['transform', 'translate(1px,2px)'],
  ['display', 'NONE'],
  ['nothing', 'x'],
]) {
  const box = document.createElement('div');
  box.style[name] = value;
  console.log(name, JSON.stringify(box.style[name]), box.outerHTML);
}
// expect: color "rgb(255, 0, 0)" <div style="color: rgb(255, 0, 0);"></div>
// expect: width "0px" <div style="width: 0px;"></div>
// expect: width "" <div></div>
// expect: width "" <div></div>
// expect: left "33.3333px" <div style="left: 33.3333px;"></div>
// expect: opacity "0.5" <div style="opacity: 0.5;"></div>
// expect: margin "0px auto" <div style="margin: 0px auto;"></div>
// expect: padding "5px" <div style="padding: 5px;"></div>
// expect: border "1px solid rgb(0, 0, 0)" <div style="border: 1px solid rgb(0, 0, 0);"></div>
// expect: transform "translate(1px, 2px)" <div style="transform: translate(1px, 2px);"></div>
// expect: display "none" <div style="display: none;"></div>
// expect: nothing "x" <div></div>
