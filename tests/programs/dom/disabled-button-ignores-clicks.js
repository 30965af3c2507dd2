// host: browser
// html: <button id="send">Send</button><button id="reset">Reset</button>
// input: click #send
// input: click #send
// input: click #reset
// input: click #send
const send = document.querySelector('#send');
let sent = 0;
send.addEventListener('click', () => {
  console.log('sent', ++sent);
  send.disabled = true;
});
document.querySelector('#reset').addEventListener('click', () => {
  send.click();
  console.log('reset; attribute was', JSON.stringify(send.getAttribute('disabled')));
  send.disabled = false;
});
// expect: sent 1
// expect: reset; attribute was ""
// expect: sent 2
