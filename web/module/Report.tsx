/** What was found in a module, and what looks doubtful. */

import { book } from "./book.ts";

export function Report() {
  return <ul>{book.value?.faults.map((fault, place) => <li key={place}>{fault.message}</li>)}</ul>;
}
