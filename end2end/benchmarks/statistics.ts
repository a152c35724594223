export function percentile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const rank = Math.min(sorted.length - 1, Math.floor(share * sorted.length));
  return Math.round(sorted[rank]);
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
