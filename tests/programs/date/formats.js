// host: node
// Every way to write a date.
const date = new Date('2024-03-07T00:05:09.020Z');
for (const format of ['String', 'UTCString', 'JSON', 'LocaleString', 'LocaleDateString', 'LocaleTimeString']) {
  console.log(date[`to${format}`]());
}
console.log(typeof (date + 1), date - 1, new Date(-1e14).toISOString());
// expect: Thu Mar 07 2024 00:05:09 GMT+0000 (Coordinated Universal Time)
// expect: Thu, 07 Mar 2024 00:05:09 GMT
// expect: 2024-03-07T00:05:09.020Z
// expect: 3/7/2024, 12:05:09 AM
// expect: 3/7/2024
// expect: 12:05:09 AM
// expect: string 1709769909019 -001199-02-15T14:13:20.000Z
