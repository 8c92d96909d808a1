import { onMount } from 'svelte';

const MORE_EACH_TIME = 20;
/** Lets a frame be painted, and a tap be heard. */
const PAUSE_MS = 10;

/** Cuts lists longer than `short` to their `first` entries, and lets the rest follow frame by frame. */
export function gradually(first: number, short = first) {
  let limit = $state(first);
  let longest = 0;

  function grow() {
    if (limit >= longest) limit = Infinity;
    else requestAnimationFrame(() => setTimeout(showMore, PAUSE_MS));
  }

  function showMore() {
    limit += MORE_EACH_TIME;
    grow();
  }

  onMount(grow);
  return <T>(list: T[]): T[] => {
    if (list.length <= short) return list;
    longest = Math.max(longest, list.length);
    return list.slice(0, limit);
  };
}
