// What the build turns into modules.

declare module "bundled:worker" {
  const source: string;
  export default source;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
