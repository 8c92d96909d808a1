export { loadAll as load } from '$lib/ui/app/load';
