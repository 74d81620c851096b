/** A data URL for a square SVG with these elements. Like a cell, it spans -50 to 50. */
export function svgDataUrl(elements: string): string {
  const root = 'xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100"';
  const lines = 'stroke-linecap="round" stroke-linejoin="round"';
  return `data:image/svg+xml,${encodeURIComponent(`<svg ${root} ${lines}>${elements}</svg>`)}`;
}
