<script setup lang="ts">
import { type CommandName, COMMANDS } from '@shared/commands'
import { tooltipOf } from '../keyboard'
import { useCommands } from '../stores/commands'
import UiButton from './UiButton.vue'

/** A button for a command, with the shortcut in its tooltip. */
defineProps<{ command: CommandName }>()
const commands = useCommands()
</script>

<template>
  <UiButton
    :title="tooltipOf(command)"
    :aria-label="$slots.default ? undefined : COMMANDS[command].label"
    @click="commands.run(command)"
  >
    <template v-if="$slots.default" #default><slot /></template>
  </UiButton>
</template>
