<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Bar from './Bar.svelte';

  interface Props extends ComponentProps<typeof Bar> {
    wide?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const { wide, children, footer, ...bar }: Props = $props();
</script>

<div class={['screen', { wide }]}>
  <Bar {...bar} />
  <main class="stack">{@render children()}</main>
  {#if footer}<footer class="columns">{@render footer()}</footer>{/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    max-width: 42rem;
    height: 100%;
    margin: auto;
  }

  .wide {
    max-width: 80rem;
  }

  main {
    position: relative;
    flex: 1;
    overflow-y: auto;
    padding: 2px var(--gutter) 20px;
  }

  footer {
    padding: 8px var(--gutter) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }

  @media print {
    .screen,
    main {
      display: block;
      overflow: visible;
      max-width: none;
      height: auto;
      padding: 0;
    }

    footer,
    .screen > :global(header) {
      display: none;
    }
  }
</style>
