// Linked into Emscripten's glue, so that it takes a module that is compiled already. Its own hook for that,
// `instantiateWasm`, is asynchronous, and an instance that has failed must be replaced at once.
/* global Module, instantiateSync:writable */
/* exported instantiateSync */
instantiateSync = (file, imports) => [new WebAssembly.Instance(Module['compiled'], imports)];
