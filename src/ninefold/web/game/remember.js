/**
 * A pure function that gives its last answer again while its arguments are the very same objects.
 * Most moves leave most of a board as it was, so this is all the caching that play needs.
 * @type {<A extends unknown[], R>(work: (...given: A) => R) => (...given: A) => R}
 */
export function remembering(work) {
  /** @type {{given: unknown[], answer: any} | undefined} */
  let last;
  return (...given) => {
    if (!last?.given.every((argument, index) => argument === given[index])) {
      last = { given, answer: work(...given) };
    }
    return last.answer;
  };
}
