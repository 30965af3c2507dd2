// host: node
// Node and Chromium take these functions from different libraries, which differ in the last digit.
console.log(Math.sin(Math.PI / 4), Math.cos(0.1), Math.tan(Math.PI / 3), Math.asin(0.5), Math.acos(0.5));
console.log(Math.atan2(1, -3), Math.exp(2), Math.log(3), Math.log10(11), Math.cbrt(20), Math.cosh(1));
// expect: 0.7071067811865475 0.9950041652780257 1.7320508075688767 0.5235987755982989 1.0471975511965979
// expect: 2.819842099193151 7.38905609893065 1.0986122886681096 1.041392685158225 2.7144176165949063 1.5430806348152437
