<script lang="ts">
  import FeatureList from '../editors/FeatureList.svelte';
  import WeaponList from '../editors/WeaponList.svelte';
  import type { Builder } from './builder.svelte';

  const { builder }: { builder: Builder } = $props();
</script>

<p class="dim">Prices are not on record, so take what your GM allows.</p>
<WeaponList host={builder} />
<FeatureList host={builder} kinds={['armor', 'gear']} />
