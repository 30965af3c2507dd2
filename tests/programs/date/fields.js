// host: node
// A field that is out of range carries into the one above.
const date = new Date(2024, 0, 31, 23, 59);
date.setMonth(1);
console.log(date, date.getDay(), date.getTimezoneOffset());
date.setHours(48, 0, 0, 5);
console.log(date, new Date(2024, 2, 0).getDate(), new Date(99, 0).getFullYear(), Date.UTC(1970, 0, 2));
const invalid = new Date('soon');
console.log(invalid, invalid.setHours(1), JSON.stringify(invalid), invalid.setFullYear(1971));
// expect: 2024-03-02T23:59:00.000Z 6 0
// expect: 2024-03-04T00:00:00.005Z 29 1999 86400000
// expect: 1971-01-01T00:00:00.000Z NaN null 31536000000
