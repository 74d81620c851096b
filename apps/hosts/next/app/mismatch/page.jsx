'use client';

// A deliberate mismatch, which shows that the test would notice a hydration warning.
export default function Mismatch() {
  return <p title={typeof window}>Rendered twice</p>;
}
