// host: browser
const { port1, port2 } = new MessageChannel();
class Basket {
  items = ['egg'];
  tags = new Map([['fresh', true]]);
  self = this;
}
const basket = new Basket();
port2.onmessage = ({ data }) => {
  console.log(data.items.join(), data.tags.get('fresh'), data.self === data);
  console.log('still a Basket:', data instanceof Basket);
};
port1.postMessage(basket);
basket.items.push('milk');
try {
  port1.postMessage({ run() {} });
} catch (error) {
  console.log(error.name, error instanceof DOMException);
}
// expect: DataCloneError true
// expect: egg true true
// expect: still a Basket: false
