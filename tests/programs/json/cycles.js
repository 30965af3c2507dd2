// host: node
// The message traces the cycle, and leaves out the middle of a long one.
class Team {}
const short = {};
short.self = short;
const long = new Team();
long.members = [{ boss: { desk: { team: long } } }];
for (const value of [short, { long }]) {
  try {
    JSON.stringify(value);
  } catch (error) {
    console.log(error.message);
  }
}
// expect: Converting circular structure to JSON
// expect:     --> starting at object with constructor 'Object'
// expect:     --- property 'self' closes the circle
// expect: Converting circular structure to JSON
// expect:     --> starting at object with constructor 'Team'
// expect:     |     property 'members' -> object with constructor 'Array'
// expect:     |     index 0 -> object with constructor 'Object'
// expect:     |     ...
// expect:     |     property 'desk' -> object with constructor 'Object'
// expect:     --- property 'team' closes the circle
