// The package has no types, and Node finds no named exports in its main file.
declare module 'gifenc/dist/gifenc.esm.js' {
  type Color = number[];

  export function quantize(rgba: Uint8Array, maxColors: number): Color[];
  export function nearestColorIndex(palette: Color[], color: Color): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
