<script setup lang="ts">
import { KIND_NAMES } from '@shared/ciphers/kinds'
import type { Activity } from '@shared/solve/race/long-search'
import { api } from '../api'
import UiButton from '../components/UiButton.vue'

defineProps<{ activity: Activity }>()
</script>

<template>
  <div class="long row">
    <progress :value="activity.share" aria-label="Progress of the search" />
    <p class="muted truncate">Trying {{ KIND_NAMES[activity.kind] }}</p>
    <UiButton small @click="api.control('stop')">Stop searching</UiButton>
  </div>
</template>

<style scoped>
.long {
  min-width: 0;
}

progress {
  flex: none;
  width: 72px;
}

/* A fixed width, so that the buttons stay still while the kinds take turns. */
p {
  width: 36ch;
}
</style>
