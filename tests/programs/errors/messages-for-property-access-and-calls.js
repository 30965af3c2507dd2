// host: node
const user = { profile: null, tags: [] };
const attempts = [
  () => user.address.city,
  () => { user.profile.name = 'x'; },
  () => user.tags.last(),
  () => user.tags.concat().first(),
  () => new user.tags(),
  () => { const { id } = user.profile; },
  () => { for (const x of user) {} },
];
for (const attempt of attempts) {
  try { attempt(); } catch (e) { console.log(e.name, e.message); }
}
// expect: TypeError Cannot read properties of undefined (reading 'city')
// expect: TypeError Cannot set properties of null (setting 'name')
// expect: TypeError user.tags.last is not a function
// expect: TypeError user.tags.concat(...).first is not a function
// expect: TypeError user.tags is not a constructor
// expect: TypeError Cannot destructure property 'id' of 'user.profile' as it is null.
// expect: TypeError user is not iterable
