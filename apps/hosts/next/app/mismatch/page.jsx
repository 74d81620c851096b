'use client';

// A fault on purpose, to show that the test would hear a hydration warning.
export default function Mismatch() {
  return <p title={typeof window}>Rendered twice</p>;
}
