// host: browser
document.cookie = 'a=1';
document.cookie = 'b = 2; path=/';
document.cookie = 'a=3';
console.log(document.cookie);
document.cookie = 'b=; max-age=0';
console.log(document.cookie);
sessionStorage.count = 1;
console.log(JSON.stringify(sessionStorage), delete sessionStorage.count, sessionStorage.length);
// expect: b=2; a=3
// expect: a=3
// expect: {"count":"1"} true 0
