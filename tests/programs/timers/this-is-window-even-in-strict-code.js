// host: browser
'use strict';
const kettle = {
  label: 'kettle',
  report() {
    console.log(this === window, this.label);
  },
};
setTimeout(kettle.report, 0);
setTimeout(kettle.report.bind(kettle), 0);
setTimeout(() => kettle.report(), 0);
queueMicrotask(function () {
  console.log('microtask this:', this);
});
// expect: microtask this: undefined
// expect: true undefined
// expect: false kettle
// expect: false kettle
