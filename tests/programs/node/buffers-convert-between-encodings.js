// host: node
const word = Buffer.from('héllo');
console.log(word, word.toString('base64'), word.toString('latin1', 1, 3), JSON.stringify(word.subarray(0, 2)));
console.log(Buffer.from('aGk', 'base64'), Buffer.from('6869zz', 'hex'), Buffer.from([257, -1]), Buffer.alloc(3, 'ab'));
console.log(Buffer.concat([word, word]).lastIndexOf('l'), Buffer.byteLength('😀'), word.equals(Buffer.from(word)));
const packet = Buffer.alloc(6);
console.log(packet.write('a€€'), packet.writeUInt16BE(258, 4), packet, packet.readInt16LE(4));
try { packet.writeUInt8(256); } catch (error) { console.log(error.message); }
// expect: <Buffer 68 c3 a9 6c 6c 6f> aMOpbGxv Ã© {"type":"Buffer","data":[104,195]}
// expect: <Buffer 68 69> <Buffer 68 69> <Buffer 01 ff> <Buffer 61 62 61>
// expect: 10 4 true
// expect: 4 6 <Buffer 61 e2 82 ac 01 02> 513
// expect: The value of "value" is out of range. It must be >= 0 and <= 255. Received 256
