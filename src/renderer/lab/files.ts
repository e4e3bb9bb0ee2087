import { toCsv } from '@shared/csv'
import type { Table } from '@shared/lab/tables'
import { api } from '../api'
import { useNotices } from '../stores/notices'

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

export async function exportText(fileName: string, text: string): Promise<void> {
  if (await api.labSaveText({ fileName, text })) useNotices().show('Exported.')
}

export function exportTable(name: string, { columns, rows }: Table): Promise<void> {
  return exportText(`${name}.csv`, toCsv([columns.map(({ title }) => title), ...rows]))
}
