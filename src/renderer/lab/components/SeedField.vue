<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import UiButton from '../../components/UiButton.vue'
import NumberField from './NumberField.vue'

const seed = defineModel<number>({ required: true })
</script>

<template>
  <div class="seed row">
    <NumberField v-model="seed" class="spacer" label="Seed" />
    <UiButton :icon="RefreshCw" @click="seed = (seed || 0) + 1">Draw again</UiButton>
  </div>
</template>

<style scoped>
.seed {
  align-items: end;
}
</style>
