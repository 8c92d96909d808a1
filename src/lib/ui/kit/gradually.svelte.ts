import { onMount } from 'svelte';

const MORE_EACH_TIME = 20;
/** Lets a frame be painted, and a tap be heard. */
const PAUSE_MS = 10;

/** Cuts a component's lists to their `first` entries, and lets the rest follow frame by frame. */
export function gradually(first: number) {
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
    longest = Math.max(longest, list.length);
    return list.length > first ? list.slice(0, limit) : list;
  };
}
