// JSON and object copies: stringify, parse, spread and Object.entries.
const orders = Array.from({ length: 500 }, (_, id) => ({
  id,
  customer: { name: `Customer "${id}"`, vip: id % 9 === 0, note: null },
  lines: [1, 2, 3].map((n) => ({ sku: `S-${id * n}`, quantity: n, price: (id * n) / 8 })),
}));
let total = 0;
for (let round = 0; round < 30; round++) {
  const copies = JSON.parse(JSON.stringify(orders)).map((order) => ({ ...order, round }));
  for (const order of copies) {
    for (const [key, value] of Object.entries(order.lines[0])) total += key.length + (key === 'price' ? value : 0);
  }
  total += JSON.stringify(copies[round], null, 2).length;
}
console.log(total);
