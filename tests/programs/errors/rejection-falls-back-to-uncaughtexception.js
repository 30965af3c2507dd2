// host: node
process.on('uncaughtException', (e, origin) => console.log(origin, e.name, e.code));
Promise.reject(new TypeError('a real error'));
Promise.reject(42);
setImmediate(() => console.log('still running'));
// expect: unhandledRejection TypeError undefined
// expect: unhandledRejection UnhandledPromiseRejection ERR_UNHANDLED_REJECTION
// expect: still running
