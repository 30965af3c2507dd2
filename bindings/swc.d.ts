// SWC's type stripper, which Node uses too. The build copies it beside the compiled package.
export { default, transformSync } from '@swc/wasm-typescript-esm';
