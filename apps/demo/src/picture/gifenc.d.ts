// The package has no types. These are the parts that the demo uses.
declare module 'gifenc/dist/gifenc.esm.js' {
  type Color = number[];

  interface FrameOptions {
    palette?: Color[];
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function quantize(rgba: Uint8Array, maxColors: number): Color[];
  export function nearestColorIndex(palette: Color[], color: Color): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
