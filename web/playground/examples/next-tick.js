// Ticks go before microtasks. Now run it as a module.
setTimeout(() => console.log('timer'), 5);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('script');
