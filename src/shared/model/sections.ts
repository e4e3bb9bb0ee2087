export type Section = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array

/** Named arrays: the form in which a model's tables are stored, and used without parsing. */
export type Sections = Record<string, Section>
