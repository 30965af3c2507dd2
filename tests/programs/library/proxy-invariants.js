// host: node
// A trap may not contradict what can never change about its target.
const lying = new Proxy(Object.freeze({ a: 1 }), {
  get: () => 2,
  set: () => true,
  has: () => false,
  deleteProperty: () => true,
  ownKeys: () => [],
  getOwnPropertyDescriptor: () => undefined,
  defineProperty: () => true,
  isExtensible: () => true,
  getPrototypeOf: () => null,
});
for (const name of ['get', 'set', 'has', 'deleteProperty', 'ownKeys', 'getOwnPropertyDescriptor', 'defineProperty', 'isExtensible', 'getPrototypeOf']) {
  try {
    Reflect[name](lying, 'a', { value: 3 });
  } catch (error) {
    console.log(error.message);
  }
}
const { proxy, revoke } = Proxy.revocable({ a: 1 }, { get: (target, key) => (revoke(), target[key]) });
console.log(proxy.a);
proxy.a;
// expect: 'get' on proxy: property 'a' is a read-only and non-configurable data property on the proxy target but the proxy did not return its actual value (expected '1' but got '2')
// expect: 'set' on proxy: trap returned truish for property 'a' which exists in the proxy target as a non-configurable and non-writable data property with a different value
// expect: 'has' on proxy: trap returned falsish for property 'a' which exists in the proxy target as non-configurable
// expect: 'deleteProperty' on proxy: trap returned truish for property 'a' which is non-configurable in the proxy target
// expect: 'ownKeys' on proxy: trap result did not include 'a'
// expect: 'getOwnPropertyDescriptor' on proxy: trap returned undefined for property 'a' which is non-configurable in the proxy target
// expect: 'defineProperty' on proxy: trap returned truish for adding property 'a'  that is incompatible with the existing property in the proxy target
// expect: 'isExtensible' on proxy: trap result does not reflect extensibility of proxy target (which is 'false')
// expect: 'getPrototypeOf' on proxy: proxy target is non-extensible but the trap did not return its actual prototype
// expect: 1
// uncaught: TypeError: Cannot perform 'get' on a proxy that has been revoked
