<script lang="ts">
  import { openLater } from '../app/later';
  import type { Player } from '../sheet/player.svelte';
  import Log from './Log.svelte';

  const { player }: { player: Player } = $props();
</script>

<Log open={player.open} onroll={(roll) => openLater('RollDialog', { player, roll })} />
