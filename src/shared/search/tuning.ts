export const T = (name: string, value: number): number =>
  Number((globalThis as any).process?.env['T_' + name] ?? value)
