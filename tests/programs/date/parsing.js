// host: node
// V8 reads much more than the ISO format.
const texts = [
  '2024-03',
  '2024-03-07T10:30+05:30',
  '2024-02-30',
  '2024-13-01',
  '2024-3-7 9:05',
  'March 7, 2024 10:30 PM',
  'Thu, 07 Mar 2024 10:30:00 EST',
  'Thu Mar 07 2024 10:30:00 GMT-0800 (Pacific Standard Time)',
  '3/7/24',
  '31/12/2024',
  'March 7th, 2024',
  'chapter 1',
];
for (const text of texts) console.log(text, '->', new Date(text));
// expect: 2024-03 -> 2024-03-01T00:00:00.000Z
// expect: 2024-03-07T10:30+05:30 -> 2024-03-07T05:00:00.000Z
// expect: 2024-02-30 -> 2024-03-01T00:00:00.000Z
// expect: 2024-13-01 -> Invalid Date
// expect: 2024-3-7 9:05 -> 2024-03-07T09:05:00.000Z
// expect: March 7, 2024 10:30 PM -> 2024-03-07T22:30:00.000Z
// expect: Thu, 07 Mar 2024 10:30:00 EST -> 2024-03-07T15:30:00.000Z
// expect: Thu Mar 07 2024 10:30:00 GMT-0800 (Pacific Standard Time) -> 2024-03-07T18:30:00.000Z
// expect: 3/7/24 -> 2024-03-07T00:00:00.000Z
// expect: 31/12/2024 -> Invalid Date
// expect: March 7th, 2024 -> Invalid Date
// expect: chapter 1 -> 2001-01-01T00:00:00.000Z
