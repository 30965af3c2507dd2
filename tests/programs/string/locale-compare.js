// host: node
// localeCompare sorts as a dictionary does, which is not the order of code units.
const words = ['Zebra', 'éclair', 'apple', 'Eclair', 'eclair', '_id', 'Österreich', 'item10', 'item9', 'Apple'];
console.log(words.toSorted((a, b) => a.localeCompare(b)).join(' '));
console.log(words.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true, sensitivity: 'base' })).join(' '));
// expect: _id apple Apple eclair Eclair éclair item10 item9 Österreich Zebra
// expect: _id apple Apple éclair Eclair eclair item9 item10 Österreich Zebra
