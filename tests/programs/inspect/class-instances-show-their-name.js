// host: node
class Animal { legs = 4; #secret = 1; speak() {} }
class Dog extends Animal { static kind = 'pet'; name = 'Rex'; }
class Stack extends Array {}
function Legacy() { this.old = true; }
console.log(new Dog(), new Legacy(), new (class {})());
console.log(Animal, Dog, class {});
console.log(Stack.from([1, 2]));
console.log(Object.create(new Dog()), Dog.prototype);
// expect: Dog { legs: 4, name: 'Rex' } Legacy { old: true } {}
// expect: [class Animal] [class Dog extends Animal] { kind: 'pet' } [class (anonymous)]
// expect: Stack(2) [ 1, 2 ]
// expect: Dog {} Animal {}
