/** The part of jStat that we use. It ships no typings. */
declare module 'jstat' {
  const jStat: {
    mean: (values: readonly number[]) => number;
    variance: (values: readonly number[], ofSample: true) => number;
    studentt: { inv: (probability: number, freedom: number) => number };
  };
  export default jStat;
}
