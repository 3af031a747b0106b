/**
 * Lists that are stored as changes to their parents'. A negative number n removes the element at -1 - n. Any other
 * is a place, and the next number is inserted there.
 * @param {number[][]} edits
 * @param {number[]} parents Each comes before its children.
 * @returns {(stop: number) => number[]}
 */
export function unfold(edits, parents) {
  /** @type {number[][]} */
  const lists = [];
  return (stop) => {
    while (lists.length <= stop) {
      const edit = edits[lists.length];
      const list = lists.length ? [...lists[parents[lists.length]]] : [];
      for (let index = 0; index < edit.length; index++) {
        if (edit[index] < 0) list.splice(-1 - edit[index], 1);
        else list.splice(edit[index], 0, edit[++index]);
      }
      lists.push(list);
    }
    return lists[stop];
  };
}
