// sucrase also handles JSX, Flow, source maps and old engines, which we never ask of it, and checks its options.
export default function unused() {
  throw new Error('This part of sucrase was left out of the build.');
}

export function validateOptions() {}
