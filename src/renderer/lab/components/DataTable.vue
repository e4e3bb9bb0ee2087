<script setup lang="ts">
import { counted } from '@shared/lab/format'
import { formatCell, type Table } from '@shared/lab/tables'

defineProps<{
  table: Table
  label: string
  /** Picks the rows that are the answer. */
  isBest?: (row: number) => boolean
}>()

const MAX_ROWS = 400
</script>

<template>
  <div class="scroller" role="region" :aria-label="label" tabindex="0">
    <table>
      <thead>
        <tr>
          <th
            v-for="column in table.columns"
            :key="column.title"
            scope="col"
            :class="{ number: column.format }"
          >
            {{ column.title }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(row, index) in table.rows.slice(0, MAX_ROWS)"
          :key="index"
          :class="{ best: isBest?.(index) }"
        >
          <td
            v-for="(column, place) in table.columns"
            :key="place"
            :class="{ number: column.format }"
          >
            {{ formatCell(row[place], column) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="table.rows.length > MAX_ROWS" class="note">
      The CSV file has all {{ counted(table.rows.length, 'row') }}.
    </p>
  </div>
</template>

<style scoped>
.scroller {
  max-height: 430px;
  overflow: auto;
}

table {
  width: 100%;
}

th {
  position: sticky;
  top: 0;
  background: var(--surface);
  vertical-align: bottom;
}

td:not(.number) {
  min-width: 10ch;
  overflow-wrap: anywhere;
}

tr:last-child td {
  border-bottom: 0;
}

.best {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
