<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tapOrHold } from '../kit/long-press';

  interface Props {
    shape: string;
    label: string;
    /** The page hook of the number that it rolls. */
    stat?: string;
    value?: number;
    onroll: () => void;
    onwhy: () => void;
    children: Snippet;
  }

  const { shape, label, stat, value, onroll, onwhy, children }: Props = $props();
  const press = tapOrHold(
    () => onroll(),
    () => onwhy(),
  );
</script>

<button
  class={shape}
  aria-label={label}
  data-stat={stat}
  data-value={stat && value}
  onclick={press.click}
  onpointerdown={press.down}
  oncontextmenu={press.menu}
>
  {@render children()}
</button>
