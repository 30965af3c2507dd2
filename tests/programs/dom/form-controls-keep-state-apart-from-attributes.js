// host: browser
// html: <form id="order"><input type="radio" name="size" value="s" checked><input type="radio" name="size" value="l">
// html: <input type="checkbox" id="gift"><label for="gift">Gift</label><input name="count" type="number" value="x">
// html: <select name="tea"><option>green<option value="2"> black  tea</select><button id="send"></button></form>
for (const type of ['input', 'change', 'submit', 'reset', 'invalid', 'focus']) {
  order.addEventListener(type, (event) => console.log(type, event.target.name || event.target.id), true);
}
order.onsubmit = () => false;
const show = () => console.log(order.size.value, gift.checked, order.tea.selectedIndex, `"${order.count.value}"`);
order.size[1].click();
document.querySelector('label').click();
order.tea.value = 2;
show();
order.count.required = true;
send.click();
order.count.value = 3;
send.click();
order.reset();
show();
// expect: input size
// expect: change size
// expect: focus gift
// expect: input gift
// expect: change gift
// expect: l true 1 ""
// expect: invalid count
// expect: focus count
// expect: submit order
// expect: reset order
// expect: s false 0 ""
