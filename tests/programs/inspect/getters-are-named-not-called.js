// host: node
const box = {
  get size() { console.log('getter ran'); return 3; },
  set label(text) {},
  get both() { return 1; },
  set both(value) {},
};
Object.defineProperty(box, 'hidden', { value: 1 });
console.log(box);
console.log({ ...box });
// expect: { size: [Getter], label: [Setter], both: [Getter/Setter] }
// expect: getter ran
// expect: { size: 3, label: undefined, both: 1 }
